"""A View, laid out as the pages of one panel."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from display.marks import Key, Label, Shape, Strip, Style, badge
from display.paging import Body, Room, bodies, styled
from engine.language import Language
from engine.text import msg
from engine.view import Choice, Rows, View

Size = tuple[int, int]
SMALLEST = (250, 122)
REFERENCE = (400, 300)
HEIGHT_WITH_ROWS = 360  # holds card rows, their choices and a map, in the reference's size of type
NEXT_PAGE = "next page"  # the answer of More
HELD = "M"  # stands for More's code where it takes a hold of C
Offered = Sequence[Choice[str]]


class Page(NamedTuple):
    size: Size
    content: Strip


class Footer(NamedTuple):
    back: str  # what D does; empty if nothing
    onward: Choice[str]  # offered where the view has no choice of its own
    typed: tuple[str, ...] = ()  # the dice of a handful so far; in the footer they move no code
    to_type: int = 0


def paginate(
    view: View[str],
    size: Size,
    footer: Footer,
    language: Language,
    fit: Callable[[Offered], bool],
    more_key: Callable[[Offered], str],
) -> list[Page]:
    """`fit` says whether there are codes for these choices on one page, and `more_key` what then turns it."""
    width, height = size
    style = styled(width, _scale(view, size), language, roomy=height >= REFERENCE[1])
    header, foot = _header(view, style), height - _footer_height(style)
    pages = [_under(header, body) for body in bodies(view.blocks, style, Room(foot - header.height, fit))]
    for number, content in enumerate(pages, 1):
        onward, page = None if content.choices else footer.onward, ""
        if len(pages) > 1:
            page = f"{number}/{len(pages)}"
            more = style.say(msg("More {page}/{pages}", page=number, pages=len(pages)))
            onward = Choice(more, NEXT_PAGE, code=more_key(content.choices))
        content.height, content.runs_on = foot, False
        content.add(_footer(view, style, footer, onward, page))
    return [Page(size, content) for content in pages]


def _scale(view: View[str], size: Size) -> float:
    """A larger panel has larger type, but shows card rows and their map whole before it does."""
    needed = HEIGHT_WITH_ROWS if any(isinstance(block, Rows) for block in view.blocks) else REFERENCE[1]
    return max(1, min(size[0] / REFERENCE[0], size[1] / needed, 3))


def _under(header: Strip, body: Body) -> Strip:
    content = Strip(header.height, list(header.marks), list(header.said))
    if body.top:
        content.add(Strip(body.top.height, body.top.marks))
    for gap, strip in body.strips:
        content.height += gap
        content.add(strip)
    if body.top:
        content.said += body.top.said
    return content


def _header(view: View[str], style: Style) -> Strip:
    pad = 0 if style.compact else style.px(2)
    pen = style.code if style.compact else style.bold._replace(size=style.px(14))
    strip, title = Strip(0), f"{view.title}  {view.detail}".strip()
    pens = (pen, pen._replace(bold=False))
    status = view.status
    if pens[0].width(f"{title} ") + pens[1].width(status) > style.inner:
        status = status.replace(" · ", " ")  # which may save a line
    strip.height = strip.spread(style.margin, pad, title, status, pens, style.inner, white=True) + max(pad, 1)
    strip.marks.insert(0, Shape(0, 0, style.width, strip.height))
    if view.status_in_words:
        strip.said = [f"{title}  {view.status_in_words}"]
    return strip


def _footer_height(style: Style) -> int:
    return style.small.height + style.px(2 if style.compact else 4)


def _footer(view: View[str], style: Style, footer: Footer, onward: Choice[str] | None, page: str) -> Strip:
    strip, pen = Strip(_footer_height(style), [Shape(0, 0, style.width, style.px(1))]), style.small
    x, y = style.margin, style.px(2 if style.compact else 3)
    keys = onward.code if onward else ""
    if keys == HELD:
        keys = style.say(msg("hold C"))
    indent = style.code.width(keys) + style.px(8) if keys else style.indent()
    practice, onward_label, hint = _footer_words(view, style, footer, onward.label if onward else "", page, indent)
    if practice:
        strip.write(x, y, practice, pen, style.inner)
        x += pen.width(practice) + style.px(8)
    if onward:
        if keys:
            strip.marks += [*badge(x, y, keys, indent - style.px(3), style), Label(x + indent, y, onward_label, pen)]
        else:
            strip.marks.append(Key(x, y - (style.text.height - pen.height) // 2, (onward_label,), pen, style))
        strip.choices.append(onward)
        strip.said.append(onward.label)
        x += indent + pen.width(onward_label) + style.px(4)
    if footer.typed:
        shown = _typed_so_far(footer, style, style.width - style.margin - x)
        left = style.width - style.margin - style.code.width(shown)
        strip.marks.append(Shape(left - style.px(2), 0, style.width - left + style.px(2), strip.height))
        strip.marks.append(Label(left, y - style.px(1), shown, style.code, white=True))
        said = msg(
            "Typed {typed} of {all}: {dice}", typed=len(footer.typed), all=footer.to_type, dice=", ".join(footer.typed)
        )
        strip.said.append(style.say(said))
    elif hint:
        x = style.width - style.margin - pen.width(hint)
        strip.marks += [*badge(x - style.indent(1), y, "D", style.badge(1), style), Label(x, y, hint, pen)]
        strip.said.append(f"D {hint}")
    return strip


def _footer_words(
    view: View[str], style: Style, footer: Footer, onward: str, page: str, indent: int
) -> tuple[str, str, str]:
    """The practice mark, the way on and what D does, in the longest form that fits one line."""
    practice, long_practice, long_hint = "", "", ""
    if view.practice:
        practice, long_practice = style.say(msg("Practice")), style.say(msg("Practice numbers"))
    if footer.back:
        long_hint = style.say(msg("{tap} · hold: Undo", tap=footer.back))
    forms = [(practice, onward, footer.back)]
    if not style.compact:
        forms[:0] = [(long_practice, onward, long_hint), (practice, onward, long_hint)]
    for form in forms:
        gaps = style.px(8), indent + style.px(4), style.indent(1)
        if sum([gap + style.small.width(words) for gap, words in zip(gaps, form, strict=True) if words]) <= style.inner:
            return form
    return practice, page or onward, footer.back


def _typed_so_far(footer: Footer, style: Style, room: int) -> str:
    """The count, and as many of the last dice as fit."""
    count = f"{len(footer.typed)}/{footer.to_type}"
    forms = [style.say(msg("Typed {count}: {dice}", count=count, dice=", ".join(footer.typed)))]
    for first in range(len(footer.typed)):
        forms.append(f"{count}: {'…' if first else ''}{', '.join(footer.typed[first:])}")
    return next((form for form in forms if style.code.width(form) <= room), count)
