"""The parts of a screen that all legends have."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from engine.core.answers import act
from engine.core.play import Play
from engine.text import Message, msg, msg_in, plural
from engine.view import Block, Choice, Choices, Space, Text, Track, View

ODDS_IN_A_ROW = 5
FIGHT = msg_in("to begin one", "Fight")
DO_NOT_FIGHT = act(msg("Do not fight"), "break_off", code="CCB")


def asked(prompt: Message, choices: tuple[Choice, ...], *, packed: bool = True) -> tuple[Block, ...]:
    if not prompt:
        return (Choices(choices, packed),)
    return Text(prompt, "bold"), Choices(choices, packed)


def packed_menu(title: Message, prompt: Message, choices: Iterable[Choice]) -> View:
    return View(title, (Text(prompt), Choices(tuple(choices), packed=True)))


def odds_table(heading: Message, entries: Sequence[Space]) -> Iterator[Block]:
    yield Text(heading, "bold")
    for first in range(0, len(entries), ODDS_IN_A_ROW):
        yield Track(tuple(entries[first : first + ODDS_IN_A_ROW]))


def letters_left(play: Play[Any, Any]) -> Message:
    return plural("{count} letter left", "{count} letters left", play.content.track.left(play.state.narrator))


def first_steps(play: Play[Any, Any], rule: str = "day") -> Iterator[Text]:
    """How to play with the device, for as long as nothing has happened."""
    if not play.notes and play.state.narrator == play.content.track.letters[0]:
        yield Text(play.content.rules[rule].text(), "legend")


def table_record(title: Message, lines: Iterable[Message], track: Track, *extras: Message, open_move: Message) -> View:
    """The packed-up screen. The smallest panel has room for the lines alone, so an open move takes the title."""
    rest = (Text(extra, "legend") for extra in extras if extra)
    return View(open_move or title, (*(Text(line, "small") for line in lines if line), track, *rest))
