"""Filling pages with a view's blocks, in the form that serves the decision best."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from enum import IntEnum
from functools import cache, lru_cache
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from display import dice, fronts, maps, offers, qr, rows, text, tracks
from display.marks import Key, Strip, Style
from engine.view import (
    QR,
    Block,
    Choice,
    Choices,
    Counters,
    Dice,
    Fronts,
    Histogram,
    Map,
    Rows,
    Text,
    Track,
    choices_of,
)

Blocks = Sequence[Block[str]]
Run = list[tuple[int, Strip]]  # strips that must share a page, each with the gap above it
ROOMY_WITH_ALL = 300  # In less height, rows, open cards and a map seldom fit in roomy type, so it is not tried.
styled = cache(Style)
_LAID_OUT_BY: dict[type, Callable[[Any, Style], Iterator[Strip]]] = {
    Text: text.text,
    Choices: text.choices,
    Rows: rows.as_lines,
    Dice: dice.dice,
    Track: tracks.track,
    Counters: tracks.counters,
}


class Squeeze(IntEnum):
    NONE = 0
    SOME = 1  # a flat map; on a small panel, brief labels
    MUCH = 2  # open cards as lines without their hints; a map's choices as a list; no groups


class Form(Struct, frozen=True):
    style: Style
    squeeze: Squeeze = Squeeze.NONE
    rows_on_top: bool = False  # in columns; otherwise they run as lines, or are left out if they may be


class Room(Struct, frozen=True):
    height: int  # between the header and the footer
    fit: Callable[[Sequence[Choice[str]]], bool]  # whether there are codes for these choices on one page


class Cost(Struct, order=True):
    """What a form gives up, the gravest first."""

    to_decide: int = 1  # the pages up to the last choice
    rows_are_paged: bool = False
    squeezed_much: bool = False
    off_the_map: int = 0  # choices that are listed, since their spots found no room
    question_is_paged: int = 0  # on a small panel, how many of its strips
    map_is_missing: bool = False  # from page one
    pages: int = 1
    rows_are_missing: bool = False

    @property
    def gravest(self) -> tuple[int, bool]:
        return self.to_decide, self.rows_are_paged


class Body(Struct):
    """What stands between a page's header and its footer."""

    height: int = 0
    strips: Run = []
    choices: list[Choice[str]] = []
    top: Strip | None = None  # drawn first, and read last

    def holds(self, run: Run, room: Room) -> bool:
        height, choices = self.height, []
        for gap, strip in run:
            height += gap + strip.height
            choices += strip.choices
        return height <= room.height and (not choices or room.fit(self.choices + choices))

    def add(self, run: Run) -> None:
        self.strips += run
        for gap, strip in run:
            self.height += gap + strip.height
            self.choices += strip.choices


class Filled(Struct, frozen=True):
    bodies: list[Body]
    cost: Cost


def bodies(blocks: Blocks, style: Style, room: Room) -> list[Body]:
    """Large print where all of it fits one page. Else the first form that costs least."""
    if style.roomy and not any(isinstance(block, (Rows, Fronts, Map, QR)) for block in blocks):
        large = Form(styled(style.width, style.scale, style.language, roomy=True, large=True))
        if page := _on_one_page(blocks, large, room):
            return [page]
    # A small panel has the rows a page away in any form, or not at all.
    least = Cost()
    if style.compact and any(isinstance(block, Rows) for block in blocks):
        least = Cost(rows_are_paged=any(isinstance(block, Rows) and not block.optional for block in blocks))
    tried: list[Filled] = []
    for form in _forms(blocks, style, room):
        if form.squeeze == Squeeze.MUCH and min(filled.cost.gravest for filled in tried) <= least.gravest:
            continue  # It could only be worse.
        tried.append(_fill_choices_first(blocks, form, room))
        cost = tried[-1].cost
        if cost == least or (style.compact and replace(cost, pages=1, rows_are_missing=False) <= least):
            break
    return min(tried, key=lambda filled: filled.cost).bodies


