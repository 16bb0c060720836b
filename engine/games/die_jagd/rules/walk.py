"""Orfen's walks, and what he does where one ends."""

from typing import NamedTuple

from engine.andor.board import distances
from engine.core.orders import Shift
from engine.games.die_jagd.rules import cards, ending, fog, items, orfen
from engine.games.die_jagd.state import Hunting
from engine.text import msg


class Toll(NamedTuple):
    """What a walk takes."""

    hours: int
    willpower: int


def reach(play: Hunting) -> dict[int, Toll]:
    """The spaces that he can get to today, his own included. Overtime may not take his last Willpower."""
    hunt, tolls = play.state, {}
    hours_left = play.content.base.costs[hunt.orfen.hour :]
    for space, steps in distances(play.content.board, hunt.space).items():
        hours = max(0, steps - hunt.journey.free_steps)
        overtime = sum(hours_left[:hours])
        if hours <= len(hours_left) and overtime < hunt.orfen.willpower:
            tolls[space] = Toll(hours, overtime)
    return tolls


def go(play: Hunting, end: int) -> None:
    hero, journey, start = play.state.orfen, play.state.journey, play.state.space
    toll = reach(play)[end]
    journey.arriving = True
    if end == start:
        return
    journey.space, journey.free_steps = end, 0
    hero.hour += toll.hours
    play.order(msg("Orfen {start}→{end}.", start=start, end=end), "walk", back=Shift("orfen", start, end))
    orfen.pay_overtime(play, toll.willpower)


def has_business(play: Hunting) -> bool:
    """Something follows from where he stands, or from what he has just picked up."""
    journey = play.state.journey
    if not play.state.is_followed:
        return False
    return journey.arriving or journey.attacking or items.has_one_to_turn(play) or fog.may_scout(play)


def meets_the_king(play: Hunting) -> bool:
    hunt = play.state
    return hunt.journey.arriving and hunt.space == hunt.chase.king and ending.has_enough_trolls(play)


def enters_fog(play: Hunting) -> bool:
    return play.state.journey.arriving and fog.lies_on(play, play.state.space)


def next_fog(play: Hunting) -> int | None:
    """The space whose tile is to be turned next, by his arrival or by the telescope."""
    if enters_fog(play):
        return play.state.space
    return next(iter(fog.to_scout(play)), None)


def doubts_the_fog(play: Hunting) -> bool:
    space = next_fog(play)
    return space is not None and fog.is_in_doubt(play, space)


def has_no_doubt(play: Hunting) -> bool:
    return not doubts_the_fog(play)


def clear_the_fog(play: Hunting) -> None:
    space = next_fog(play)
    assert space is not None
    fog.clear(play, space)


def finds_a_star(play: Hunting) -> bool:
    return play.state.journey.arriving and play.state.space in play.state.clues


def read_the_clue(play: Hunting) -> None:
    cards.read_clue(play, play.state.space)


def is_arriving(play: Hunting) -> bool:
    return play.state.journey.arriving


def look_around(play: Hunting) -> None:
    hunt, base = play.state, play.content.base
    hunt.journey.arriving = False
    if at_a_full_well(play) and hunt.orfen.willpower + base.well <= base.most_willpower:
        drink(play)
    if hunt.space not in hunt.journey.unsure:
        items.take_what_fits(play)


def at_a_full_well(play: Hunting) -> bool:
    space = play.state.space
    return space in play.content.board.wells and space not in play.state.journey.dry


def drink(play: Hunting) -> None:
    journey = play.state.journey
    journey.dry = sorted([*journey.dry, play.state.space])
    play.say(msg("He drinks at the well."), "well")
    orfen.gain(play, willpower=play.content.base.well)


def rest(play: Hunting) -> None:
    play.state.journey.arriving = play.state.journey.attacking = False


def join_the_king(play: Hunting) -> None:
    rest(play)
    ending.join_king(play)
