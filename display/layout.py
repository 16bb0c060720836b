"""A View, laid out as the pages of one panel."""

from collections.abc import Iterator
from functools import cache, lru_cache
from typing import NamedTuple

from display import dice, maps, rows, text, tracks
from display.marks import Key, Label, Shape, Strip, Style
from engine.view import Block, Choice, Choices, Counters, Dice, Histogram, Map, Text, Track, View

Size = tuple[int, int]
SMALLEST = (250, 122)
REFERENCE = (400, 300)
MORE = Choice("More", "next page")
_style = cache(Style)


class Page(NamedTuple):
    size: Size
    style: Style
    content: Strip


class Footer(NamedTuple):
    back: str  # what D does; empty if nothing
    onward: Choice  # offered where the view has no choice of its own


def paginate(view: View, size: Size, footer: Footer, most_choices: int) -> list[Page]:
    """The roomy style is used unless the tight one saves a page or a map."""
    width, height = size
    scale = max(1, min(width / REFERENCE[0], height / REFERENCE[1], 3))
    attempts = []
    for roomy in (True, False) if height >= REFERENCE[1] else (False,):
        style = _style(width, scale, roomy)
        header = _header(view, style)
        room = height - header.height - _footer_height(style)
        bodies, maps_lost = _fill(view, style, room, most_choices)
        attempts.append(((len(bodies), maps_lost), bodies, style, header))
        if attempts[-1][0] == (1, 0):
            break
    _, bodies, style, header = min(attempts, key=lambda attempt: attempt[0])
    pages = []
    for number, body in enumerate(bodies, 1):
        content = Strip(0)
        content.add(header)
        content.add(body)
        content.height = height - _footer_height(style)
        more = Choice(f"{MORE.label} {number}/{len(bodies)}", MORE.answer)
        onward = more if len(bodies) > 1 else None if body.choices else footer.onward
        content.add(_footer(view, style, footer.back, onward))
        pages.append(Page(size, style, content))
    return pages


def _strips(block: Block, style: Style) -> Iterator[Strip]:
    if isinstance(block, Text):
        return text.text(block, style)
    if isinstance(block, Choices):
        return text.choices(block, style)
    if isinstance(block, Dice):
        return dice.dice(block, style)
    if isinstance(block, Histogram):
        return dice.histogram(block, style)
    if isinstance(block, Track):
        return tracks.track(block, style)
    if isinstance(block, Counters):
        return tracks.counters(block, style)
    if isinstance(block, Map):
        return maps.maps(block, style)
    return rows.rows(block, style)


def _runs(view: View, style: Style) -> Iterator[tuple[Block, list[tuple[int, Strip]]]]:
    """The strips that must share a page, each with the gap above it, after the block that the last belongs to."""
    run = []
    for block in view.blocks:
        for number, strip in enumerate(_strips(block, style)):
            run.append((0 if number else style.gap, strip))
            if not strip.leads:
                yield block, run
                run = []


def _fill(view: View, style: Style, room: int, most_choices: int) -> tuple[list[Strip], int]:
    """The pages' bodies, and how many optional maps found no room."""
    if sum(1 for _ in view.choices) > most_choices or style.compact:
        most_choices -= 1  # More needs a code too
    bodies, offered = [Strip(0)], 0
    cut: Block | None = None
    begun: Block | None = None
    maps_lost = 0
    for block, run in _runs(view, style):
        if block is cut:
            continue
        height = sum(gap + strip.height for gap, strip in run)
        choices, last = sum(len(strip.choices) for _, strip in run), run[-1][1]
        if bodies[-1].height + height > room or offered + choices > most_choices:
            if last.optional:
                cut = block
                maps_lost += isinstance(block, Map) and block is not begun
                continue
            bodies.append(Strip(style.px(1)))
            bodies[-1].add(last.under or Strip(0))
            offered = 0
        offered, begun = offered + choices, block
        for gap, strip in run:
            bodies[-1].height += gap
            bodies[-1].add(strip)
    return [body for body in bodies if body.marks] or bodies, maps_lost


def _header(view: View, style: Style) -> Strip:
    pad = 0 if style.compact else style.px(2)
    pen = style.code if style.compact else style.bold._replace(size=style.px(14))
    strip, title = Strip(0), f"{view.title}  {view.detail}".strip()
    pens = (pen, pen._replace(bold=False))
    strip.height = strip.spread(style.margin, pad, title, view.status, pens, style.inner, white=True) + max(pad, 1)
    strip.marks.insert(0, Shape(0, 0, style.width, strip.height))
    return strip


def _footer_height(style: Style) -> int:
    return style.small.height + style.px(2 if style.compact else 4)


def _footer(view: View, style: Style, back: str, onward: Choice | None) -> Strip:
    strip, pen = Strip(_footer_height(style), [Shape(0, 0, style.width, style.px(1))]), style.small
    x, y = style.margin, style.px(2 if style.compact else 3)
    if view.practice:
        mark = "Practice" if style.compact else "Practice numbers"
        strip.write(x, y, mark, pen, style.inner)
        x += pen.width(mark) + style.px(8)
    if onward:
        strip.marks.append(Key(x, y - (style.text.height - pen.height) // 2, onward, (onward.label,), pen))
        strip.said.append(onward.label)
    if back:
        hint = back if style.compact else f"{back} · hold: Undo"
        x = style.width - style.margin - pen.width(hint)
        strip.marks += [*badge(x - style.indent(1), y, "D", 1, style), Label(x, y, hint, pen)]
        strip.said.append(f"D {hint}")
    return strip


@lru_cache(maxsize=256)
def badge(x: int, y: int, code: str, keys: int, style: Style) -> tuple[Shape, Label]:
    """A key code, white on black, as wide as a code of `keys` keys."""
    width = style.badge(keys)
    letters = Label(x + (width - style.code.width(code)) // 2, y, code, style.code, white=True)
    return Shape(x, y, width, style.code.height - style.px(1), style.px(3)), letters
