"""Adding, removing and sealing cards."""

from collections.abc import Iterator
from functools import partial

from engine.codes import BESIDE_NUMBERS, number_code
from engine.core.answers import Act
from engine.games.roller.content import PileNames
from engine.games.roller.recipes import MOST_CARDS, Rules
from engine.games.roller.rules.changes import Spot
from engine.games.roller.rules.piles import all_cards, all_recipes, cards_in, left, open_pile_names
from engine.games.roller.screens.card_codes import card_choices
from engine.games.roller.screens.pile_rules import RESHUFFLE_CARD, rules_menu
from engine.games.roller.state import Pile, RollerPlay
from engine.games.roller.worth import parse_worth
from engine.text import Message, msg, verbatim
from engine.view import Choice, Opens, View, all_ahead, menu, number_menu, opens

MOST_AT_ONCE = 12
MODIFIERS = range(10)
SPOTS: dict[Spot, Message] = {
    "left": msg("What is left"),
    "hand": msg("The hand"),
    "discards": msg("The discards"),
    "sealed": msg("The sealed"),
}


def cards_at(pile: Pile, spot: Spot) -> list[str]:
    if spot == "out":
        return list(pile.unseen)
    return list(left(pile)) if spot == "left" else cards_in(pile, spot)


def change_cards(play: RollerPlay) -> View:
    pile, names = play.state.pile, open_pile_names(play)
    size, choices = all_cards(pile).total(), []
    if size < MOST_CARDS and pile.unseen:
        choices.append(opens(msg("Add one"), _add_one, pile, names, code="AA"))
    if size:
        choices.append(opens(msg("Remove one"), _remove, pile, names, code="AB"))
    if left(pile):
        choices.append(opens(msg("Seal"), _move, msg("Seal"), "seal", pile, names, "left", code="AC"))
    if pile.sealed:
        choices.append(opens(msg("Release"), _move, msg("Release"), "release", pile, names, "sealed", code="BA"))
    if size < MOST_CARDS and pile.unseen:
        choices.append(opens(msg("Add several"), _add_several, pile, names, code="BB"))
    if size < MOST_CARDS and len(pile.unseen) < MOST_CARDS:
        choices.append(opens(msg("Add a new kind"), _new_kind, play, code="BC"))
    choices.append(opens(msg("Rules"), rules_menu, play, code="C"))
    return all_ahead(menu(msg("Add or remove"), choices))


def _add_one(pile: Pile, names: PileNames) -> View:
    choices = card_choices(pile, names, pile.unseen, lambda card: Act("add_card", (card, 1)))
    return all_ahead(menu(msg("Add one"), choices))


def _add_several(pile: Pile, names: PileNames) -> View:
    return all_ahead(menu(msg("Add several"), card_choices(pile, names, pile.unseen, partial(_copies, pile, names))))


def _copies(pile: Pile, names: PileNames, card: str, listed_with: Rules | None = None) -> Opens:
    def adding(copies: int) -> Act:
        return Act("add_card", (card, copies, listed_with))

    counts = range(1, min(MOST_AT_ONCE, MOST_CARDS - all_cards(pile).total()) + 1)
    return Opens(number_menu, (msg("Add"), msg("How many of {card}?", card=names.card(card)), counts, adding))


def _move(title: Message, trigger: str, pile: Pile, names: PileNames, source: Spot, *args: object) -> View:
    choices = card_choices(pile, names, cards_at(pile, source), lambda card: Act(trigger, (card, *args)))
    return all_ahead(menu(title, choices))


def _remove(pile: Pile, names: PileNames) -> View:
    """It asks where from only if the card lies in several places."""

    def removing(card: str) -> Act | Opens:
        choices = []
        for place, (spot, label) in enumerate(SPOTS.items(), 1):
            if card in cards_at(pile, spot):
                answer = Act("remove_card", (card, spot))
                choices.append(Choice(msg("From: {place}", place=label), answer, code=number_code(place)))
        if len(choices) == 1:
            return answer
        return Opens(menu, (msg("Remove {card}", card=names.card(card)), choices))

    return all_ahead(menu(msg("Remove one"), card_choices(pile, names, all_cards(pile), removing)))


def _new_kind(play: RollerPlay) -> View:
    pile, names, title = play.state.pile, open_pile_names(play), msg("Add a new kind")

    def number(value: int) -> Opens:
        return _copies(pile, names, _own_spelling(pile, str(value)))

    choices = [
        opens(msg("A number"), number_menu, title, msg("Which number?"), range(100), number, code="AA"),
        opens(msg("A bonus"), _modifiers, pile, names, "+", MODIFIERS, code="AB"),
        opens(msg("A penalty"), _modifiers, pile, names, "−", MODIFIERS[1:], code="AC"),
        opens(msg("A multiplier"), _modifiers, pile, names, "×", MODIFIERS[2:5], code="BA"),
        opens(msg("A named card"), _named, play, code="BB"),
    ]
    if from_the_box := list(_gained_by_the_box(play)):
        choices.append(opens(msg("New in our box"), menu, title, from_the_box, code=BESIDE_NUMBERS[1]))
    return all_ahead(menu(title, choices))


def _own_spelling(pile: Pile, card: str) -> str:
    """A box file may have "-1" for "−1". The reshuffle card's name is not to be had."""
    for other in pile.unseen:
        if parse_worth(other) == parse_worth(card) and other.isdecimal() == card.isdecimal():
            return other
    return f"({card})" if card == pile.rules.reshuffle_card else card


def _modifiers(pile: Pile, names: PileNames, sign: str, amounts: range) -> View:
    choices = []
    for amount in amounts:
        card = _own_spelling(pile, f"{sign}{amount}")
        choices.append(Choice(verbatim(card), _copies(pile, names, card), code=number_code(amount)))
    return all_ahead(menu(msg("Add a new kind"), choices))


def _named(play: RollerPlay) -> View:
    pile, names = play.state.pile, open_pile_names(play)
    choices = []
    for place, (card, name) in enumerate(play.content.cards.items(), 1):
        if card not in (RESHUFFLE_CARD, pile.rules.reshuffle_card):
            choices.append(Choice(name(), _copies(pile, names, card), code=number_code(place)))
    return all_ahead(menu(msg("Add a new kind"), choices))


def _gained_by_the_box(play: RollerPlay) -> Iterator[Choice]:
    pile, names = play.state.pile, open_pile_names(play)
    if recipe := all_recipes(play).get(play.state.pile_id):
        for card in dict.fromkeys((*recipe.cards, *recipe.rules.spare)):
            if card not in pile.unseen and card != pile.rules.reshuffle_card:
                yield Choice(names.card(card), _copies(pile, names, card, recipe.rules))