def _on_one_page(blocks: Blocks, form: Form, room: Room) -> Body | None:
    """It gives up at the first run that finds no room."""
    page = Body()
    for _, run in _runs(blocks, form, room):
        if not page.holds(run, room) and (page.strips or run[-1][1].optional):
            return None
        page.add(run)
    return page


def _forms(blocks: Blocks, style: Style, room: Room) -> Iterator[Form]:
    """From the most generous to the most frugal."""
    tight = styled(style.width, style.scale, style.language, roomy=False)
    sizes = [style, tight] if style.roomy else [tight]
    if {Rows, Fronts, Map} <= set(map(type, blocks)) and room.height < style.px(ROOMY_WITH_ALL):
        sizes = [tight]
    all_rows = [block for block in blocks if isinstance(block, Rows)]
    squeezes = [Squeeze.SOME, Squeeze.MUCH] if any(map(_can_be_squeezed, blocks)) else []
    if all_rows and not style.compact:
        for size in sizes:
            yield Form(size, rows_on_top=True)
        if not all_rows[0].optional:
            for squeeze in squeezes:
                yield Form(tight, squeeze, rows_on_top=True)
    for size in sizes:
        yield Form(size)
    for squeeze in squeezes:
        yield Form(tight, squeeze)


def _can_be_squeezed(block: Block[str]) -> bool:
    if isinstance(block, Choices):
        return bool(block.choices) and all(choice.code and choice.brief for choice in block.choices)
    return isinstance(block, (Fronts, Map))


def _question_length(blocks: Blocks) -> int:
    """How many blocks belong to the question itself. From the rows or an optional map on, they are background."""
    for place, block in enumerate(blocks):
        if isinstance(block, Rows) or (isinstance(block, Map) and block.optional):
            return place
    return len(blocks)


def _fill_choices_first(blocks: Blocks, form: Form, room: Room) -> Filled:
    """Asides go behind the choices, if that brings the last forward a page, or some that are squeezed to page one."""
    in_order = _fill(blocks, form, room)
    if in_order.cost.to_decide == 1:
        return in_order
    end = _question_length(blocks)
    question = sorted(blocks[:end], key=lambda block: isinstance(block, Text) and block.aside)
    choices_first = _fill([*question, *blocks[end:]], form, room)
    if choices_first.cost.to_decide < in_order.cost.to_decide:
        return choices_first
    if any(map(_can_be_squeezed, blocks)) and len(choices_first.bodies[0].choices) > len(in_order.bodies[0].choices):
        return choices_first
    return in_order


def _fill(blocks: Blocks, form: Form, room: Room) -> Filled:
    end = _question_length(blocks)
    filling = _Filling(form, room)
    for block in blocks[end:]:
        if isinstance(block, Rows) and form.rows_on_top:
            filling.put_on_top(block)
    filling.add_question(blocks[:end])
    filling.add_background(blocks[end:])
    return filling.finish()


