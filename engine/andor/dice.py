"""Andor's dice, and the three ways in which a throw counts."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Literal, NamedTuple

from engine.andor.base_game import BaseGame
from engine.core.answers import Act
from engine.core.game import Chance
from engine.dice.odds import odds
from engine.dice.pools import Die, Face, Pool, Score, numbered, tally
from engine.dice.rolls import drawn, roll
from engine.dice.ways import Ways
from engine.text import Message, msg, verbatim
from engine.view import Dice

Counting = Literal["best", "group", "last"]  # a Hero's best die, equal dice added up, or an archer's last die
RED, HERO = (Die(name, numbered(6).faces) for name in ("red", "Hero"))


def die_of(name: str, faces: Iterable[int]) -> Die:
    return Die(name, tuple(Face(number) for number in faces))


def heros_die(base: BaseGame, *, black: bool) -> Die:
    return die_of("black", base.black_die) if black else HERO


def _lands(face: Face) -> Act:
    return Act("die", (face.value,))


def next_die(die: Die, order: Message, stream: str, alike: int = 1) -> Chance:
    return roll(die, order, _lands, stream, alike)


class Throw(NamedTuple):
    die: Die
    number: int
    counting: Counting

    @property
    def cases(self) -> int:
        cases: int = len(self.die.faces) ** self.number
        return cases


def counted_dice(counting: Counting, rolled: Sequence[int]) -> list[bool]:
    if counting == "last" or not rolled:
        return [n == len(rolled) - 1 for n in range(len(rolled))]
    return tally(Pool((), score=Score(counting)), [(HERO, Face(value)) for value in rolled]).counts


def score(counting: Counting, rolled: Sequence[int]) -> int:
    return sum(value for value, counts in zip(rolled, counted_dice(counting, rolled), strict=True) if counts)


def working(counting: Counting, rolled: Sequence[int]) -> Message:
    """The dice's share of a sum: "5 die", or "3×4 dice"."""
    alike, points = sum(counted_dice(counting, rolled)), score(counting, rolled)
    if alike > 1:
        return msg("{alike}×{points} dice", alike=alike, points=points // alike)
    return msg("{points} die", points=points)


def picture(dice: Iterable[Die], counting: Counting, rolled: Sequence[int], total: int) -> Dice:
    faces = (
        drawn(die, Face(value), counts=counts)
        for die, value, counts in zip(dice, rolled, counted_dice(counting, rolled), strict=False)
    )
    return Dice(tuple(faces), verbatim(total))


@lru_cache(maxsize=32)
def scores(throw: Throw) -> Ways:
    """In how many of its cases a throw gives each score. An archer's depends on when he stops."""
    assert throw.counting != "last"
    chances = odds(Pool(((throw.die, throw.number),), score=Score(throw.counting)))
    return {points: throw.cases // chance.denominator * chance.numerator for points, chance in chances.items()}
