"""The codes of the device's own screens. An entry that is not on offer leaves a gap."""

from collections.abc import Sequence
from itertools import product

from msgspec.structs import replace

from engine.codes import number_code
from engine.games import CODES, GAMES
from engine.view import Choice
from firmware.input import codes

# In the menu, after the game's own three
HINT = "AB"
EXPLAIN = "AC"
CORRECT = "BA"
UNDO, REDO, HISTORY = "BBA", "BBB", "BBC"
HOUSE_RULES, REAL_DICE, NEW_VALUES = "CAA", "CAB", "CAC"
BACK_TO_GAME = HINT  # A tool has no hint.
LEDGERS = HINT  # Nor has a game with ledgers.
HOME = "CBA"
# At home
CONTINUE, ANY_SCENARIO, LANGUAGE = "CAA", "CAB", "CAC"
SAVED_GAMES = "CBA"
# In both
OUR_BOX, PHONE, PACK_UP, POWER_OFF = "CBB", "CBC", "CCB", "CCC"
# In Explain
FILL_IN = "CCC"
# On the set-up screen
START, NUMBERS, LEDGERS_AT_SET_UP = "A", "BA", "CCC"
# On the Phone screens, beside START
HOTSPOT, STOP_LINK = "BA", "BC"
# Beside the saved games
EARLIER = "CCC"
# Beside a question about our box
OTHER_TOTAL, ENTER_ALL, DO_WITHOUT = "CCA", "CCB", "CCC"

THREE_KEYS = ["".join(keys) for keys in product(codes.KEYS, repeat=codes.LONGEST)]


def code_of(game: str) -> str:
    """A game's or a tool's, by its place in the list of games."""
    return CODES.get(game) or number_code(list(GAMES).index(game) + 1)


def numbered(place: int) -> str:
    """For a list that grows at its end. It is counted from 1, and the codes repeat after 12."""
    return number_code((place - 1) % 12 + 1)


def shortest(count: int, taken: Sequence[str]) -> list[str]:
    """Codes for a list that is always the same, beside those that are taken."""
    return codes.fill_in([*taken, *[""] * count])[len(taken) :]


def by_place(choices: Sequence[Choice], taken: Sequence[str] = ()) -> list[Choice]:
    """Such a list with its codes, so that they do not depend on how a panel pages it."""
    if not codes.fit([*taken, *[""] * len(choices)]):
        return list(choices)
    return [replace(choice, code=code) for choice, code in zip(choices, shortest(len(choices), taken), strict=True)]
