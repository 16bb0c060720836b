"""Figures whose position is rolled, in the set-up and later."""

from engine.game import Chance
from engine.games.schwarze_kogge import white
from engine.games.schwarze_kogge.voyage import Sailing


def line_up(play: Sailing, *figures: str) -> None:
    play.state.waiting += figures
    if "places" not in play.state.by_hand:
        white.die(play)  # A box that lacks it is asked now, so that the device can go on to roll.


def position(play: Sailing) -> Chance:
    return white.roll(play, f"2 white dice for the {play.state.waiting[0]}", "places", 2 - len(play.state.dice))


def can_place(play: Sailing) -> bool:
    """Real dice are not asked for: the device has no map of the North to look them up in."""
    voyage = play.state
    return bool(voyage.waiting) and (len(voyage.dice) == 2 or "places" in voyage.by_hand)


def place(play: Sailing) -> None:
    voyage = play.state
    figure, dice, voyage.dice = voyage.waiting.pop(0), voyage.dice, []
    errand = white.position(play, figure, dice)
    if voyage.rested:
        play.say(errand, "narrator", urgent=True)
    else:
        voyage.placed.append((figure, dice))


def all_placed(play: Sailing) -> bool:
    return not play.state.waiting
