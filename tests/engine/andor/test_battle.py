"""The battle's odds against icepool, and against a plain search of every case."""

from fractions import Fraction
from functools import cache
from itertools import product

import icepool
import pytest

from engine.andor.battle import Battle, Side, Standing, fixed
from engine.andor.dice import HERO, RED, Throw, die_of, score, scores, working
from tests.engine.andor import troll_fight

BLACK = die_of("black", [6, 6, 8, 10, 10, 12])


def test_a_whole_troll_fight_agrees_with_icepool():
    chance = troll_fight.ours()
    assert isinstance(chance, Fraction) and Fraction(1, 4) < chance < Fraction(3, 4)
    assert chance == troll_fight.with_icepool()


@pytest.mark.parametrize("count", range(1, 8))
def test_equal_dice_agree_with_icepool(count):
    expected = troll_fight.equal_dice(count)
    assert icepool.Die(scores(Throw(RED, count, "group"))).equals(expected, simplify=True)
    assert sum(scores(Throw(RED, count, "group")).values()) == 6**count


@pytest.mark.parametrize(
    ("counting", "dice", "points", "said"),
    [
        ("group", [3, 3, 3, 5, 6], 9, "3×3 dice"),
        ("group", [2, 2, 5], 5, "5 die"),
        ("group", [2, 2, 2, 4, 4], 8, "2×4 dice"),
        ("best", [4, 4, 1], 4, "4 die"),
        ("last", [5, 2], 2, "2 die"),
    ],
)
def test_what_a_throw_counts(counting, dice, points, said):
    assert (score(counting, dice), working(counting, dice)) == (points, said)


def searched(hero, creature):
    """The rules, followed die by die, with the better choice at every turn."""

    def mean(values):
        values = list(values)
        return Fraction(sum(values), len(values))

    @cache
    def results(throw):
        rolls = product([face.value for face in throw.die.faces], repeat=throw.number)
        return [max(die * (dice.count(die) if throw.counting == "group" else 1) for die in dice) for dice in rolls]

    @cache
    def between(willpower, foe, costs, shields):
        if foe <= 0:
            return 1
        if not costs or willpower - costs[0] <= 0:
            return 0
        willpower -= costs[0]
        throw, rest = hero.throw(willpower), (willpower, foe, costs[1:], shields)
        if throw.counting == "last":
            return archer(throw.number, *rest)
        return mean(answered(points, *rest) for points in results(throw))

    def archer(dice, *rest):
        rolling_on = archer(dice - 1, *rest) if dice > 1 else 0
        return mean(max(answered(die, *rest), rolling_on) for die in range(1, 7))

    @cache
    def answered(points, willpower, foe, costs, shields):
        def after(lead):
            if lead >= 0:
                return between(willpower, foe - lead, costs, shields)
            shielded = between(willpower, foe, costs, shields - 1) if shields else 0
            return max(between(willpower + lead, foe, costs, shields), shielded)

        return mean(after(hero.strength + points - creature.strength - n) for n in results(creature.throw(foe)))

    return between, answered


@pytest.mark.parametrize("shields", [0, 2])
@pytest.mark.parametrize(("die", "counting"), [(HERO, "best"), (HERO, "group"), (HERO, "last"), (BLACK, "best")])
def test_overtime_shield_helm_bow_and_black_die_agree_with_a_search(die, counting, shields):
    hero = Side(6, ((0, Throw(die, 1, counting)), (7, Throw(die, 3, counting))))
    creature = Side(6, ((0, Throw(RED, 1, "group")), (4, Throw(RED, 2, "group"))))
    between, answered = searched(hero, creature)
    battle, standing = Battle(hero, creature, 6), Standing(8, 6, (0, 2, 2), shields)
    assert 0 < battle.chance(standing) == between(*standing) < 1
    assert battle.chance_with(fixed(4), standing) == answered(4, *standing)


def test_overtime_cannot_take_the_last_willpower():
    battle = Battle(Side(30, ((0, Throw(HERO, 1, "best")),)), Side(2, ((0, Throw(RED, 2, "group")),)), 4)
    assert [battle.chance(Standing(willpower, 4, (2,))) for willpower in (2, 3)] == [0, 1]
    assert battle.chance(Standing(20, 4, ())) == 0
