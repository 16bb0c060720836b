"""What every legend keeps: a narrator on the legend track, dice on the table and an ending."""

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from msgspec import field

from engine.andor import codes
from engine.andor.screens import packed_menu
from engine.codes import number_code
from engine.core.corrections import correction, edit, set_field
from engine.core.game import State
from engine.core.orders import Shift
from engine.core.play import Play
from engine.text import NOTHING, Message, msg, verbatim
from engine.view import Choice, Space, Track, View, opens, under

OVER = ("won", "lost")


class Legend(State, kw_only=True):
    narrator: str
    page: int = 0  # of the set-up
    dice: list[int] = field(default_factory=list)  # of the roll in progress
    ending: str = ""  # the id of the one that it has come to, if any


class LegendTrack(NamedTuple):
    letters: str  # from the narrator's first to the one that ends the legend

    def left(self, narrator: str) -> int:
        return len(self.letters) - 1 - self.letters.index(narrator)

    def block(self, narrator: str, tokens: Mapping[str, Message]) -> Track:
        spaces = (Space(verbatim(letter), letter == narrator, tokens.get(letter, NOTHING)) for letter in self.letters)
        return Track(tuple(spaces), optional=True)

    def corrections(self, legend: Legend) -> Iterator[Choice]:
        if legend.ending:
            yield under(codes.NOT_OVER, edit(msg("The legend is not over"), msg("the legend goes on"), reopen))
        yield opens(msg("Narrator: {letter}", letter=legend.narrator), self._letter_menu, code=codes.NARRATOR)

    def _letter_menu(self) -> View:
        choices = []
        for place, letter in enumerate(self.letters[:-1], 1):
            outcome = msg("the narrator is on {letter}", letter=letter)
            choice = edit(verbatim(letter), outcome, set_field, "narrator", letter)
            choices.append(under(number_code(place), choice))
        return packed_menu(msg("Correct"), msg("Only the narrator moves:"), choices)


@correction
def reopen(play: Play[Any, Any]) -> None:
    play.state.ending = ""
    play.state.narrator = min(play.state.narrator, play.content.track.letters[-2])


@correction
def toggle(play: Play[Any, Any], field: str, member: str | int) -> None:
    """Take a member off one of the legend's sorted lists, or put it on."""
    setattr(play.state, field, sorted({*getattr(play.state, field)} ^ {member}))


def advance_narrator(play: Play[Any, Any], rule: str = "") -> None:
    letters, start = play.content.track.letters, play.state.narrator
    end = play.state.narrator = letters[letters.index(start) + 1]
    play.order(msg("Narrator to {letter}.", letter=end), rule, back=Shift("narrator", start, end))


def order_narrator_for_a_win(play: Play[Any, Any]) -> None:
    """A win sends the figure to the last letter. The state keeps the letter that it left, in case play goes on."""
    letter, last = play.state.narrator, play.content.track.letters[-1]
    if letter == last:
        return
    if play.state.ending == "won":
        play.order(msg("Narrator to {letter}, for the ending.", letter=last), back=Shift("narrator", letter, last))
    else:
        play.order(msg("Narrator back to {letter}.", letter=letter), back=Shift("narrator", last, letter))


def lay_die(play: Play[Any, Any], value: int) -> None:
    play.state.dice.append(value)


def reopened(play: Play[Any, Any]) -> bool:
    return not play.state.ending
