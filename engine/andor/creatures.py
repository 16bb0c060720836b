"""Creatures on the base game's board: where they appear, and where they go at sunrise."""

from collections.abc import Callable, Container
from typing import Any

from msgspec import Struct, field

from engine.andor.base_game import BaseContent
from engine.andor.dice import HERO, RED, next_die
from engine.andor.legend import Legend
from engine.core.game import Chance
from engine.core.orders import Shift
from engine.core.play import Play
from engine.text import Message, joined, listed, msg

CASTLE = "castle"  # where a creature's shift ends once it has left the board


class Arrival(Struct, omit_defaults=True):
    """A creature whose position is still to be rolled."""

    kind: str
    leaves: int | None = None  # the space that it stood on
    tens: int | None = None  # if only the ones are rolled, with a red die


class BoardLegend(Legend, kw_only=True):
    creatures: dict[int, str] = field(default_factory=dict)  # kinds by space
    arrivals: list[Arrival] = field(default_factory=list)


OnBoard = Play[Any, Any]  # of a BoardLegend and a BaseContent


def spaces_of(play: OnBoard, kind: str) -> list[int]:
    return sorted(space for space, standing in play.state.creatures.items() if standing == kind)


def in_order(play: OnBoard) -> list[tuple[int, str]]:
    """Spaces and kinds, as they move."""
    in_turn = []
    for kind in play.content.kinds:
        in_turn += [(space, kind) for space in spaces_of(play, kind)]
    return in_turn


def label(play: OnBoard, space: int) -> Message:
    return msg("{creature} {space}", creature=play.content.name(play.state.creatures[space]), space=space)


def by_kind(play: OnBoard) -> Message:
    """As in "Gor 8, 21; Troll 40"."""
    groups = []
    for kind in play.content.kinds:
        if spaces := spaces_of(play, kind):
            groups.append(msg("{creature} {spaces}", creature=play.content.name(kind), spaces=listed(spaces)))
    return joined("; ", groups)


def order_move(play: OnBoard, kind: str, start: int, end: int, rule: str) -> None:
    order = msg("{creature} {start}→{end}.", creature=play.content.name(kind), start=start, end=end)
    play.order(order, rule, back=Shift(kind, start, end))


def march(
    play: OnBoard, onward: Callable[[int], int | None], *, past_others: bool = True, held: Container[int] = ()
) -> list[str]:
    """Move them all, as at sunrise, and return the kinds of those that have left the board.

    `onward` gives the space that follows another, the same one if there is no way on, or None off the board.
    The creatures on the spaces that are `held` stay.
    """
    creatures, gone = play.state.creatures, []
    moving = [kind for kind in play.content.kinds if not play.content.creatures[kind].stands_still]
    again = [kind for kind in moving if play.content.creatures[kind].moves_again]
    for kind in (*moving, *again):
        for start in spaces_of(play, kind):
            if start in held:
                continue
            end = _destination(creatures, start, onward, past_others=past_others)
            if end is None:
                gone.append(creatures.pop(start))
                name = play.content.name(kind)
                order = msg("{creature} {start}→castle.", creature=name, start=start)
                play.order(order, "creatures", back=Shift(kind, start, CASTLE))
            elif end != start:
                creatures[end] = creatures.pop(start)
                order_move(play, kind, start, end, "creatures")
    return gone


def _destination(
    taken: Container[int], start: int, onward: Callable[[int], int | None], *, past_others: bool
) -> int | None:
    space = start
    while (further := onward(space)) != space:
        if further is None or further not in taken:
            return further
        if not past_others:
            break
        space = further
    return start


def roll_position(play: OnBoard) -> Chance:
    creature = play.content.noun(play.state.arrivals[0].kind)
    if (tens := play.state.arrivals[0].tens) is not None:
        order = msg("Roll a red die: the {creature}'s space is {tens} more.", creature=creature, tens=tens)
        return next_die(RED, order, "places")
    if play.state.dice:
        order = msg("Roll a Hero die for the ones of the {creature}'s space.", creature=creature)
        return next_die(HERO, order, "places")
    order = msg("Roll 2 dice for the {creature}'s space: a red die, then a Hero die.", creature=creature)
    return next_die(RED, order, "places", 2)


def position_rolled(play: OnBoard) -> bool:
    legend = play.state
    return bool(legend.arrivals) and len(legend.dice) == (2 if legend.arrivals[0].tens is None else 1)


def rolled_space(play: OnBoard) -> int:
    """Takes the dice off the table."""
    dice, play.state.dice = play.state.dice, []
    tens = play.state.arrivals[0].tens
    space: int = 10 * dice[0] + dice[1] if tens is None else tens + dice[0]
    return space


def place(play: OnBoard) -> None:
    """A space that is taken is rolled again."""
    legend = play.state
    space, arrival = rolled_space(play), legend.arrivals[0]
    creature = play.content.noun(arrival.kind)
    if space in legend.creatures:
        play.say(msg("{space} is taken, so the {creature} rolls again.", space=space, creature=creature), "placing")
        return
    legend.creatures[space] = legend.arrivals.pop(0).kind
    if arrival.leaves is None:
        order = msg("Put a {creature} on {space}.", creature=creature, space=space)
        play.order(order, "placing", back=Shift(arrival.kind, None, space))
    elif arrival.leaves == space:
        play.say(msg("The {creature} rolls its own space, {space}.", creature=creature, space=space), "placing")
    else:
        order_move(play, arrival.kind, arrival.leaves, space, "placing")


def all_placed(play: OnBoard) -> bool:
    return not play.state.arrivals


def put_back(shift: Shift, content: BaseContent) -> Message:
    kind, start, end = shift.thing, shift.start, shift.end
    if end == CASTLE:
        if start is None:
            return msg("Take the {creature} out of the castle.", creature=content.noun(kind))
        return msg("{creature} from the castle back to {start}.", creature=content.name(kind), start=start)
    if start is None:
        assert end is not None
        return msg("Take the {creature} off {space}.", creature=content.noun(kind), space=end)
    if end is None:
        return msg("Put a {creature} back on {space}.", creature=content.noun(kind), space=start)
    return msg("{creature} {end} back to {start}.", creature=content.name(kind), start=start, end=end)
