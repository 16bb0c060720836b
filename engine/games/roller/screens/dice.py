"""The dice side: the last roll, its odds, and the rolls before it."""

from collections import Counter
from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from engine.codes import number_code
from engine.core.answers import Act
from engine.core.game import Chance
from engine.dice import rolls
from engine.dice.names import DiceNames, meeting
from engine.dice.pools import SUM, Face, Notation, falls, tally
from engine.games.roller.dice_state import PastRoll
from engine.games.roller.rules.dice import held_dice, lying_faces
from engine.games.roller.screens.change import change_pool
from engine.games.roller.screens.faces import face_choices
from engine.games.roller.screens.hold import hold_screen
from engine.games.roller.screens.odds import against_the_rival, odds_of_the_pool, pick_rival, pick_target
from engine.games.roller.screens.pools import pick_new_dice, rolls_pool
from engine.games.roller.screens.roll import drawn_roll
from engine.games.roller.screens.shelf import DECKS, pick_pile
from engine.games.roller.state import RollerPlay, RollerState
from engine.text import Message, either, joined, listed, msg, sentences, verbatim
from engine.view import Block, Choice, Choices, Text, View, all_ahead, menu, opens

FEW_DICE = 8  # more than these could push Roll again off a small panel's first page
EARLIER_ROLLS = 4  # beside the odds
LONGEST_NOTATION = 44  # in a summary, which is one line


def dice_choices(play: RollerPlay) -> Iterator[Choice]:
    state = play.state
    rolls_again = Act("roll_both") if state.rival else rolls_pool(state.pool)
    yield Choice(msg("Roll again") if state.rolled else msg("Roll"), rolls_again, code="A")
    yield opens(msg("Other dice"), pick_new_dice, play, msg("Other dice"), rolls_pool, code="B")
    yield opens(msg("Change"), change_pool, play, code="CA")
    yield opens(msg("Decks"), pick_pile, play, code=DECKS)
    if state.recent_pools:
        yield opens(msg("Recent"), _recent, play, code="CCA")
    yield opens(msg("Hold, odds"), _hold_and_odds, play, code="CCB")


def _hold_and_odds(play: RollerPlay) -> View:
    state, choices = play.state, []
    if state.rolled and state.pool.size > 1:
        choices.append(opens(msg("Hold some dice"), hold_screen, play, frozenset(state.held), code="A"))
    choices.append(opens(msg("Reach a number"), pick_target, play, code="B"))
    choices.append(opens(msg("Against other dice"), pick_rival, play, code="CA"))
    if state.rival:
        choices.append(Choice(msg("Swap sides"), Act("swap_sides"), code="CB"))
        choices.append(Choice(msg("End the contest"), Act("take_rival", (None,)), code="CC"))
    view = menu(play.content.dice_names.pool(state.pool.notation), choices)
    return replace(all_ahead(view), entry=True)


def next_die(play: RollerPlay) -> Chance:
    state = play.state
    kind = state.to_roll[0]
    alike = 0
    for other, lying in zip(state.to_roll, lying_faces(state), strict=True):
        if lying:
            continue
        if other != kind:
            break
        alike += 1
    die = state.die(kind)
    name = play.content.dice_names.die(die.name)
    modifiers = state.pool.modifiers_of(kind)
    if modifiers.once and all(fall.is_reroll for fall in falls(state.pool, state.roll)[len(state.rolled) :]):
        order = msg("Reroll {count} × {die}.", count=alike, die=name)
    elif any(other == kind for other, _ in state.rolled) and not state.held:
        order = msg("Roll {count} more × {die}.", count=alike, die=name)
    else:
        order = msg("Roll {count} × {die}.", count=alike, die=name)
    if modifiers.reroll and not modifiers.once:
        numbers = either([meeting(condition) for condition in modifiers.reroll])
        order = sentences((order, msg("Reroll every {numbers} first.", numbers=numbers)))
    if state.rival_falls:
        order = sentences((msg("The other side:"), order))
    return rolls.roll(die, order, _lands, "dice", alike, modifiers)


def _lands(face: Face) -> Act:
    return Act("land", (face,))


def real_dice_screen(play: RollerPlay, news: Sequence[Block], question: Chance) -> View:
    state, names = play.state, play.content.dice_names
    title = names.pool(state.pool.notation)
    kind = state.to_roll[0]
    possible = state.die(kind).possible(state.pool.modifiers_of(kind))
    faces = face_choices(title, question.prompt, possible, question.choices)
    blocks = list(news)
    if state.rolled and not state.held:
        fallen = listed(rolls.face_label(face) for _, face in state.roll)
        blocks.append(Text(msg("So far: {dice}", dice=fallen), aside=True))
    blocks += [Text(question.prompt, "bold"), faces]
    return View(title, tuple(blocks), status=names.scoring(state.pool), entry=bool(state.rolled))


