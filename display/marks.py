"""What a laid-out page is made of."""

from functools import cache
from typing import Self

from msgspec import Struct
from msgspec.structs import replace

from display.pen import Pen
from engine.language import Language
from engine.view import Choice


class Placed(Struct, frozen=True, gc=False):
    x: int
    y: int

    def moved(self, right: int, down: int) -> Self:
        return replace(self, x=self.x + right, y=self.y + down)


class Label(Placed, frozen=True):
    text: str
    pen: Pen
    white: bool = False


class Shape(Placed, frozen=True):
    width: int
    height: int
    radius: int = 0
    line: int = 0  # 0 fills it
    white: bool = False


class Key(Placed, frozen=True):
    """A choice's label, behind a place for its code, which is not known until the page is. No lines: not drawn."""

    lines: tuple[str, ...]
    pen: Pen
    style: "Style"
    keys: int = 0  # how many the badge holds. 0: as many as the page's longest code, so that labels line up.


class Line(Placed, frozen=True):
    """Drawn before whatever follows it, so that a shape may cover its end."""

    right: int
    down: int
    thickness: int = 1
    dotted: bool = False


class Picture(Placed, frozen=True):
    """One of the map's pictures in `display.icons`. It covers whatever is under it."""

    name: str
    width: int
    height: int
    solid: bool = True  # otherwise white, with a black edge


Mark = Label | Shape | Line | Key | Picture


class Style:
    """The measures and language of one panel. Sizes are given for the 400×300 reference, and scaled."""

    def __init__(self, width: int, scale: float, language: Language, *, roomy: bool, large: bool = False) -> None:
        scale *= 1.2 if large else 1
        self.width, self.scale, self.roomy, self.large = width, scale, roomy, large
        self.language, self.say = language, language.say
        self.px = px = cache(lambda size: round(float(size * scale)))
        self.compact = width < 400
        self.margin = px(2 if self.compact else 4)
        self.inner = width - 2 * self.margin
        self.gap = px(3 if roomy else 1)
        self.lead = px(0 if self.compact else 1)  # below a choice or a heading
        self.text = Pen(px(14 if roomy else 12))
        self.bold = Pen(self.text.size, bold=True)
        self.small = Pen(px(12))
        self.code = Pen(px(12), bold=True)
        self._key = max(map(self.code.width, "ABCD"))

    def badge(self, keys: int) -> int:
        return keys * self._key + self.px(3)

    def indent(self, keys: int = 3) -> int:
        """From the left of a code to its label."""
        return self.badge(keys) + self.px(3)


class Strip(Struct):
    """A band of the full width. Pages break between strips."""

    height: int
    marks: list[Mark] = []
    said: list[str] = []  # its lines, in reading order
    choices: list[Choice[str]] = []  # one for each Key among the marks
    leads: bool = False  # it belongs with the next strip
    runs_on: bool = False  # its sentence goes on in the next strip, and a listener should hear it whole
    under: "Strip | None" = None  # a heading to repeat if it starts a page
    optional: bool = False  # not worth a page of its own

    def write(self, x: int, y: int, text: str, pen: Pen, width: int, *, white: bool = False) -> int:
        """Add wrapped text, and return where it ends."""
        for line in pen.wrap(text, width) if text else ():
            self.marks.append(Label(x, y, line, pen, white))
            y += pen.height
        if text:
            self.said.append(text)
        return y

    def spread(
        self, x: int, y: int, left: str, right: str, pens: tuple[Pen, Pen], width: int, *, white: bool = False
    ) -> int:
        """Add a line with something at each end, and return where it ends."""
        first, second = pens
        beside = second.width(right) + first.width(" ") if right else 0
        is_squeezed = max(map(first.width, left.split(" "))) > width - beside or beside > 0.7 * width
        if is_squeezed and first.width(left) > width - beside:
            y = self.write(x, y, left, first, width, white=white)
            return self.write(x, y, right, second, width, white=white)
        foot = y + max(first.height, second.height if right else 0)  # Both stand on it.
        end = self.write(x, foot - first.height, left, first, width - beside, white=white)
        if right:
            self.marks.append(Label(x + width - second.width(right), foot - second.height, right, second, white))
            self.said[-1] += f"  {right}"
        return end

    def add(self, other: "Strip") -> None:
        top = self.height
        self.marks += [replace(mark, y=mark.y + top) for mark in other.marks]
        if self.runs_on:
            self.said[-1] += f" {other.said[0]}"
            self.said += other.said[1:]
        else:
            self.said += other.said
        self.runs_on = other.runs_on
        self.choices += other.choices
        self.height += other.height


def badge(x: int, y: int, code: str, width: int, style: Style) -> tuple[Shape, Label]:
    """A key code, white on black."""
    letters = Label(x + (width - style.code.width(code)) // 2, y, code, style.code, white=True)
    return Shape(x, y, width, style.code.height - style.px(1), style.px(3)), letters
