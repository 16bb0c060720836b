"""The odds of a pool: by itself, of reaching a number, and against another."""

from collections.abc import Iterator
from fractions import Fraction

from engine.codes import number_code
from engine.dice.odds import contest, cut_off_note, percent, ways_of
from engine.dice.pools import Pool, tally
from engine.games.roller.screens.codes import pick_number
from engine.games.roller.screens.pools import pick_new_dice, takes_rival
from engine.games.roller.state import RollerPlay
from engine.text import Message, msg, sentences
from engine.view import Block, Choice, Histogram, Opens, Text, View, all_ahead, menu, opens


def exactly(chance: Fraction) -> Message:
    """With the fraction too, where that is short enough to read."""
    if 1 < chance.denominator < 10_000:
        return msg("{percent} ({fraction})", percent=percent(chance), fraction=str(chance))
    return percent(chance)


def odds_of_the_pool(play: RollerPlay) -> Iterator[Block]:
    state = play.state
    pool, ways = state.pool, ways_of(state.pool)
    cases = sum(ways.values())
    total = tally(pool, state.roll).total if state.rolled else None
    if len(set(ways.values())) > 1:  # Bars of one height tell nothing.
        yield Histogram(tuple((outcome, count / cases) for outcome, count in ways.items()), total)
    facts = [msg("With no die held:")] if state.held else []
    if total is not None:
        as_good = Fraction(sum(count for outcome, count in ways.items() if outcome >= total), cases)
        if as_good:
            facts.append(msg("{total} or more: {chance}.", total=total, chance=exactly(as_good)))
        else:
            facts.append(msg("{total} or more: beyond the cut-off.", total=total))
    average = sum(outcome * count for outcome, count in ways.items()) / cases
    whole, _, tenths = f"{average:z.1f}".partition(".")
    facts.append(msg("Average {whole}.{tenths}.", whole=whole, tenths=tenths))
    if pool.exploding:
        facts.append(cut_off_note(pool, play.content.dice_names))
    yield Text(sentences(facts), "small")


def against_the_rival(play: RollerPlay, rival: Pool) -> Message:
    names, chances = play.content.dice_names, contest(play.state.pool, rival)
    odds = msg(
        "Higher {higher}, equal {equal}, lower {lower}.",
        higher=percent(chances.higher),
        equal=percent(chances.equal),
        lower=percent(chances.lower),
    )
    return sentences((odds, cut_off_note(rival, names))) if rival.exploding else odds


def pick_target(play: RollerPlay) -> View:
    def chance(target: int) -> Opens:
        return Opens(_chance_of_reaching, (play, target))

    return pick_number(msg("Chance"), msg("Reach which number?"), list(ways_of(play.state.pool)), chance)


def _chance_of_reaching(play: RollerPlay, target: int) -> View:
    pool, names = play.state.pool, play.content.dice_names
    ways = ways_of(pool)
    cases = sum(ways.values())
    equal = Fraction(ways[target], cases)
    or_more = Fraction(sum(count for outcome, count in ways.items() if outcome >= target), cases)
    blocks = [
        Text(msg("{total} or more: {chance}.", total=target, chance=exactly(or_more)), "bold"),
        Text(msg("Exactly {total}: {chance}.", total=target, chance=exactly(equal))),
        Text(msg("{total} or less: {chance}.", total=target, chance=exactly(1 - or_more + equal))),
    ]
    if pool.exploding:
        blocks.append(Text(cut_off_note(pool, names), "small"))
    return View(names.pool(pool.notation), tuple(blocks), status=names.scoring(pool))


def pick_rival(play: RollerPlay) -> View:
    state, names, title = play.state, play.content.dice_names, msg("Against")
    choices = [
        opens(msg("New dice"), pick_new_dice, play, title, takes_rival, code="CCB"),
        Choice(msg("The same dice"), takes_rival(state.pool), code="CCC"),
    ]
    for place, pool in enumerate(state.recent_pools, 1):  # with the codes that they have under Recent
        if pool != state.pool:
            label = msg("{dice}, {score}", dice=names.pool(pool.notation), score=names.scoring(pool))
            choices.append(Choice(label, takes_rival(pool), code=number_code(place)))
    return all_ahead(menu(title, choices))
