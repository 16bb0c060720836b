"""The words and menus for what lies on a Hero board, whether the legend has one Hero or a party."""

from collections.abc import Callable, Sequence
from itertools import combinations

from engine.andor.codes import of_herbs
from engine.text import Message, listed, msg, plural
from engine.view import Choice, ahead, number

YES, NO = msg("yes"), msg("no")
SECOND_PAGE = 13  # the first number that shares its code with a lower one

Setter = Callable[[object, Message], object]  # from a new value and its words, to the answer that sets it


def marker_prompt(name: Message, now: int, most: int) -> Message:
    if most >= SECOND_PAGE:
        return msg("{name}, now {value}. {number} and up: hold C.", name=name, value=now, number=SECOND_PAGE)
    return msg("{name}, now {value}:", name=name, value=now)


def switch(name: Message, having: Setter, code: str, *, has_it: bool) -> Choice:
    if has_it:
        return Choice(msg("{name}: {value}", name=name, value=YES), having(False, NO), code=code)
    return Choice(msg("{name}: {value}", name=name, value=NO), having(True, YES), code=code)


def uses(left: int) -> Message:
    return plural("{count} use", "{count} uses", left) if left else NO


def choices_of_uses(most: int, having: Setter) -> list[Choice]:
    return [ahead(number(left, having(left, uses(left)), uses(left))) for left in range(most + 1)]


def herbs(held: Sequence[int]) -> Message:
    return listed(held) if held else NO


def handfuls(in_the_box: Sequence[int], most: int) -> list[tuple[int, ...]]:
    """Every way to hold up to so many of these herbs."""
    ways: list[tuple[int, ...]] = []
    for count in range(most + 1):
        ways += combinations(in_the_box, count)
    return list(dict.fromkeys(ways))


def choices_of_herbs(in_the_box: Sequence[int], most: int, having: Setter) -> list[Choice]:
    choices = []
    for held in handfuls(in_the_box, most):
        choices.append(Choice(herbs(held), having(list(held), herbs(held)), code=of_herbs(held), ahead=True))
    return choices
