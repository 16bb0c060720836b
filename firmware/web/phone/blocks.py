"""What the templates of the second screen need worked out: how buttons are set, and how odds are drawn."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from display.dice import MANY, PIPS, percent_in_words, visible_outcomes
from engine.text import Icon, Message
from engine.view import Block, Choice, Choices, Dice, Histogram, Map, choices_of

# So many letters fit a button that shares a narrow phone's line with five, two or one other.
WIDTHS = {"keys": 3, "thirds": 9, "halves": 22}
MOST_BARS, MOST_NAMES = 40, 12
BAR_HEIGHT = 80  # CSS pixels, for the likeliest


def kind(block: Block[str]) -> str:
    return type(block).__name__


def listed_choices(block: Map[str]) -> Choices[str]:
    return Choices(tuple(choices_of(block)))


class Group(NamedTuple):
    heading: str
    width: str
    choices: list[Choice[str]]


def groups(block: Choices[str]) -> list[Group]:
    """Neighbours under one heading, parted again where a run of numbers meets choices in words."""
    found = []
    for heading, under_it in groupby(block.choices, key=lambda choice: choice.group):
        choices = list(under_it)
        runs = [list(run) for _, run in groupby(choices, key=lambda choice: len(choice.label) <= WIDTHS["keys"])]
        if len(runs) > 2:  # They alternate, so they are of one kind.
            runs = [choices]
        for run in runs:
            found.append(Group(heading if run is runs[0] else "", _width(run), run))
    return found


def _width(choices: Sequence[Choice[str]]) -> str:
    lengths = sorted(len(choice.label) for choice in choices)
    if len(choices) == 2 and lengths[-1] <= WIDTHS["keys"]:
        return "pair-of-keys"
    if len(choices) > 2:
        for name in ("keys", "thirds"):
            if lengths[-1] <= WIDTHS[name]:
                return name
    if len(choices) > 1 and lengths[len(lengths) * 2 // 3] <= WIDTHS["halves"]:  # A few may take two lines.
        return "halves"
    return "whole"


def loses(choice: Choice[str]) -> bool:
    return Icon.WARNING in choice.label


def are_many(block: Dice[str]) -> bool:
    return len(block.faces) > MANY


def pips(count: int) -> list[tuple[int, int]]:
    """Each pip's row and column."""
    return [divmod(int(place), 3) for place in PIPS.get(count, "")]


class Bar(NamedTuple):
    name: str
    named: bool  # There is no room under every bar.
    chance: Message
    height: int
    marked: bool


def bars(block: Histogram) -> list[Bar]:
    """Where there are many outcomes, neighbours share a bar."""
    outcomes = visible_outcomes(block)
    share = -(-len(outcomes) // MOST_BARS)
    bins = [dict(outcomes[start : start + share]) for start in range(0, len(outcomes), share)]
    tallest = max(sum(members.values()) for members in bins)
    every = -(-len(bins) * max(2, len(str(outcomes[-1][0])), len(str(outcomes[0][0]))) // (3 * MOST_NAMES))
    found = []
    for place, members in enumerate(bins):
        chance = sum(members.values())
        name = str(min(members)) if len(members) == 1 else f"{min(members)}–{max(members)}"
        height = max(1, round(BAR_HEIGHT * chance / tallest))
        percent = percent_in_words(chance, certain=len(block.bars) == 1)
        found.append(Bar(name, place % every == 0, percent, height, block.marked in members))
    return found
