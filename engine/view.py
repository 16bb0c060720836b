"""What a screen shows, with nothing positioned.

The rules build a view of messages. The display is given the same view in one language, as a `View[str]`.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import TYPE_CHECKING, Any, Generic, Literal

from msgspec import Struct
from msgspec.structs import replace

from engine.codes import BESIDE_NUMBERS, number_code
from engine.text import NOTHING, Message, verbatim

if TYPE_CHECKING:
    from typing_extensions import TypeVar

    W = TypeVar("W", default=Message)
else:
    from typing import TypeVar

    W = TypeVar("W")  # the words: Message or str. Python takes a default only from 3.13.

_NO_WORDS: Any = NOTHING


class Choice(Struct, Generic[W], frozen=True):
    """One answer beside its key code. In a `View[str]`, the answer is the choice's index."""

    label: W
    answer: Any
    prefix: str = ""  # how its code must start; alone under a prefix, that is the whole code
    group: W = _NO_WORDS  # a heading, shared with its neighbours
    weight: int = 1  # as an outcome of chance
    record: W = _NO_WORDS  # how History names it, where the label says too little away from its screen
    code: str = ""  # in place of a prefix: the whole code, wherever it stands. One that is taken starts a new page.
    ahead: bool = False  # it may be typed straight after the answer before, and its screen is then never drawn
    drawn: W = _NO_WORDS  # beside its code on a card or a map, where that differs from the label
    brief: W = _NO_WORDS  # drawn where room is short. Scripts always get the label.
    repeats: bool = False  # presses of such choices, one straight after another, are one step and one refresh


class Tagged(Struct, frozen=True, tag=str.lower):
    """In JSON, a block's `type` says which kind it is."""


class Text(Tagged, Generic[W], frozen=True):
    """A legend is left out if room is short. `icons` is for what icons mean. A heading never ends a page."""

    text: W
    style: Literal["plain", "bold", "heading", "big", "small", "banner", "legend", "icons"] = "plain"
    aside: bool = False  # it goes behind the choices, if that brings them forward a page
    printed: str = ""  # the name on a card, which this text gives unless the reader's language has said it already


class Choices(Tagged, Generic[W], frozen=True):
    choices: tuple[Choice[W], ...]
    packed: bool = False  # side by side however few they are, to leave room for the rest
    summary: W = _NO_WORDS  # drawn in place of them all, where their codes follow a rule that it states


class CardFace(Struct, Generic[W], frozen=True, cache_hash=True):
    name: W
    corner: W = _NO_WORDS  # an icon and a number
    brief: W = _NO_WORDS  # its name in a narrow column
    details: tuple[W, ...] = ()  # a few figures and icons each, under the name
    in_words: W = _NO_WORDS  # the details, for a listener
    dark: bool = False


class Row(Struct, Generic[W], frozen=True):
    name: W
    cards: tuple[CardFace[W], ...]  # front first


class Seat(Struct, Generic[W], frozen=True):
    """One player's card rows."""

    heading: W
    status: W
    rows: tuple[Row[W], ...]
    active: bool = False


class Rows(Tagged, Generic[W], frozen=True):
    """Every player's rows, side by side. Where the panel is wide enough they stand at its top, whatever comes first."""

    seats: tuple[Seat[W], ...]
    optional: bool = False  # left out if room is short


class Front(Struct, Generic[W], frozen=True):
    """A front card, with what it says and offers. Each choice has its `code`."""

    card: CardFace[W]
    hint: W = _NO_WORDS
    choices: tuple[Choice[W], ...] = ()


class Fronts(Tagged, Generic[W], frozen=True):
    """The cards that are open for play."""

    fronts: tuple[Front[W], ...]


class DieFace(Struct, Generic[W], frozen=True):
    label: W
    pips: int = 0  # drawn in place of the label
    counts: bool = True
    caption: W = _NO_WORDS


class Dice(Tagged, Generic[W], frozen=True):
    faces: tuple[DieFace[W], ...]
    total: W


class Histogram(Tagged, frozen=True):
    bars: tuple[tuple[int, float], ...]  # each outcome with its chance
    marked: int | None = None


class Space(Struct, Generic[W], frozen=True):
    label: W
    marked: bool = False
    tokens: W = _NO_WORDS  # a few letters or icons


class Track(Tagged, Generic[W], frozen=True):
    spaces: tuple[Space[W], ...]
    name: W = _NO_WORDS
    optional: bool = False  # left out if room is short


class Tile(Struct, Generic[W], frozen=True):
    """What stands around a counter's value."""

    detail: W = _NO_WORDS
    marked: bool = False
    choice: Choice[W] | None = None  # its `code` stands on the tile


class Counters(Tagged, Generic[W], frozen=True):
    values: tuple[tuple[W, W], ...]  # each after its name
    tiles: tuple[Tile[W], ...] = ()  # one for each value, where they are what the screen is about


class Figure(Struct, Generic[W], frozen=True):
    """A pawn on a map."""

    name: W
    mark: W  # one letter or icon
    dark: bool = False


