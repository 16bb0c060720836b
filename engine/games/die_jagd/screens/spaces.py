"""Picking any space of the board."""

from collections.abc import Callable, Container

from engine.andor.codes import of_ten
from engine.andor.screens import packed_menu
from engine.core.corrections import Change, corrected
from engine.games.die_jagd.screens import codes
from engine.games.die_jagd.state import Hunting
from engine.text import Message, msg, verbatim
from engine.view import Choice, View, opens

CORRECT = msg("Correct")


def by_tens(
    play: Hunting, title: Message, prompt: Message, answer: Callable[[int], object], taken: Container[int] = ()
) -> tuple[Choice, ...]:
    ranges = []
    for ten, spaces in play.content.board.by_tens(taken).items():
        choices = tuple(Choice(verbatim(space), answer(space), code=codes.of_space(space)) for space in spaces)
        label = verbatim(f"{spaces[0]}–{spaces[-1]}")
        ranges.append(opens(label, packed_menu, title, prompt, choices, code=of_ten(ten)))
    return tuple(ranges)


def correction(
    play: Hunting,
    prompt: Message,
    outcome: Callable[..., Message],
    taken: Container[int],
    change: Change,
    *args: object,
) -> View:
    """The space that is picked is the outcome's `space`, and the change's last argument."""

    def answer(space: int) -> object:
        return corrected(outcome(space=space), change, *args, space)

    return packed_menu(CORRECT, prompt, by_tens(play, CORRECT, prompt, answer, taken))
