"""Picking a creature or a space."""

from collections.abc import Callable, Container
from itertools import cycle

from engine.andor.codes import THREE_KEYS, of_ten
from engine.andor.screens import packed_menu
from engine.codes import number_code
from engine.games.andor.state import Telling
from engine.text import Message, verbatim
from engine.view import Choice, View, ahead, number, opens

CREATURE_CODES = [code for code in THREE_KEYS if code.startswith("C")]


def space_menu(
    play: Telling,
    title: Message,
    prompt: Message,
    answer: Callable[[int], object],
    taken: Container[int] = (),
    *others: Choice,
) -> View:
    """By tens and then ones, so that a space can be typed straight on."""
    ranges = []
    for ten, spaces in play.content.board.by_tens(taken).items():
        choices = [ahead(number(space, answer(space))) for space in spaces]
        label = verbatim(f"{10 * ten}–{10 * ten + 9}")
        ranges.append(ahead(opens(label, packed_menu, title, prompt, choices, code=of_ten(ten))))
    return packed_menu(title, prompt, (*ranges, *others))


def kind_codes(play: Telling) -> dict[str, str]:
    """The base game's kinds keep their codes, and a legend's own follow."""
    content = play.content
    kinds = sorted(content.kinds, key=lambda kind: content.base_kind(kind) != kind)
    return {kind: number_code(place) for place, kind in enumerate(kinds, 1)}


def creature_codes(play: Telling) -> dict[int, str]:
    """By space, from the lowest. After nine they start again, on another page."""
    return dict(zip(sorted(play.state.creatures), cycle(CREATURE_CODES)))
