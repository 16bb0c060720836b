"""A battle of several rounds, and the exact chance of winning it.

Each side adds its throw to its strength, and the lower total loses the difference in Willpower.
"""

from collections import defaultdict
from fractions import Fraction
from functools import cache, lru_cache
from math import lcm
from operator import mul
from typing import NamedTuple

from engine.andor.dice import Throw, die_of, scores
from engine.odds import Ways

Costs = tuple[int, ...]  # the rounds left, each as the Willpower that its hour costs


class Side(NamedTuple):
    strength: int
    throws: tuple[tuple[int, Throw], ...]  # each from this much Willpower up, lowest first

    def throw(self, willpower: int) -> Throw:
        return next(throw for least, throw in reversed(self.throws) if willpower >= least)


class Standing(NamedTuple):
    willpower: int
    foe: int  # the creature's Willpower
    costs: Costs
    shields: int = 0  # how many more losses the Hero may cancel


def fixed(points: int) -> Throw:
    """A throw that already lies on the table."""
    return Throw(die_of("kept", [points]), 1, "best")


class Battle:
    """Works back from the last round. The Hero raises his shield, and stops rolling his bow's dice, when it pays.

    Chances are whole numbers out of `unit` to the power of the rounds left, so nothing is divided until the end.
    """

    def __init__(self, hero: Side, creature: Side, most_foe: int) -> None:
        self.hero, self.creature = hero, creature
        self._answers = [creature.throw(foe) for foe in range(most_foe + 1)]
        self._unit = lcm(*(ours.cases * theirs.cases for _, ours in hero.throws for _, theirs in creature.throws))
        # These live and die with the battle, and what one round has worked out serves all later ones.
        self._wins = cache(self._count_wins)
        self._weights = cache(self._weigh)
        self._margins = cache(self._count_margins)

    def chance(self, standing: Standing) -> Fraction:
        """Between two rounds."""
        willpower, foe, costs, shields = standing
        return Fraction(self._wins(costs, shields, willpower)[foe], self._unit ** len(costs))

    def chance_with(self, throw: Throw, standing: Standing) -> Fraction:
        """Within a round that is paid for, and that `standing.costs` leaves out."""
        willpower, foe, costs, shields = standing
        return Fraction(self._round(throw, costs, shields, willpower)[foe], self._unit ** (len(costs) + 1))

    def _count_wins(self, costs: Costs, shields: int, willpower: int) -> list[int]:
        """For each Willpower of the creature."""
        if not costs or willpower <= costs[0]:
            return [self._unit ** len(costs)] + [0] * (len(self._answers) - 1)
        willpower -= costs[0]
        return self._round(self.hero.throw(willpower), costs[1:], shields, willpower)

    def _round(self, throw: Throw, later: Costs, shields: int, willpower: int) -> list[int]:
        hurt = [self._wins(later, shields, left) for left in range(willpower)]
        unhurt = self._wins(later, shields, willpower)
        if shields:
            shielded = self._wins(later, shields - 1, willpower)
            hurt = [list(map(max, row, shielded)) for row in hurt]
        # For each Willpower of the creature, what follows each margin: from the Hero's fall up to the creature's.
        sequels = [(*losses, *unhurt[foe::-1]) for foe, losses in enumerate(zip(*hurt, strict=True))]
        if throw.counting == "last":
            wins = self._archer(throw, willpower, sequels)
        else:
            wins = self._expected(throw, willpower, sequels)
        return [unhurt[0] * self._unit, *wins[1:]]

    def _expected(self, throw: Throw, willpower: int, sequels: list[tuple[int, ...]]) -> list[int]:
        weights = self._weights(throw, willpower)
        return [sum(map(mul, ways, sequel)) for ways, sequel in zip(weights, sequels, strict=True)]

    def _archer(self, throw: Throw, willpower: int, sequels: list[tuple[int, ...]]) -> list[int]:
        """He keeps a die if it is worth more than the dice that he has yet to roll."""
        kept = [self._expected(fixed(face.value), willpower, sequels) for face in throw.die.faces]
        wins = []
        for faces in zip(*kept, strict=True):
            rolling_on = 0
            for _ in range(throw.number):
                rolling_on = sum(max(face, rolling_on) for face in faces) // len(faces)  # `unit` makes this exact
            wins.append(rolling_on)
        return wins

    def _weigh(self, throw: Throw, willpower: int) -> list[list[int]]:
        """The ways of each margin, in step with the sequels. All that fell a side count as one."""
        weights = []
        for foe, answer in enumerate(self._answers):
            ways = [0] * (willpower + 1 + foe)
            for margin, count in self._margins(throw, answer).items():
                ways[0 if margin < -willpower else -1 if margin > foe else willpower + margin] += count
            weights.append(ways)
        return weights

    def _count_margins(self, throw: Throw, answer: Throw) -> Ways:
        lead, scale = self.hero.strength - self.creature.strength, self._unit // (throw.cases * answer.cases)
        margins: Ways = defaultdict(int)
        answers = scores(answer).items()
        for ours, our_ways in scores(throw).items():
            for theirs, their_ways in answers:
                margins[lead + ours - theirs] += our_ways * their_ways * scale
        return margins


battle = lru_cache(maxsize=2)(Battle)
