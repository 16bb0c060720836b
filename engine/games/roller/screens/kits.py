"""A kit's screen, where one code draws from a pile, rolls a pool or takes a counter in hand."""

from collections.abc import Iterable, Iterator, Sequence

from msgspec.structs import replace

from engine.core.answers import Act, act
from engine.counters import screens as counters
from engine.counters.screens import ON_A_PAGE, place_code
from engine.counters.state import Path
from engine.games.roller.content import kit_name, made_on_buttons
from engine.games.roller.recipes import kit_plans
from engine.games.roller.rules.draws import drawable
from engine.games.roller.rules.kits import piles_of_the_kit
from engine.games.roller.rules.piles import all_recipes, left
from engine.games.roller.screens.kit_parts import pool_name, rolls_named_pool
from engine.games.roller.screens.kit_setup import set_up_kit
from engine.games.roller.screens.piles import END_ROUND, can_draw_two, draw_number
from engine.games.roller.screens.roll import drawn_roll
from engine.games.roller.screens.shelf import DECKS
from engine.games.roller.state import RollerPlay, RollerState
from engine.text import NOTHING, Message, listed, msg
from engine.view import Block, Choice, Text, View, all_ahead, menu, opens


def counters_path(state: RollerState) -> Path:
    return "kits", state.kit_id, "counters"


def _put_down(state: RollerState) -> Choice:
    return counters.put_down(counters_path(state), msg("Done"))


def kit_choices(play: RollerPlay) -> list[Choice]:
    state, kit = play.state, play.state.kit
    if kit.counters.held:
        return [*counters.counter_choices(kit_name(state.kit_id), kit.counters, counters_path(state)), _put_down(state)]
    parts = [replace(choice, code=place_code(place)) for place, choice in enumerate(_parts(play))]
    piles = [pile for pile, _ in piles_of_the_kit(state, all_recipes(play)).values()]
    commands = []
    if any(map(can_draw_two, piles)):
        commands.append(replace(opens(msg("Draw two"), _draw_two, play, code="CCA"), brief=msg("Two")))
    commands.append(opens(msg("Open"), _open, play, code="CCB"))
    if kit.plan.round_counter or any(pile.rules.reshuffle_after for pile in piles):
        commands.append(END_ROUND)
    if not parts:
        commands.insert(0, opens(msg("Fill this kit"), set_up_kit, play, code="A"))
    return parts[:ON_A_PAGE] + commands + parts[ON_A_PAGE:]


def _parts(play: RollerPlay) -> Iterator[Choice]:
    state = play.state
    for pile_id, (pile, fresh) in piles_of_the_kit(state, all_recipes(play)).items():
        name = play.content.pile_names(pile_id).pile
        label = msg("{pile} ({count})", pile=name, count=left(pile).total())
        yield act(label, "draw_from" if drawable(pile) else "visit_pile", pile_id, fresh, record=name)
    for pool in state.kit.plan.pools:
        yield Choice(pool_name(play, pool), rolls_named_pool(play, pool))
    for counter in state.kit.counters.counters.values():
        yield counters.pick_up(counters_path(state), counter)


def _draw_two(play: RollerPlay) -> View:
    choices = (
        opens(msg("Better of two"), _pick_pile_for_two, play, "better", code="BBA"),
        opens(msg("Worse of two"), _pick_pile_for_two, play, "worse", code="BBB"),
    )
    return all_ahead(menu(msg("Draw two"), choices))


def _pick_pile_for_two(play: RollerPlay, keep: str) -> View:
    choices = []
    for place, (pile_id, (pile, fresh)) in enumerate(piles_of_the_kit(play.state, all_recipes(play)).items()):
        if can_draw_two(pile):
            name = play.content.pile_names(pile_id).pile
            choices.append(act(name, "draw_from", pile_id, fresh, 2, keep, code=place_code(place)))
    return all_ahead(menu(msg("Better of two") if keep == "better" else msg("Worse of two"), choices))


def _open(play: RollerPlay) -> View:
    piles = []
    for place, (pile_id, (_, fresh)) in enumerate(piles_of_the_kit(play.state, all_recipes(play)).items()):
        piles.append(act(play.content.pile_names(pile_id).pile, "visit_pile", pile_id, fresh, code=place_code(place)))
    others = [
        act(msg("Dice"), "visit_dice", code="CCA"),
        opens(msg("Set-up of the kit"), set_up_kit, play, code="CCB"),
        act(msg("Leave the kit"), "leave_kit", code="CCC"),
    ]
    return all_ahead(menu(msg("Open"), piles[:ON_A_PAGE] + others + piles[ON_A_PAGE:]))


def leading_back_to_the_kit(play: RollerPlay, choices: Iterable[Choice]) -> Iterator[Choice]:
    """At one of a kit's piles, or its dice, the kit takes the place of the list of decks."""
    kit_id = play.state.kit_id
    for choice in choices:
        if choice.code == DECKS:
            yield Choice(
                msg("The kit"), Act("open_kit", (kit_id, kit_plans(play.numbers.known).get(kit_id))), code=DECKS
            )
        else:
            yield choice


def kit_screen(play: RollerPlay, news: Sequence[Block], question: Sequence[Block]) -> View:
    state, kit = play.state, play.state.kit
    title = kit_name(state.kit_id)
    if kit.counters.held:
        return counters.counter_screen(title, kit.counters, counters_path(state), play.notes, _put_down(state))
    remarks = [Text(remark, "small") for remark in _remarks(play) if remark]
    if len(state.rolled) > 1 and any(note.rule == "roll" for note in play.notes):
        question = (*question, drawn_roll(play))
    status = NOTHING if state.open_pile is None else draw_number(state.pile)
    return View(title, (*news, *question, *remarks), status=status)


def _remarks(play: RollerPlay) -> Iterator[Message]:
    state, kit = play.state, play.state.kit
    yield counters.at_limits(kit.counters, play.notes)
    due = [pile_id for pile_id in kit.plan.piles if pile_id in state.piles and state.piles[pile_id].reshuffle_due]
    if due:
        names = listed(play.content.pile_names(pile_id).pile for pile_id in due)
        yield msg("To reshuffle at the round's end: {piles}.", piles=names)
    if not made_on_buttons(state.kit_id) and not kit.edited:
        plan = kit_plans(play.numbers.known).get(state.kit_id)
        if plan is None:
            yield msg("No longer in our box.")
        elif plan != kit.plan:
            yield msg("Our box now lists other parts: see Open, Set-up.")