class _Filling:
    """The pages of one form as they fill, and what that costs."""

    def __init__(self, form: Form, room: Room) -> None:
        self._form, self._room = form, room
        self._pages = [Body()]
        self._cost = Cost(squeezed_much=form.squeeze == Squeeze.MUCH)
        self._put_off: list[Run] = []  # a map that waits for a page that is needed anyway

    def put_on_top(self, block: Rows[str]) -> None:
        top = _rows_in_columns(block, self._form.style)
        if top.height <= self._room.height:
            self._pages = [Body(top.height, top=top)]

    def add_question(self, blocks: Blocks) -> None:
        paged = 0
        for block, run in self._fitting_runs(blocks):
            self._place(run)
            paged += len(self._pages) > 1
            if isinstance(block, Map):
                listed = sum(isinstance(mark, Key) and bool(mark.lines) for _, strip in run for mark in strip.marks)
                self._cost.off_the_map += listed
        self._cost.question_is_paged = paged if self._form.style.compact else min(paged, 1)

    def add_background(self, blocks: Blocks) -> None:
        for block in blocks:
            if isinstance(block, Rows):
                self._add_rows(block)
            elif isinstance(block, Text):  # A tip is not broken over two pages.
                self._place([strip for _, run in self._fitting_runs([block]) for strip in run])
            else:
                for _, run in self._fitting_runs([block]):
                    self._place(run)
                if isinstance(block, Map) and len(self._pages) > 1:
                    self._cost.map_is_missing = True

    def finish(self) -> Filled:
        if len(self._pages) > 1:
            self._place_what_was_put_off()
        to_decide = max((number for number, body in enumerate(self._pages, 1) if body.choices), default=1)
        self._cost.to_decide, self._cost.pages = to_decide, len(self._pages)
        return Filled(self._pages, self._cost)

    def _add_rows(self, block: Rows[str]) -> None:
        """Unless they stand on top, they run as lines: all on page one, or all behind it."""
        if self._pages[0].top:
            return
        if block.optional:
            self._cost.rows_are_missing = True
            return
        runs = [run for _, run in _runs([block], self._form, self._room)]
        if len(self._pages) == 1 and not self._pages[0].holds([strip for run in runs for strip in run], self._room):
            self._pages.append(Body())
        if len(self._pages) > 1:
            self._place_what_was_put_off()
        for run in runs:
            self._place(run)
        self._cost.rows_are_paged = len(self._pages) > 1
        if not self._form.style.compact:  # They have left their place.
            self._cost.squeezed_much = True

    def _fitting_runs(self, blocks: Blocks) -> Iterator[tuple[Block[str], Run]]:
        """An optional block ends where the page does."""
        cut = None
        for block, run in _runs(blocks, self._form, self._room):
            if block is cut:
                continue
            if not run[-1][1].optional or self._pages[-1].holds(run, self._room):
                yield block, run
                continue
            cut = block
            if isinstance(block, Map):
                self._cost.map_is_missing = True
                if block.focus:
                    self._put_off.append(run)

    def _place(self, run: Run) -> None:
        if len(run) > 1 and sum(gap + strip.height for gap, strip in run) >= self._room.height:
            self._place(run[:-1])  # No page holds them together: a long heading and a tall map, say.
            run = run[-1:]
        page = self._pages[-1]
        if not page.holds(run, self._room) and (page.strips or page.top):
            page = Body()
            page.add([(self._form.style.px(1), run[-1][1].under or Strip(0))])
            self._pages.append(page)
        page.add(run)

    def _place_what_was_put_off(self) -> None:
        while self._put_off:
            self._place(self._put_off.pop(0))


def _runs(blocks: Blocks, form: Form, room: Room) -> Iterator[tuple[Block[str], Run]]:
    """Each run comes with the block that its last strip belongs to."""
    run = []
    for block in blocks:
        for number, strip in enumerate(_strips(block, form, room)):
            run.append((0 if number else form.style.gap, strip))
            if not strip.leads:
                yield block, run
                run = []


def _strips(block: Block[str], form: Form, room: Room) -> Iterable[Strip]:
    if isinstance(block, QR):
        return qr.beside_its_words(block, form.style, room.height)
    if isinstance(block, Histogram):
        return dice.histogram(block, form.style)  # too large to keep
    return _kept(block, form.style, form.squeeze if _can_be_squeezed(block) else Squeeze.NONE)


@lru_cache(maxsize=48)
def _kept(block: Block[str], style: Style, squeeze: Squeeze) -> list[Strip]:
    """A block is mostly as it was on an earlier screen."""
    some, much = squeeze >= Squeeze.SOME, squeeze == Squeeze.MUCH
    if isinstance(block, Fronts) and (style.compact or much):
        return list(fronts.as_lines(block, style, brief=some, hints=not much))
    if isinstance(block, Fronts):
        return [fronts.as_cards(block, style)]
    if isinstance(block, Map) and much and choices_of(block):
        return list(maps.as_a_list(block, style))
    if isinstance(block, Map):
        return list(maps.maps(block, style, flat=some))
    if isinstance(block, Choices) and some and (style.compact or much):
        return list(offers.briefly(block, style, grouped=not much))
    return list(_LAID_OUT_BY[type(block)](block, style))


_rows_in_columns = lru_cache(maxsize=2)(rows.in_columns)
