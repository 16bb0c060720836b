"""Dice, pools of them, and what a roll scores."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from typing import Literal, NamedTuple

from msgspec import Struct

MOST_DICE, MOST_FACES = 40, 100
MOST_GROUP_DICE, MOST_GROUP_FACES = 20, 20
LONGEST_ROLL = 200  # dice: a chain of added dice has to end somewhere


class DiceError(ValueError):
    """The message names the cause and the cure."""


class Face(Struct, frozen=True, array_like=True):
    number: int | None
    symbols: tuple[str, ...] = ()

    @property
    def value(self) -> int:
        return self.number or 0

    def __str__(self) -> str:
        return " ".join((*[str(self.number)] * (self.number is not None), *self.symbols))


class Die(Struct, frozen=True):
    name: str
    faces: tuple[Face, ...]
    worth: int = 1  # what each pip counts, as for the tens of a position roll

    @property
    def top(self) -> int:
        return max(face.value for face in self.faces)

    @property
    def weights(self) -> Counter[Face]:
        return Counter(self.faces)

    def adds_a_die(self, face: Face) -> bool:
        return 0 < face.value == self.top


class Score(Struct, frozen=True):
    kind: Literal["sum", "best", "group", "hits", "count"] = "sum"
    target: int = 0
    symbols: tuple[str, ...] = ()

    def __str__(self) -> str:
        return {"hits": f"hits:{self.target}", "count": f"count:{'+'.join(self.symbols)}"}.get(self.kind, self.kind)

    def points(self, die: Die, face: Face) -> int:
        """What one die brings."""
        if self.kind == "hits":
            return int(face.number is not None and face.number * die.worth >= self.target)
        if self.kind == "count":
            return sum(symbol in self.symbols for symbol in face.symbols)
        return face.value * die.worth


SUM = Score()


class Pool(Struct, frozen=True):
    dice: tuple[tuple[Die, int], ...]  # each with its count
    bonus: int = 0
    score: Score = SUM
    exploding: bool = False  # a die on its highest face adds another

    @property
    def size(self) -> int:
        return sum(count for _, count in self.dice)

    @property
    def symbols(self) -> list[str]:
        return list(dict.fromkeys(symbol for die, _ in self.dice for face in die.faces for symbol in face.symbols))

    def __str__(self) -> str:
        bang = "!" * self.exploding
        terms = (f"{n}{'' if die == numbered(len(die.faces)) else ' '}{die.name}{bang}" for die, n in self.dice)
        return " + ".join(terms) + (f"{self.bonus:+}" if self.bonus else "")


@lru_cache(maxsize=16)
def numbered(sides: int) -> Die:
    return Die(f"d{sides}", tuple(Face(number) for number in range(1, sides + 1)))


class Tally(NamedTuple):
    total: int
    counts: list[bool]  # for each die, whether it is part of the total
    working: str


def group_value(number: int, count: int) -> int:
    """Equal dice add up, unless that makes them worse."""
    return number * count if number > 0 else number


def tally(pool: Pool, roll: Sequence[tuple[Die, Face]]) -> Tally:
    score = pool.score
    points = [score.points(die, face) for die, face in roll]
    if score.kind == "best":
        counts = [index == points.index(max(points)) for index in range(len(points))]
    elif score.kind == "group":
        number, _ = max(Counter(points).items(), key=lambda group: group_value(*group))
        counts = [p == number and (number > 0 or i == points.index(number)) for i, p in enumerate(points)]
    else:
        counts = [score.kind == "sum" or p > 0 for p in points]
    terms = [p for p, counted in zip(points, counts, strict=True) if counted]
    total = sum(terms)
    names = {
        "best": "best die",
        "group": "best group",
        "hits": f"dice at {score.target} or more",
        "count": " or ".join(score.symbols),
    }
    sums = [str(term) for term in (terms if score.kind in ("sum", "group") else [total])]
    sums += [str(pool.bonus)] * bool(pool.bonus)
    working = " + ".join(sums).replace("+ -", "− ") + f" = {total + pool.bonus}" * (len(sums) > 1)
    return Tally(total + pool.bonus, counts, f"{names[score.kind]}: {working}" if score.kind in names else working)
