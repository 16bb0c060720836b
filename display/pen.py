"""Measuring, wrapping and stamping text that has icons in it."""

import re
from collections.abc import Sequence
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

from PIL import Image, ImageDraw, ImageFont

from display import icons
from engine.view import ICON, Icon

FONTS = Path(__file__).parent / "fonts"
BLEED = 4  # room around a stamp for ink that overhangs its line
_COMMA_BEFORE_ICON = re.compile(f",(?= {ICON.pattern})")
_BETWEEN_WORDS = re.compile(f"({ICON.pattern[1:-1]}| )")


class Pen(NamedTuple):
    size: int
    bold: bool = False

    @property
    def height(self) -> int:
        return round(self.size * 1.16)

    def width(self, text: str) -> int:
        return _width(self, text)

    def wrap(self, text: str, width: int) -> Sequence[str]:
        return (text,) if _width(self, text) <= width else _wrapped(self, text, width)


@lru_cache(maxsize=256)
def _wrapped(pen: Pen, text: str, width: int) -> Sequence[str]:
    lines, used, space = [""], 0, _width(pen, " ")
    for word in text.split(" "):
        wide = _width(pen, word)
        if not lines[-1] and wide <= width:
            lines[-1], used = word, wide
        elif used + space + wide <= width:
            lines[-1] += f" {word}"
            used += space + wide
        elif wide <= width:
            lines.append(word)
            used = wide
        else:
            lines[-1] += " " * bool(lines[-1])
            for letter in word:
                if _width(pen, lines[-1] + letter) > width:
                    lines.append("")
                lines[-1] += letter
            used = _width(pen, lines[-1])
    return [line.strip(" ") for line in lines]


@lru_cache(maxsize=256)
def terse(label: str) -> str:
    """A listener needs the comma in "Walk 4, Curse +1"; beside an icon it only takes room."""
    return _COMMA_BEFORE_ICON.sub("", label)


@cache
def _font(pen: Pen) -> ImageFont.FreeTypeFont:
    file = FONTS / ("DejaVuSans-Bold.ttf" if pen.bold else "DejaVuSans.ttf")
    # The basic engine is in every build of Pillow, so frames are the same on every machine.
    return ImageFont.truetype(file, pen.size, layout_engine=ImageFont.Layout.BASIC)


def _icon(pen: Pen, name: str) -> Image.Image:
    return icons.icon(Icon(name), max(icons.HEIGHT, round(pen.size * 0.8)))


@lru_cache(maxsize=2048)
def _width(pen: Pen, text: str) -> int:
    # Word by word, so that a new sentence is made mostly of words that were measured and drawn before.
    if len(runs := _runs(text)) != 1:
        return sum(_width(pen, run) for run in runs)
    return _icon(pen, text).width + 2 if ICON.match(text) else round(_font(pen).getlength(text, mode="1"))


def _runs(text: str) -> list[str]:
    return [run for run in _BETWEEN_WORDS.split(text) if run]


def _blank(pen: Pen, text: str) -> Image.Image:
    return Image.new("1", (_width(pen, text) + 2 * BLEED, pen.height + 2 * BLEED))


@lru_cache(maxsize=768)
def _word(pen: Pen, run: str) -> Image.Image:
    mask, baseline = _blank(pen, run), BLEED + round(pen.size * 0.92)
    if ICON.match(run):
        picture = _icon(pen, run)
        mask.paste(1, (BLEED + 1, baseline + (pen.size < 14) - picture.height), picture)
    else:
        ImageDraw.Draw(mask).text((BLEED, baseline), run, fill=1, font=_font(pen), anchor="ls")
    return mask


@lru_cache(maxsize=384)
def stamp(pen: Pen, text: str) -> Image.Image:
    """One line as a mask, with BLEED on every side."""
    mask, x = _blank(pen, text), 0
    draw = ImageDraw.Draw(mask)
    for run in _runs(text):
        if run != " ":
            draw.bitmap((x, 0), _word(pen, run), 1)
        x += _width(pen, run)
    return mask
