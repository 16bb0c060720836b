"""Measuring, wrapping and stamping text that has icons in it."""

import re
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

from PIL import Image, ImageDraw, ImageFont

from display import icons
from engine.view import ICON, Icon

FONTS = Path(__file__).parent / "fonts"
BLEED = 4  # room around a stamp for ink that overhangs its line
_COMMA_BEFORE_ICON = re.compile(f",(?= {ICON.pattern})")


class Pen(NamedTuple):
    size: int
    bold: bool = False

    @property
    def height(self) -> int:
        return round(self.size * 1.16)

    def width(self, text: str) -> int:
        return sum(width for _, width in _runs(self, text))

    def wrap(self, text: str, width: int) -> list[str]:
        if self.width(text) <= width:
            return [text]
        lines = [""]
        for word in text.split(" "):
            longer = f"{lines[-1]} {word}" if lines[-1] else word
            if self.width(longer) <= width:
                lines[-1] = longer
            elif self.width(word) <= width:
                lines.append(word)
            else:
                lines[-1] += " " * bool(lines[-1])
                for letter in word:
                    if self.width(lines[-1] + letter) > width:
                        lines.append("")
                    lines[-1] += letter
        return [line.strip(" ") for line in lines]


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


@lru_cache(maxsize=8192)
def _width(pen: Pen, run: str) -> int:
    return _icon(pen, run).width + 2 if ICON.match(run) else round(_font(pen).getlength(run, mode="1"))


def _runs(pen: Pen, text: str) -> list[tuple[str, int]]:
    # Word by word, so that wrapping a new sentence measures mostly words that it has met before.
    return [(run, _width(pen, run)) for run in re.split(f"({ICON.pattern[1:-1]}| )", text) if run]


@lru_cache(maxsize=2048)
def stamp(pen: Pen, text: str) -> Image.Image:
    """One line as a mask, with BLEED on every side."""
    mask = Image.new("1", (pen.width(text) + 2 * BLEED, pen.height + 2 * BLEED))
    draw = ImageDraw.Draw(mask)
    x, baseline = BLEED, BLEED + round(pen.size * 0.92)
    for run, width in _runs(pen, text):
        if ICON.match(run):
            picture = _icon(pen, run)
            mask.paste(1, (x + 1, baseline + (pen.size < 14) - picture.height), picture)
        elif run != " ":
            draw.text((x, baseline), run, fill=1, font=_font(pen), anchor="ls")
        x += width
    return mask
