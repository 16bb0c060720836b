"""Counters as tiles, large enough to read across the table. The marked one is black."""

from collections.abc import Iterator
from typing import NamedTuple

from display.marks import Key, Label, Shape, Strip, Style, badge
from display.pen import Pen
from engine.view import Counters, Tile

NARROWEST = 96
VALUE_SIZES = [40, 30, 24, 19, 14, 12]
TALLEST_CARD, TALLEST_LINE = 130, 45  # Long names get fewer columns, so that a tile always fits a page.
FEW = 4  # So many have room for the largest figures.


class Entry(NamedTuple):
    name: str
    value: str
    tile: Tile[str]


def tiles(block: Counters[str], style: Style) -> Iterator[Strip]:
    entries = [Entry(name, value, tile) for (name, value), tile in zip(block.values, block.tiles, strict=True)]
    tallest = style.px(TALLEST_LINE if style.compact else TALLEST_CARD)
    for columns in range(_columns(entries, style), 0, -1):
        rows = list(_rows(entries, columns, style))
        if all(row.height <= tallest for row in rows):
            break
    yield from rows


def _rows(entries: list[Entry], columns: int, style: Style) -> Iterator[Strip]:
    gap = style.px(3)
    width = (style.inner + gap) // columns - gap
    pen = _value_pen(entries, width, style)
    for first in range(0, len(entries), columns):
        row = entries[first : first + columns]
        fill = _as_a_line if style.compact else _as_a_card
        insides = [fill(entry, width, pen, style) for entry in row]
        height = max(inside.height for inside in insides)
        strip = Strip(height + (1 if style.compact else gap))
        for column, (entry, inside) in enumerate(zip(row, insides, strict=True)):
            x = style.margin + column * (width + gap)
            if entry.tile.marked or not style.compact:
                strip.marks.append(Shape(x, 0, width, height, style.px(3), 0 if entry.tile.marked else style.px(1)))
            strip.marks += [mark.moved(x, 0) for mark in inside.marks]
            strip.choices += inside.choices
            strip.said.append(_said(entry))
        yield strip


def _said(entry: Entry) -> str:
    """The marked one stands in brackets, as on a track."""
    said = f"[{entry.name}: {entry.value}]" if entry.tile.marked else f"{entry.name}: {entry.value}"
    return f"{said} ({entry.tile.detail})" if entry.tile.detail else said


def _pad(style: Style) -> int:
    return style.px(2 if style.compact else 4)


def _indent(entries: list[Entry], style: Style) -> int:
    return style.indent() if any(entry.tile.choice for entry in entries) else 0


def _columns(entries: list[Entry], style: Style) -> int:
    """They do not depend on the values, so that every tile keeps its place."""
    if style.compact:
        longest = max(style.small.width(entry.name) + style.bold.width(_widest(entry.value)) for entry in entries)
        wanted = _indent(entries, style) + longest + 2 * _pad(style)
        most = max(1, min(3, style.inner // wanted))
    else:
        most = max(1, style.inner // style.px(NARROWEST))
    rows = -(-len(entries) // most)
    return -(-len(entries) // rows)


def _widest(value: str) -> str:
    """What it may grow to: two digits, or its limit, as 3/11 does to 11/11."""
    _, slash, limit = value.partition("/")
    return f" {limit}/{limit}" if slash else " 00"


def _value_pen(entries: list[Entry], width: int, style: Style) -> Pen:
    """The largest in which all the values fit."""
    room = width - 2 * _pad(style) - _indent(entries, style)
    sizes = VALUE_SIZES if len(entries) <= FEW else VALUE_SIZES[1:]
    if style.compact:
        room -= max(style.small.width(f"{entry.name} ") for entry in entries)
        has_room = len(entries) <= FEW and not any(entry.tile.detail for entry in entries)
        sizes = VALUE_SIZES[-3:] if has_room else VALUE_SIZES[-1:]
    for size in sizes:
        pen = Pen(style.px(size), bold=True)
        if all(pen.width(entry.value) <= room for entry in entries):
            break
    return pen


def _add_code(inside: Strip, x: int, y: int, entry: Entry, style: Style) -> None:
    if choice := entry.tile.choice:
        inside.marks += [*badge(x, y, choice.code, style.badge(3), style), Key(x, y, (), style.text, style)]
        inside.choices.append(choice)


def _as_a_card(entry: Entry, width: int, pen: Pen, style: Style) -> Strip:
    """The name, then the code beside the value, then the detail."""
    inside, pad, white = Strip(0), _pad(style), entry.tile.marked
    y = inside.write(pad, pad, entry.name, style.bold, width - 2 * pad, white=white)
    _add_code(inside, pad, y + (pen.height - style.code.height) // 2, entry, style)
    inside.marks.append(Label(width - pad - pen.width(entry.value), y, entry.value, pen, white))
    inside.height = (
        inside.write(pad, y + pen.height, entry.tile.detail, style.small, width - 2 * pad, white=white) + pad
    )
    return inside


def _as_a_line(entry: Entry, width: int, pen: Pen, style: Style) -> Strip:
    """The code, the name and the value, with the detail below."""
    inside, pad, white = Strip(0), _pad(style), entry.tile.marked
    top, x = (pen.height - style.small.height) // 2, pad
    if entry.tile.choice:
        _add_code(inside, 0, top, entry, style)
        x = style.indent()
    right = width - pad - pen.width(entry.value)
    inside.marks.append(Label(right, 0, entry.value, pen, white))
    y = inside.write(x, top, entry.name, style.small, right - x - 1, white=white)
    inside.height = inside.write(pad, max(y, pen.height), entry.tile.detail, style.small, width - 2 * pad, white=white)
    return inside
