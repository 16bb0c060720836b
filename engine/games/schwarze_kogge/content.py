"""The shape of content/schwarze-kogge."""

from collections.abc import Iterator, Mapping
from typing import ClassVar, Literal

from msgspec import Struct

from engine.andor.base_game import BaseGame, Fighter
from engine.andor.content import LegendCards, LegendContent
from engine.andor.party.content import HeroKind
from engine.andor.script import Card, Creature, Placement, Script
from engine.box.numbers import Numbered
from engine.scenarios.schema import NO_TEXT
from engine.text import Phrase


class Scale(Struct, frozen=True, forbid_unknown_fields=True):
    """What depends on the number of players."""

    iron: int
    cog: int  # its strength


class NorthCard(Card, frozen=True, kw_only=True):
    offshore: Mapping[Creature, tuple[Phrase, ...]] = {}  # on the spaces with Roman numerals
    winter: bool = False

    def placements(self) -> Iterator[Placement]:
        yield from Card.placements(self)
        for creature, spaces in self.offshore.items():
            for space in spaces:
                yield Placement(creature, space())


class NorthScript(Script, frozen=True, kw_only=True):
    moments: Mapping[str, NorthCard] = {}


class Kirr(Struct, frozen=True, forbid_unknown_fields=True):
    koraph: int  # the hour that he stands on
    willpower: int  # the least that the bonus takes


class Cards(LegendCards, frozen=True):
    fame: int
    willpower: int
    strength: int
    wood: int
    white_dice: int
    items: tuple[str, ...]
    fame_costs: dict[str, int]
    kirr: Kirr
    players: dict[str, Scale]


class Crew(Struct, frozen=True, forbid_unknown_fields=True):
    name: Phrase
    power: Phrase
    power_in_every_fight: Phrase = NO_TEXT  # under that house rule
    spaces: int = 0  # the stern's clue: the Cog is on one of so many spaces with this `symbol`
    symbol: Phrase = NO_TEXT
    side: Literal["", "north", "south"] = ""  # the hull's clue, which breaks a tie
    landmark: Phrase = NO_TEXT  # the bow's clue
    strength: int = 0
    red_dice: int = 0
    hours: int = 0
    each_round: Literal["", "herb", "lightning", "theft"] = ""
    drain: Phrase = NO_TEXT  # at each narrator step: this `amount` of what is `drained`
    drained: Literal["", "Willpower", "strength", "Fame"] = ""
    amount: int = 0


class Part(Struct, frozen=True, forbid_unknown_fields=True):
    """What a part of the ship is called."""

    title: Phrase
    name: Phrase  # within a sentence
    card: Phrase


class Names(Struct, frozen=True, forbid_unknown_fields=True):
    """Each by the id that a state stores."""

    parts: dict[str, Part]
    figures: dict[str, Phrase]
    on_track: dict[str, Phrase]  # of the figures that wait on a letter, where there is little room
    items: dict[str, Phrase]


class North(Struct, frozen=True, forbid_unknown_fields=True):
    most_dice: int
    heroes: dict[str, HeroKind]
    creatures: dict[str, Fighter]


class Content(LegendContent, frozen=True):
    shared_files: ClassVar = ("andor-base/base", "andor-base/creatures", "andor-base/heroes")

    legend: Cards
    scenario: NorthScript
    crew: dict[str, dict[str, Crew]]  # by part of the ship, in the order in which they are turned; then by id
    names: Names
    base: BaseGame
    creatures: dict[str, Fighter]
    heroes: dict[str, HeroKind]
    north: North
    white: Numbered

    @property
    def hero_kinds(self) -> dict[str, HeroKind]:
        return self.heroes | self.north.heroes

    @property
    def foes(self) -> dict[str, Fighter]:
        """Of the base game's creatures, only the gor comes north."""
        return {"gor": self.creatures["gor"]} | self.north.creatures

    @property
    def flames(self) -> int:
        """One for the Unknown Warrior, and one for each part of the ship."""
        return 1 + len(self.crew)
