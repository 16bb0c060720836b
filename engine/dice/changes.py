"""Making a pool, and changing one. Pools that roll and read alike come out equal."""

from collections import Counter
from collections.abc import Sequence

from msgspec.structs import replace

from engine.dice import formulas
from engine.dice.formulas import Formula, Kind, Product, Sum
from engine.dice.modifiers import PLAIN, Modifiers
from engine.dice.pools import Die, Pool, Score

Kinds = Sequence[tuple[Die, int]]


def made_of(pool: Pool, dice: Kinds, modifiers: Sequence[Modifiers], total: Formula | int) -> Pool:
    """The pool with these dice instead. `total` includes the bonus."""
    assert not isinstance(total, int)
    bonus = 0
    if isinstance(total, Sum):
        bonus, total = total.number, formulas.added(total.terms)
        assert not isinstance(total, int)
    formula = None if total in (Kind(0), formulas.all_added(len(dice))) else total
    if all(each == PLAIN for each in modifiers):
        modifiers = ()
    if formula is None and not modifiers:
        counts: Counter[Die] = Counter()
        for die, count in dice:
            counts[die] += count
        dice = list(counts.items())
    return replace(pool, dice=tuple(dice), bonus=bonus, modifiers=tuple(modifiers), formula=formula)


def _modifiers(pool: Pool) -> list[Modifiers]:
    return [pool.modifiers_of(kind) for kind in range(len(pool.dice))]


def _total(pool: Pool) -> Formula | int:
    return formulas.added([(1, pool.formula or formulas.all_added(len(pool.dice))), (1, pool.bonus)])


def with_modifiers(pool: Pool, kind: int, modifiers: Modifiers, count: int = 0) -> Pool:
    """With a `count`, the kind has so many dice too."""
    dice, all_modifiers = list(pool.dice), _modifiers(pool)
    die, present = dice[kind]
    dice[kind], all_modifiers[kind] = (die, count or present), modifiers
    return made_of(pool, dice, all_modifiers, _total(pool))


def with_dice(pool: Pool, more: Kinds, sign: int) -> Pool:
    """Dice to add or take away. They join like dice that are added or taken away already."""
    dice, modifiers, total = list(pool.dice), _modifiers(pool), _total(pool)
    terms = total.terms if isinstance(total, Sum) else ((1, total),)
    for die, count in more:
        for kind, (other, present) in enumerate(dice):
            if other == die and (sign, Kind(kind)) in terms:
                dice[kind] = (die, present + count)
                break
        else:
            total = formulas.added([(1, total), (sign, Kind(len(dice)))])
            dice.append((die, count))
            modifiers.append(PLAIN)
    return made_of(pool, dice, modifiers, total)


def one_fewer(pool: Pool, kind: int) -> Pool:
    """A keep or drop that no longer picks among the dice goes too."""
    (_, count), its = pool.dice[kind], pool.modifiers_of(kind)
    if count > 1:
        if its.keep and not 0 < its.keep.kept(count - 1) < count - 1:
            its = replace(its, keep=None)
        return with_modifiers(pool, kind, its, count - 1)
    dice, modifiers = list(pool.dice), _modifiers(pool)
    del dice[kind], modifiers[kind]
    rest = formulas.without(pool.formula or formulas.all_added(len(pool.dice)), kind)
    assert rest is not None
    return made_of(pool, dice, modifiers, formulas.added([(1, rest), (1, pool.bonus)]))


def times(pool: Pool, number: int) -> Pool:
    """The whole total times this number, in place of any that multiplied all of it before."""
    total = _total(pool)
    factors = total.factors if isinstance(total, Product) else (total,)
    return made_of(pool, pool.dice, _modifiers(pool), formulas.multiplied([*factors, number]))


def scored_by(pool: Pool, score: Score) -> Pool:
    """This takes the place of any count of successes."""
    modifiers = [replace(each, success=None) for each in pool.modifiers]
    return made_of(replace(pool, score=score), pool.dice, modifiers, _total(pool))


def made_plain(pool: Pool) -> Pool:
    """The same dice and bonus, all added up."""
    return made_of(pool, pool.dice, (), _total(replace(pool, formula=None)))
