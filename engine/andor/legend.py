"""What every legend has: set-up cards, a narrator on the legend track, dice on the table and an ending."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any, NamedTuple

from msgspec import Struct, field

from engine.corrections import edit
from engine.game import State
from engine.play import Play
from engine.view import Choice, Choices, Space, Text, Track, View, opens

OVER = ("won", "lost")


class Legend(State, kw_only=True):
    narrator: str
    page: int = 0  # of the set-up
    dice: list[int] = field(default_factory=list)  # of the roll in progress
    ending: str = ""  # "won", or the rule by which the legend was lost


class Page(Struct, frozen=True, forbid_unknown_fields=True):
    """A step of the set-up."""

    title: str
    steps: tuple[str, ...]

    def blocks(self, **blanks: object) -> Iterator[Text]:
        return (Text(f"• {line}") for step in self.steps if (line := step.format(**blanks)))


class Texts(Struct, frozen=True, eq=False, forbid_unknown_fields=True):
    """The part of its content that every legend has."""

    setup: dict[str, tuple[Page, ...]]
    rules: dict[str, str]  # for Explain, and for the endings

    @property
    def pages(self) -> tuple[Page, ...]:
        return self.setup["pages"]


class LegendTrack(NamedTuple):
    letters: str  # from the narrator's first to the one that ends the legend

    def left(self, narrator: str) -> int:
        return len(self.letters) - 1 - self.letters.index(narrator)

    def advance(self, legend: Legend) -> None:
        legend.narrator = self.letters[self.letters.index(legend.narrator) + 1]

    def block(self, narrator: str, tokens: Mapping[str, str]) -> Track:
        return Track(tuple(Space(letter, letter == narrator, tokens.get(letter, "")) for letter in self.letters))

    def corrections(self, legend: Legend) -> Iterator[Choice]:
        def reopen(legend: Legend) -> None:
            legend.ending, legend.narrator = "", min(legend.narrator, self.letters[-2])

        def put_on(letter: str) -> Choice:
            return edit(letter, f"the narrator is on {letter}", lambda legend: setattr(legend, "narrator", letter))

        if legend.ending:
            yield edit("The legend is not over", "the legend goes on", reopen)
        letters = Choices(tuple(map(put_on, self.letters[:-1])), packed=True)
        yield opens(f"Narrator: {legend.narrator}", View, "Correct", (Text("Only the narrator moves:"), letters))


def listed(numbers: Iterable[int]) -> str:
    return ", ".join(map(str, numbers))


def lay_die(play: Play[Any, Any], value: int) -> None:
    play.state.dice.append(value)


def turn_page(play: Play[Any, Any]) -> None:
    play.state.page += 1


def on_last_page(play: Play[Any, Any]) -> bool:
    return bool(play.state.page == len(play.content.pages) - 1)


def reopened(play: Play[Any, Any]) -> bool:
    return not play.state.ending
