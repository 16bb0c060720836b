"""Picking a deck, a bag or a kit, or making a new one."""

from collections.abc import Callable, Iterator

from engine.codes import BESIDE_NUMBERS, number_code
from engine.core.answers import Act, act
from engine.counters.screens import ON_A_PAGE
from engine.games.roller.content import kit_name, made_on_buttons, next_id
from engine.games.roller.recipes import Recipe, kit_plans
from engine.games.roller.rules.piles import all_recipes, left, piles_to_keep
from engine.games.roller.state import RollerPlay
from engine.text import Message, msg
from engine.view import Choice, View, all_ahead, menu, opens

DECKS = "CB"  # the same code among the dice and at a deck
KITS, NEW = BESIDE_NUMBERS
MOST_MADE = 24  # piles, and as many kits, that are made on the buttons


def piles_on_the_shelf(play: RollerPlay) -> Iterator[tuple[str, Message, Recipe | None]]:
    """Each with its label, and with its recipe if it must first be made."""
    recipes = all_recipes(play)
    kept = piles_to_keep(play.state, recipes)
    for pile_id in dict.fromkeys((*recipes, *kept)):
        fresh = None if pile_id in kept else recipes[pile_id]
        size = len(fresh.cards) if fresh else left(play.state.piles[pile_id]).total()
        yield pile_id, msg("{pile} ({count} left)", pile=play.content.pile_names(pile_id).pile, count=size), fresh


def pick_pile(play: RollerPlay) -> View:
    kept = piles_to_keep(play.state, all_recipes(play))

    def opening(pile_id: str, fresh: Recipe | None) -> Act:
        return Act("open_pile", (pile_id, kept, fresh))

    choices = []
    for place, (pile_id, label, fresh) in enumerate(piles_on_the_shelf(play), 1):
        choices.append(Choice(label, opening(pile_id, fresh), code=number_code(place)))
    others = [opens(msg("Kits"), _pick_kit, play, code=KITS), *offer_of_a_new_pile(play, opening)]
    return all_ahead(menu(msg("Decks and bags"), choices[:ON_A_PAGE] + others + choices[ON_A_PAGE:]))


def offer_of_a_new_pile(play: RollerPlay, answer: Callable[[str, Recipe], Act]) -> list[Choice]:
    if sum(map(made_on_buttons, play.state.piles)) >= MOST_MADE:
        return []
    return [opens(msg("New deck or bag"), _pick_pattern, play, answer, code=NEW)]


def _pick_pattern(play: RollerPlay, answer: Callable[[str, Recipe], Act]) -> View:
    choices = []
    for place, (name, pattern) in enumerate(play.content.patterns.items(), 1):
        made = answer(next_id(name, play.state.piles), pattern.recipe)
        choices.append(Choice(pattern.title(), made, code=number_code(place)))
    return all_ahead(menu(msg("New deck or bag"), choices))


def _pick_kit(play: RollerPlay) -> View:
    plans, kits = kit_plans(play.numbers.known), play.state.kits
    own = [kit_id for kit_id, kit in kits.items() if kit.edited or made_on_buttons(kit_id)]
    choices = []
    for place, kit_id in enumerate(dict.fromkeys((*plans, *own)), 1):
        choices.append(act(kit_name(kit_id), "open_kit", kit_id, plans.get(kit_id), code=number_code(place)))
    if sum(map(made_on_buttons, kits)) < MOST_MADE:
        choices.append(act(msg("New kit"), "open_kit", next_id("kit", kits), None, code=NEW))
    return all_ahead(menu(msg("Kits"), choices))
