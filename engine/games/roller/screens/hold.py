"""Holding some dice, and rolling the rest."""

from collections.abc import Iterable

from engine.codes import BESIDE_NUMBERS, number_code
from engine.core.answers import Act
from engine.dice.pools import falls
from engine.games.roller.rules.dice import chain_labels, chain_numbers, held_dice
from engine.games.roller.screens.codes import DOZEN, packed_ahead, pick_number
from engine.games.roller.screens.roll import drawn_roll
from engine.games.roller.state import RollerPlay
from engine.text import Message, msg, plural
from engine.view import Choice, Text, View, opens


def hold_screen(play: RollerPlay, held: frozenset[int]) -> View:
    """Each die is held or freed under the code of its place. Nothing is a step until the rest is rolled."""
    state, handfuls = play.state, _handfuls(play)
    if len(handfuls) > DOZEN:
        return _hold_the_high_ones(play)
    choices = []
    if rest := state.pool.size - len(held):
        label = plural("Roll {count} die", "Roll {count} dice", rest)
        choices.append(Choice(label, _rolls_the_rest(held), code=BESIDE_NUMBERS[0]))
    for place, (shown, chains) in enumerate(handfuls, 1):
        if chains <= held:
            label, after = plural("Free the {die}", "Free {count} × {die}", len(chains), die=shown), held - chains
        else:
            label, after = plural("Hold the {die}", "Hold {count} × {die}", len(chains), die=shown), held | chains
        choices.append(opens(label, hold_screen, play, after, code=number_code(place)))
    so_far = msg("Held: {dice}.", dice=held_dice(state, sorted(held))) if held else msg("No die is held.")
    blocks = (Text(so_far, "bold", aside=True), packed_ahead(choices), drawn_roll(play))
    return View(msg("Hold"), blocks, entry=True)


def _rolls_the_rest(held: Iterable[int]) -> Act:
    return Act("roll_the_rest", (tuple(sorted(held)),))


def _handfuls(play: RollerPlay) -> list[tuple[Message, set[int]]]:
    """The chains that are held as one, after what they show. Past a dozen dice, those that show the same."""
    state, names = play.state, play.content.dice_names
    shown = chain_labels(state)
    if len(state.pool.dice) > 1:
        for fall in falls(state.pool, []):
            shown[fall.chain] = msg("{die}: {face}", die=names.die(state.die(fall.kind).name), face=shown[fall.chain])
    if len(shown) <= DOZEN:
        return [(label, {chain}) for chain, label in enumerate(shown)]
    alike: dict[Message, set[int]] = {}
    for chain, label in enumerate(shown):
        alike.setdefault(label, set()).add(chain)
    return list(alike.items())


def _hold_the_high_ones(play: RollerPlay) -> View:
    """For more unlike dice than a page has codes."""
    numbers = chain_numbers(play.state)

    def from_on(least: int) -> Act:
        return _rolls_the_rest(chain for chain, number in enumerate(numbers) if number >= least)

    return pick_number(msg("Hold"), msg("Hold this or more, and roll the rest:"), sorted(set(numbers)), from_on)
