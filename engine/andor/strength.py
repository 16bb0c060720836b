"""A fighter's strength, kept in parts so that the sum can be shown."""

from collections.abc import Iterable, Sequence

from engine.andor.dice import working
from engine.text import Message, joined, msg

Terms = list[tuple[int, Message]]  # points, each with where they come from


def added(terms: Iterable[tuple[int, object]]) -> int:
    return sum(points for points, _ in terms)


def written(terms: Terms) -> Message:
    return joined(" + ", [msg("{points} {source}", points=points, source=source) for points, source in terms])


def creatures_sum(strength: int, rolled: Sequence[int]) -> Message:
    """As in "14 strength + 2×5 dice"."""
    return joined(" + ", (msg("{points} strength", points=strength), working("group", rolled)))
