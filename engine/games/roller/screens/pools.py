"""The menus that pick a pool of dice, and the answers that take one."""

from collections.abc import Callable
from functools import partial

from engine.codes import number_code
from engine.core.answers import Act
from engine.dice import changes
from engine.dice.notation import Named
from engine.dice.odds import MOST_BRACKETS, MOST_DIGITS, MOST_KEEP_WORK, Limit, broken_limit
from engine.dice.pools import (
    FATE,
    MOST_DICE,
    MOST_FACES,
    MOST_GROUP_DICE,
    MOST_GROUP_FACES,
    Pool,
    numbered,
)
from engine.games.roller.dice_content import named_dice
from engine.games.roller.screens.codes import OTHER_FACES, die_code
from engine.games.roller.state import RollerPlay
from engine.text import Message, msg
from engine.view import Choice, Opens, Text, View, all_ahead, menu, number, number_menu, opens, with_choices

USUAL_SIDES = (4, 6, 8, 10, 12, 20, 100)
USUAL_COUNTS, LARGER_COUNTS = range(1, 9), range(9, MOST_DICE + 1)
REFUSALS = {
    Limit.SIZE: msg("That is too many; the limit is {dice} dice of {faces} faces.", dice=MOST_DICE, faces=MOST_FACES),
    Limit.GROUP_SIZE: msg(
        "That is too many; the limit for group is {dice} dice of {faces} faces.",
        dice=MOST_GROUP_DICE,
        faces=MOST_GROUP_FACES,
    ),
    Limit.EXPLODING_GROUP: msg("Dice that add a die cannot be scored as a group; choose another score."),
    Limit.GROUP_WORK: msg("These custom dice are too many and too unlike to score as a group; use fewer."),
    Limit.SCORE: msg("That score does not go with keeping, counting, taking away or multiplying dice; choose the sum."),
    Limit.KEEP_COUNT: msg("That keeps no die, or more dice than are rolled."),
    Limit.KEEP_SIZE: msg(
        "That is too many; to keep or drop, the limit for dice times faces is {most}.", most=MOST_KEEP_WORK
    ),
    Limit.EXPLODING_KEEP: msg("Dice that add a die cannot be kept or dropped; try the score Best die."),
    Limit.ENDLESS: msg("That rerolls every face, and would never end."),
    Limit.BRACKETS: msg("The limit for brackets is {most} deep.", most=MOST_BRACKETS),
    Limit.DIGITS: msg("That could come to more than {most} digits, which is the limit.", most=MOST_DIGITS),
    Limit.WORK: msg("The odds of that are past the limit; use fewer or smaller dice."),
}


Picked = Callable[[Named, int], Act | Opens]  # the answer for so many of these dice


def rolls_pool(pool: Pool) -> Act | Opens:
    return _refusal(pool) or Act("roll", (pool,))


def takes_pool(pool: Pool) -> Act | Opens:
    return _refusal(pool) or Act("take_pool", (pool,))


def takes_rival(pool: Pool) -> Act | Opens:
    return _refusal(pool) or Act("take_rival", (pool,))


def _refusal(pool: Pool) -> Opens | None:
    """A pool past the limits leads to the reason."""
    if limit := broken_limit(pool):
        return Opens(View, (msg("Not possible"), (Text(REFUSALS[limit]),)))
    return None


def pick_new_dice(play: RollerPlay, title: Message, answer: Callable[[Pool], Act | Opens]) -> View:
    def picked(named: Named, count: int) -> Act | Opens:
        pool = Pool(tuple([(die, count) for die in named.dice]), score=named.score)
        if broken_limit(pool):
            pool = Pool(pool.dice)  # Too many for their usual score may still be summed.
        return answer(pool)

    return _pick_dice(play, title, picked)


def pick_more_dice(play: RollerPlay, pool: Pool, sign: int) -> View:
    def picked(named: Named, count: int) -> Act | Opens:
        return takes_pool(changes.with_dice(pool, [(die, count) for die in named.dice], sign))

    return _pick_dice(play, msg("Add dice") if sign > 0 else msg("Minus dice"), picked)


def _pick_dice(play: RollerPlay, title: Message, picked: Picked) -> View:
    choices = [_offer(title, picked, _ordinary(sides), die_code(play, f"d{sides}")) for sides in USUAL_SIDES]
    choices.append(opens(msg("Other faces"), _other_faces, title, picked, code=OTHER_FACES))
    for name, named in named_dice(play.content, play.numbers.known).items():
        choices.append(_offer(title, picked, named, die_code(play, name)))
    return all_ahead(menu(title, choices))


def _other_faces(title: Message, picked: Picked) -> View:
    def how_many(sides: int) -> Opens:
        return Opens(_how_many, (title, picked, _ordinary(sides)))

    fate = _offer(title, picked, Named(msg("Fate"), (FATE,)), "CCC")
    numbers = number_menu(title, msg("How many faces?"), range(2, MOST_FACES + 1), how_many)
    return with_choices(numbers, lambda choices: (*choices, fate))


def _ordinary(sides: int) -> Named:
    return Named(msg("d{sides}", sides=sides), (numbered(sides),))


def _offer(title: Message, picked: Picked, named: Named, code: str) -> Choice:
    if len(named.dice) > 1:
        return Choice(named.title, picked(named, 1), code=code)
    return opens(named.title, _how_many, title, picked, named, code=code)


def _how_many(title: Message, picked: Picked, named: Named) -> View:
    prompt, answer = msg("How many {die} dice?", die=named.title), partial(picked, named)
    choices = [number(count, answer(count)) for count in USUAL_COUNTS]
    more, code = msg("{count} or more", count=LARGER_COUNTS[0]), number_code(LARGER_COUNTS[0])
    choices.append(opens(more, number_menu, title, prompt, LARGER_COUNTS, answer, code=code))
    return all_ahead(menu(title, choices, prompt))
