"""The shape of `content/chada-thorn`."""

from typing import Literal

from msgspec import Struct

from engine.box.numbers import Numbered
from engine.text import Icon, Message, Phrase

Kind = Literal["hero", "curse", "friend", "equipment", "mist", "special"]

NO_TEXT = Phrase()
PENALTIES = {"mist": Icon.MIST, "willpower": Icon.HEART, "curse": Icon.SKULL}


class Face(Numbered, frozen=True, eq=False):
    kind: Kind
    name: Phrase
    german: str  # as it is printed
    title: Phrase = NO_TEXT
    short: Phrase = NO_TEXT
    renamed: bool = False
    aliases: tuple[str, ...] = ()
    side: str = ""
    back: str = ""
    hint: Phrase = NO_TEXT
    text: Phrase = NO_TEXT
    special: tuple[str, ...] = ()
    penalties: tuple[str, ...] = ()

    @property
    def full_name(self) -> Message:
        return (self.title or self.name)()

    @property
    def short_name(self) -> Message:
        return (self.short or self.name)()

    def prints(self, number: str) -> bool:
        return number in self.book or number in self.practice


class StageCard(Struct, frozen=True, omit_defaults=True):
    mist: int
    special: str = ""
    name: str = ""  # a stage whose map is known has a name, and the lines that describe the map
    lines: tuple[str, ...] = ()


class OwnStage(Struct, frozen=True, forbid_unknown_fields=True):
    """Written as in a box file."""

    name: Phrase
    mist: int
    fields: str
    solid: str
    dotted: tuple[str, ...]


class Adventure(Struct, frozen=True, forbid_unknown_fields=True):
    name: Phrase
    english: Phrase
    willpower: int
    fields: tuple[str, ...]
    stages: tuple[tuple[StageCard, ...], ...]
    roads: tuple[str, ...] = ()
    limits: tuple[str, ...] = ()
    basic: bool = False  # one row each, walking only, no Mist
    both_middles: bool = False  # there are only two middle stages, so both are in play
    single_deal: bool = False
    ours: bool = False  # not the publisher's: its maps are in `stages.toml`, and nothing lies on the table


class Content(Struct, frozen=True):
    faces: dict[str, Face]
    adventures: dict[str, Adventure]
    supply: Numbered
    symbols: dict[str, Phrase]
    rules: dict[str, Phrase]
    stages: dict[str, OwnStage]
    guidance: dict[str, Phrase]

    def of_kind(self, kind: Kind) -> list[str]:
        return [name for name, face in self.faces.items() if face.kind == kind]

    def with_copies(self, kind: Kind) -> list[str]:
        return [name for name in self.of_kind(kind) if self.faces[name].prints("copies")]
