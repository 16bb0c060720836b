"""The key codes that the legends share."""

from collections.abc import Iterable
from itertools import product

from engine.codes import BESIDE_NUMBERS, number_code

YES, NO = "A", "B"
BREAK_OFF = "C"
NOT_OVER, NARRATOR = "AA", "AB"  # under Correct
THREE_KEYS = ["".join(keys) for keys in product("ABC", repeat=3)]


def of_ten(ten: int) -> str:
    """For the range that a number is found under: 4 for 40 to 49."""
    return number_code(ten) if ten else BESIDE_NUMBERS[0]


def of_herbs(herbs: Iterable[int]) -> str:
    """No two handfuls have the same sum."""
    return number_code(sum(herbs))
