"""The key codes of cards."""

from collections.abc import Callable, Collection

from engine.codes import BESIDE_NUMBERS, number_code
from engine.games.roller.content import PileNames
from engine.games.roller.recipes import PLAIN
from engine.games.roller.state import Pile
from engine.view import Choice

SUIT = 13  # cards, and there are as many codes for numbers
CARD_CODES = (*(number_code(place % SUIT) for place in range(1, SUIT + 1)), BESIDE_NUMBERS[0])


def card_codes(pile: Pile) -> dict[str, str]:
    """Each has that of its place in the pile's list: in a standard deck its rank, with the King as 0.

    In a pile with rules or changes, a card that is just a number has that number's, and the others share out the rest.
    """
    if pile.rules == PLAIN and not pile.origin:
        return {card: number_code(place % SUIT) for place, card in enumerate(pile.unseen, 1)}
    numbers = {card: number_code(int(card)) for card in pile.unseen if card.isdecimal()}
    free = [code for code in CARD_CODES if code not in numbers.values()]
    if pile.rules == PLAIN:
        free = free[:SUIT]
    others = [card for card in pile.unseen if card not in numbers]
    codes = numbers | {card: free[place % len(free)] for place, card in enumerate(others)}
    return {card: codes[card] for card in pile.unseen}


def card_choices(pile: Pile, names: PileNames, cards: Collection[str], answer: Callable[[str], object]) -> list[Choice]:
    """Each of these cards once, under its code."""
    choices = []
    for card, code in card_codes(pile).items():
        if card in cards:
            choices.append(Choice(names.card(card), answer(card), code=code))
    return choices
