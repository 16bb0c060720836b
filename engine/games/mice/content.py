"""The shape of `content/mice`, and a chapter joined to it."""

from itertools import chain, repeat
from typing import Literal

from msgspec import Struct

from engine.box.numbers import Known, Numbered, Value, filed
from engine.games.mice.hooks import Hooks
from engine.games.mice.scenario import ChapterFile, OwnFigure, Side
from engine.text import Message, Phrase

SPARE_CODES = ("CAB", "CCB", "ABA", "ABB", "ABC")


class Figure(Numbered, frozen=True):
    name: Phrase
    plural: Phrase | None = None  # none for a figure that comes alone
    one: Phrase | None = None  # of several allies, as a sentence's subject
    one_within: Phrase | None = None  # and within a sentence
    long_name: Phrase | None = None
    rule: Phrase | None = None  # for Explain
    side: Side = "minion"
    met_on: Literal["standard", "difficult", "any", ""] = ""
    climbs: bool = False
    steals: bool = False  # a mouse's cheese, in place of wounds
    stalwart: bool = False
    spoiler: bool = False  # the box does not name it before the players have met it
    values_of: str = ""
    code: str = ""
    german: tuple[str, ...] = ()

    @property
    def card(self) -> Message:
        """What its initiative card is called."""
        return self.plural() if self.plural else self.name()


class Files(Struct, frozen=True):
    rules: Numbered
    die: Numbered
    figures: dict[str, Figure]
    scenario: ChapterFile

    @property
    def ally(self) -> str:
        return next(card for card, figure in self.figures.items() if figure.side == "ally")

    def numbers(self) -> dict[str, Known]:
        return dict(self.rules.numbers()) | filed({"die": self.die})


class Content:
    """The game's figures and numbers, with one chapter's."""

    def __init__(self, files: Files, hooks: Hooks) -> None:
        self.files, self.hooks = files, hooks
        self.chapter = files.scenario
        self.figures = files.figures | _own_figures(self.chapter)
        self.ally = self.chapter.party.ally or files.ally

    def cards(self, side: Side) -> list[str]:
        return [card for card, figure in self.figures.items() if figure.side == side]

    def numbers(self) -> dict[str, Known]:
        return self.files.numbers() | filed(self.figures)


def _own_figures(chapter: ChapterFile) -> dict[str, Figure]:
    """Once the spare codes run out, each page assigns its own."""
    taken = [own.code for own in chapter.figures.values()]
    spare = chain([code for code in SPARE_CODES if code not in taken], repeat(""))
    figures = {}
    for card, own in chapter.figures.items():
        has_a_seat = own.side in ("mouse", "ally")
        figures[card] = Figure(
            name=own.name,
            plural=own.plural or None,
            long_name=own.long_name or None,
            side=own.side,
            met_on=own.met_on or "",
            climbs=own.climbs,
            steals=own.steals,
            values_of=own.like,
            code="" if has_a_seat else own.code or next(spare),
            book=_values(own),
        )
    return figures


def _values(own: OwnFigure) -> dict[str, Value]:
    given = {"battle": own.battle, "defence": own.defence, "life": own.life}
    values: dict[str, Value] = {name: value for name, value in given.items() if value}
    if own.battle:
        values["attack"] = own.attack
    return values