class Spot(Struct, Generic[W], frozen=True):
    """A place on a map."""

    name: str
    number: int = 0  # printed on it, unless 0
    sign: W = _NO_WORDS  # printed behind the number
    figures: tuple[Figure[W], ...] = ()
    style: Literal["plain", "heavy", "black"] = "plain"
    offered: bool = False  # a choice leads here, on this screen or the next
    choices: tuple[Choice[W], ...] = ()  # their codes stand on it, so each has a `code`


class Road(Struct, Generic[W], frozen=True):
    ends: tuple[str, str]  # names of spots
    sign: W = _NO_WORDS
    dotted: bool = False


class Map(Tagged, Generic[W], frozen=True):
    """The first spot is the start. The display finds a place for the rest."""

    spots: tuple[Spot[W], ...]
    roads: tuple[Road[W], ...]
    optional: bool = False  # not worth a page of its own
    focus: str = ""  # a spot's name: only as much is drawn around it as one width of the panel holds
    behind: tuple[Figure[W], ...] = ()  # those before the first spot
    ahead: tuple[Figure[W], ...] = ()  # and beyond the last


class QR(Tagged, Generic[W], frozen=True):
    """A code for a camera."""

    content: str
    words: tuple[Text[W], ...]  # stand beside it, and say the same to someone without one


Block = Text[W] | Choices[W] | Rows[W] | Fronts[W] | Dice[W] | Histogram | Track[W] | Counters[W] | Map[W] | QR[W]


class View(Struct, Generic[W], frozen=True):
    title: W
    blocks: tuple[Block[W], ...]
    detail: W = _NO_WORDS  # follows the title
    status: W = _NO_WORDS  # stands opposite it
    practice: bool = False  # something here rests on an invented number
    pause: bool = False  # the players can spare the time for a slow, cleaning refresh
    entry: bool = False  # one of a run of values, so that its choices may be typed ahead on a fast panel too
    status_in_words: W = _NO_WORDS  # for a listener, where the names of its icons would not do

    @property
    def choices(self) -> Iterator[Choice[W]]:
        for block in self.blocks:
            yield from choices_of(block)


def choices_of(block: Block[W]) -> Sequence[Choice[W]]:
    if isinstance(block, Choices):
        return block.choices
    if isinstance(block, Fronts):
        return [choice for front in block.fronts for choice in front.choices]
    if isinstance(block, Counters):
        return [tile.choice for tile in block.tiles if tile.choice]
    if isinstance(block, Map):
        # By their codes, which put the likeliest first.
        return sorted([choice for spot in block.spots for choice in spot.choices], key=lambda choice: choice.code)
    return ()


class Opens(Struct, frozen=True):
    """The answer of a choice that only leads to another screen."""

    build: Callable[..., View]
    args: tuple[object, ...] = ()

    def view(self) -> View:
        return self.build(*self.args)


def opens(
    label: Message,
    build: Callable[..., View],
    *args: object,
    prefix: str = "",
    code: str = "",
    group: Message = NOTHING,
) -> Choice:
    return Choice(label, Opens(build, args), prefix, group, code=code)


def under(code: str, choice: Choice) -> Choice:
    return replace(choice, code=code)


def ahead(choice: Choice) -> Choice:
    """The players know it from the table, so they may type it without waiting for its screen."""
    return replace(choice, ahead=True)


def all_ahead(view: View) -> View:
    return with_choices(view, lambda choices: tuple(map(ahead, choices)))


def typed_ahead(code: str, choice: Choice) -> Choice:
    """Only a choice with a fixed code can be typed ahead."""
    return replace(choice, code=code, ahead=bool(code))


def number(value: int, answer: object, label: Message = NOTHING, group: Message = NOTHING) -> Choice:
    """A number, under the code that it has everywhere."""
    return Choice(label or verbatim(value), answer, group=group, code=number_code(value))


def menu(title: Message, choices: Iterable[Choice], *above: Block | Message) -> View:
    blocks: list[Block] = []
    for each in above:
        if each:
            blocks.append(Text(each) if isinstance(each, Message) else each)
    return View(title, (*blocks, Choices(tuple(choices))))


def with_choices(view: View, changed: Callable[[tuple[Choice, ...]], tuple[Choice, ...]]) -> View:
    """The same menu, with each list of choices passed through `changed`."""
    blocks = list(view.blocks)
    for place, block in enumerate(blocks):
        if isinstance(block, Choices):
            blocks[place] = replace(block, choices=changed(block.choices))
    return replace(view, blocks=tuple(blocks))


def number_menu(title: Message, prompt: Message, values: range, answer: Callable[[int], object]) -> View:
    """Any of up to a hundred values in two codes of at most three keys."""
    choices = []
    size = 1 if len(values) <= 21 else 10
    for start in range(0, len(values), size):
        some = values[start : start + size]
        if len(some) == 1:
            choices.append(number(some[0], answer(some[0])))
        else:
            tens = some[0] // 10
            code = number_code(tens) if tens > 0 else BESIDE_NUMBERS[0]
            choices.append(
                opens(verbatim(f"{some[0]}–{some[-1]}"), number_menu, title, prompt, some, answer, code=code)
            )
    return View(title, (Text(prompt), Choices(tuple(choices), packed=True)))
