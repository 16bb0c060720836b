"""Text and lists of choices, as strips."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import groupby, repeat

from display.marks import Key, Label, Shape, Strip, Style, badge
from display.pen import Pen, terse
from engine.codes import clash
from engine.text import ICON
from engine.view import Choice, Choices, Text

SHORT_PROMPT = 3  # lines: no page break falls inside one
SHORT_LIST = 7  # up to this many read best as one column
LONG_LIST = 10  # more take two columns even if a few labels need both
CHOICE_GAP = 5  # from a label to the next code


def text(block: Text[str], style: Style) -> Iterator[Strip]:
    banner = block.style == "banner"
    big = style.bold if style.compact or not style.roomy else style.bold._replace(size=style.px(20))
    pens = {"plain": style.text, "bold": style.bold, "heading": style.bold, "banner": style.bold, "big": big}
    pen = pens.get(block.style, style.small)
    if block.style == "legend":
        legend = Strip(0, optional=True)
        legend.height = legend.write(style.margin, 0, block.text, pen, style.inner)
        yield legend
        return
    if block.style == "icons":
        yield from _meanings(block.text, style)
        return
    lines = pen.wrap(block.text, style.inner)
    whole = block.style in ("bold", "banner") and len(lines) <= SHORT_PROMPT
    for number, line in enumerate(lines, 1):
        runs_on = number < len(lines)
        leads = block.style == "heading" or (whole and runs_on)
        strip = Strip(pen.height, said=[line], leads=leads, runs_on=runs_on)
        if banner:
            strip.height += style.px(1) + style.lead
            strip.marks = [Shape(0, 0, style.width, strip.height), Label(style.margin, style.lead, line, pen, True)]
        else:
            strip.marks = [Label(style.margin, 0, line, pen)]
        yield strip


def _meanings(legend: str, style: Style) -> Iterator[Strip]:
    """A line breaks between two entries, and within one only if it must."""
    lines = [""]
    for entry in legend.split("  "):
        longer = f"{lines[-1]}   {entry}".lstrip()
        if style.small.width(longer) <= style.inner:
            lines[-1] = longer
        else:
            lines += style.small.wrap(entry, style.inner)
    for line in filter(None, lines):
        said = ", ".join(ICON.sub("", line).replace("\xa0", "").split("   "))
        yield Strip(style.small.height, [Label(style.margin, 0, line, style.small)], [said])


def heading(title: str, style: Style) -> Strip:
    strip = Strip(0, leads=True)
    strip.height = strip.write(style.margin, 0, title, style.small, style.inner) + style.lead
    start = style.margin + style.small.width(title) + style.px(5)
    if start < style.inner:
        strip.marks.append(Shape(start, style.small.height // 2, style.width - style.margin - start, style.px(1)))
    return strip


def offer(strip: Strip, x: int, y: int, choice: Choice[str], width: int, style: Style) -> int:
    """Add a choice, and return where it ends. The smaller pen is used if it saves a line."""
    lines, pen, height = _set(choice.label, width - _indent(choice, style), style)
    strip.marks.append(Key(x, y, lines, pen, style, _known_keys(choice, style)))
    strip.choices.append(choice)
    strip.said.append(choice.label)
    return y + height


def _known_keys(choice: Choice[str], style: Style) -> int:
    """A small panel gives a fixed code only the room that it needs."""
    return len(choice.code) if style.compact else 0


def _indent(choice: Choice[str], style: Style) -> int:
    return style.indent(_known_keys(choice, style) or 3)


@lru_cache(maxsize=256)
def _set(label: str, room: int, style: Style) -> tuple[tuple[str, ...], Pen, int]:
    label = terse(label)
    pens = [style.text] if style.large else [style.text, style.small]  # Large print is too much heavier to mix.
    pen = min(pens, key=lambda pen: len(pen.wrap(label, room)))
    lines = tuple(pen.wrap(label, room))
    return lines, pen, style.text.height + (len(lines) - 1) * pen.height + style.lead


def natural_width(choice: Choice[str], style: Style) -> int:
    """With the gap to the next choice."""
    return _indent(choice, style) + style.text.width(terse(choice.label)) + style.px(CHOICE_GAP)


def choices(block: Choices[str], style: Style) -> Iterator[Strip]:
    """Columns are easier to scan, but on a small panel the choices run on if that saves a line."""
    if not block.choices:
        return
    if block.summary:
        yield _summary(block, style)
        return
    strips = list(_in_columns(block, style))
    if style.compact and _height(strips) > style.text.height:
        strips = min(strips, list(_running_on(block, style)), key=_height)
    yield from strips


def _height(strips: Sequence[Strip]) -> int:
    return sum([strip.height for strip in strips])


def _in_columns(block: Choices[str], style: Style) -> Iterator[Strip]:
    """Roomy columns fit the longest label. Tight ones fit most, and a longer label takes several."""
    usual = [choice for choice in block.choices if choice.group] or block.choices
    widths = sorted(natural_width(choice, style) for choice in usual)
    columns = max(1, style.inner // widths[-1 if style.roomy else (len(widths) - 1) * 3 // 4])
    if len(block.choices) > LONG_LIST and 2 * widths[(len(widths) - 1) * 3 // 4] <= style.inner:
        columns = max(columns, 2)
    elif style.roomy and len(block.choices) <= SHORT_LIST and not block.choices[-1].group and not block.packed:
        columns = 1
    for group, members in groupby(block.choices, key=lambda choice: choice.group):
        for number, strip in enumerate(_grid(members, style, columns)):
            if group and not number:
                yield heading(group, style)
            elif group:
                strip.under = heading(group, style)
            yield strip


def _running_on(block: Choices[str], style: Style) -> Iterator[Strip]:
    """Each choice at its own width. A group starts a line, with its heading in front where that fits."""
    right = style.width - style.margin
    for group, members in groupby(block.choices, key=lambda choice: choice.group):
        strip, x = Strip(0), style.margin
        if group:
            strip.said.append(group)
            strip.marks.append(Label(x, 0, group, style.bold))
            x += style.bold.width(group) + style.px(CHOICE_GAP)
        for choice, code_is_taken in _with_clashes(members):
            width = natural_width(choice, style)
            if x > style.margin and (code_is_taken or x + width - style.px(CHOICE_GAP) > right):
                if strip.choices:
                    yield strip
                    strip = Strip(0, under=heading(group, style) if group else None)
                else:
                    yield heading(group, style)
                    strip = Strip(0)
                x = style.margin
            strip.height = offer(strip, x, 0, choice, right - x, style)
            x += width
        yield strip


def _summary(block: Choices[str], style: Style) -> Strip:
    """One badge stands for all the codes, which share their first key."""
    first = block.choices[0]
    stem = f"{(first.code or first.prefix)[0]}…"
    lines, pen, height = _set(block.summary, style.inner - style.indent(), style)
    keys = [Key(0, 0, (), pen, style)] * len(block.choices)
    strip = Strip(height, list(keys), [f"{stem} {block.summary}"], list(block.choices))
    top = (style.text.height - style.code.height + 1) // 2
    strip.marks += badge(style.margin, top, stem, style.badge(3), style)
    for number, line in enumerate(lines):
        y = (style.text.height - pen.height) // 2 + number * pen.height
        strip.marks.append(Label(style.margin + style.indent(), y, line, pen))
    return strip


def _grid(members: Iterable[Choice[str]], style: Style, columns: int) -> Iterator[Strip]:
    pitch = style.inner // columns
    strip, column = Strip(0), 0
    for choice, code_is_taken in _with_clashes(members):
        span = min(columns, -(-natural_width(choice, style) // pitch))
        if column + span > columns or code_is_taken:
            yield strip
            strip, column = Strip(0), 0
        end = offer(strip, style.margin + column * pitch, 0, choice, span * pitch, style)
        strip.height = max(strip.height, end + style.px(2 if style.roomy else 0))
        column += span
    yield strip


def _with_clashes(members: Iterable[Choice[str]]) -> Iterator[tuple[Choice[str], bool]]:
    """Each with whether its code is taken. It then starts a strip, since a page can break only between strips."""
    codes: list[str] = []
    for choice in members:
        code_is_taken = bool(choice.code) and any(map(clash, codes, repeat(choice.code)))
        if code_is_taken:
            codes.clear()
        if choice.code:
            codes.append(choice.code)
        yield choice, code_is_taken
