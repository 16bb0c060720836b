"""What every scenario file holds, and how a game describes the rest of its own."""

from collections.abc import Callable, Collection, Iterable, Mapping
from typing import Annotated, Any, Literal, NamedTuple

from msgspec import Meta, Struct, field

from engine.text import Message, Phrase

MOST_ENTRIES, LONGEST_TEXT, LONGEST_NAME, LARGEST_NUMBER = 200, 400, 40, 999  # unless a field has its own limit
NO_TEXT = Phrase()
Path = tuple[str | int, ...]  # of field names, ids and places in lists


def names(kind: str) -> Meta:
    """Marks a value that must be one of the scenario's or the game's names of this kind."""
    return Meta(extra={"names": kind})


def defines(kind: str) -> Meta:
    """Marks a table at the top of the schema, whose keys are names of this kind."""
    return Meta(extra={"defines": kind})


MomentId = Annotated[str, names("moment")]
EndingId = Annotated[str, names("ending")]


class Data(Struct, frozen=True, kw_only=True, rename="kebab", forbid_unknown_fields=True):
    """A misspelt field is an error, as it would silently drop a rule."""


class Moment(Data, frozen=True, kw_only=True):
    """When this, do that. A game adds the fields that narrow `when`, and its own effects."""

    when: str
    after: tuple[MomentId, ...] = ()  # all of these have happened
    unless: tuple[MomentId, ...] = ()  # none of these has
    every_time: bool = False
    offer: Phrase = NO_TEXT  # the choice by which the players tell of it
    say: Phrase = NO_TEXT
    do: Phrase = NO_TEXT  # on the table, at once
    back: Phrase = NO_TEXT  # the order that reverses `do`
    end: EndingId = ""


class Ending(Data, frozen=True, kw_only=True):
    result: Literal["won", "lost"]
    text: Phrase


class Scenario(Data, frozen=True, kw_only=True):
    game: str = ""
    name: Phrase = field(default=NO_TEXT, name="scenario")
    by: Phrase = NO_TEXT
    moments: Annotated[Mapping[str, Moment], defines("moment")] = {}
    endings: Annotated[Mapping[str, Ending], defines("ending")] = {}


class Fault(NamedTuple):
    path: Path  # the reader finds its line, or that of the nearest table around it
    message: Message


class Format(NamedTuple):
    """One game's scenario files."""

    schema: type[Scenario]
    names: Mapping[str, Collection[str | int]]  # by kind: those that a file need not define
    german: Mapping[str, str | tuple[str, ...]]  # other spellings of a key, a word or a name
    faults: Callable[[Any], Iterable[Fault]]  # asked only once every name is known
    can_happen: Callable[[Any, Any], bool]  # whether a moment's `when` ever comes in this scenario
    own_endings: Collection[str] = ()  # those that the rules reach with no moment
    opening: str = ""  # the `when` that every game has before any other