def dice_screen(play: RollerPlay, news: Sequence[Block], question: Sequence[Block]) -> View:
    state, names = play.state, play.content.dice_names
    result = (*_result(play), *_contest(play))
    if len(state.rolled) <= FEW_DICE:
        blocks = (*news, *result, *question, *odds_of_the_pool(play), *_earlier_rolls(play))
    else:
        blocks = (*news, *question, *result, *odds_of_the_pool(play), *_earlier_rolls(play))
    return View(names.pool(state.pool.notation), blocks, status=names.scoring(state.pool))


def _result(play: RollerPlay) -> Iterator[Block]:
    pool, roll, names = play.state.pool, play.state.roll, play.content.dice_names
    if not roll:
        return
    scored = tally(pool, roll)
    symbols = [symbol for _, face in roll for symbol in face.symbols]
    yield drawn_roll(play)
    working = names.working(pool, scored)
    seen = []
    for symbol, count in Counter(symbols).items():
        seen.append(msg("{count} {symbol}", count=count, symbol=names.symbol(symbol)))
    if seen:
        working = msg("{working} ({symbols})", working=working, symbols=listed(seen))
    is_plain_sum = pool.score == SUM and pool.is_plain and not pool.bonus and not seen
    if not is_plain_sum or 1 < len(roll) <= FEW_DICE:  # Else it would only repeat the dice.
        yield Text(working, aside=True)
    if play.state.held:
        held = held_dice(play.state, play.state.held)
        yield Text(msg("Roll {number}, holding {dice}.", number=play.state.rerolls + 1, dice=held), aside=True)


def _contest(play: RollerPlay) -> Iterator[Block]:
    state, names, rival = play.state, play.content.dice_names, play.state.rival
    if not rival:
        return
    dice = names.pool(rival.pool.notation)
    if not rival.rolled:
        yield Text(msg("Against {dice}.", dice=dice), "bold", aside=True)
    else:
        theirs = tally(rival.pool, rival.roll)
        if state.rolled:
            yield Text(_verdict(tally(state.pool, state.roll).total, theirs.total), "bold")
        yield Text(msg("Against {dice}: {working}.", dice=dice, working=names.working(rival.pool, theirs)), aside=True)
    yield Text(against_the_rival(play, rival.pool), "small", aside=True)


def _verdict(ours: int, theirs: int) -> Message:
    if ours > theirs:
        return msg("Higher than their {total}, by {margin}.", total=theirs, margin=ours - theirs)
    if ours < theirs:
        return msg("Lower than their {total}, by {margin}.", total=theirs, margin=theirs - ours)
    return msg("Equal to their {total}.", total=theirs)


def _earlier_rolls(play: RollerPlay) -> Iterator[Block]:
    state = play.state
    earlier = state.recent_rolls[1:] if state.rolled else state.recent_rolls
    if earlier:
        present, names = state.pool.notation, play.content.dice_names
        shown = [_beside(present, roll, names) for roll in earlier[:EARLIER_ROLLS]]
        yield Text(msg("Before: {rolls}", rolls=joined(" · ", shown)), "legend")


def _beside(present: Notation, roll: PastRoll | str, names: DiceNames) -> Message:
    """A roll of the present dice needs only its total."""
    if isinstance(roll, str):  # Format 1 has the notation only as the start of its line.
        return verbatim(roll.removeprefix(f"{present}: "))
    return verbatim(roll.total) if roll.notation == present else _in_full(roll, names)


def _in_full(roll: PastRoll | str, names: DiceNames) -> Message:
    if isinstance(roll, str):
        return verbatim(roll)
    return msg("{dice}: {total}", dice=names.pool(roll.notation), total=roll.total)


def _recent(play: RollerPlay) -> View:
    names = play.content.dice_names
    choices = []
    for place, pool in enumerate(play.state.recent_pools, 1):
        label = msg("{dice}, {score}", dice=names.pool(pool.notation), score=names.scoring(pool))
        choices.append(Choice(label, rolls_pool(pool), code=number_code(place)))
    shown = joined(" · ", [_in_full(roll, names) for roll in play.state.recent_rolls])
    return View(msg("Recent"), (Choices(tuple(choices)), Text(msg("Last rolls: {rolls}", rolls=shown), "small")))


def dice_summary(state: RollerState, names: DiceNames) -> Message:
    notation = state.pool.notation
    if len(str(notation)) > LONGEST_NOTATION:
        return verbatim(str(notation)[:LONGEST_NOTATION])
    return names.pool(notation)
