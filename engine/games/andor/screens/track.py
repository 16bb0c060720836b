"""The legend track: its stars, and the letter on which the legend ends."""

from engine.andor import script
from engine.andor.legend import toggle
from engine.andor.screens import packed_menu
from engine.codes import number_code
from engine.core.corrections import editing, set_field
from engine.games.andor.state import Telling, legend_track
from engine.text import Icon, Message, msg, verbatim
from engine.view import Choice, Choices, Track, View, ahead, opens, under

TITLE = msg("Legend track")
LAST_CODES = {"M": "CCA", "N": "CCB"}  # past the numbers' codes


def block(play: Telling) -> Track:
    tale = play.state
    stars = {*tale.stars, *script.starred(play.content.scenario)}
    tokens = {letter: verbatim(Icon.STAR) for letter in stars if letter > tale.narrator}
    return legend_track(play).block(tale.narrator, tokens)


def _code(play: Telling, letter: str) -> str:
    return LAST_CODES.get(letter) or number_code(play.content.track.letters.index(letter) + 1)


def _letters(prompt: Message, choices: list[Choice]) -> View:
    return packed_menu(TITLE, prompt, choices)


def menu(play: Telling) -> View:
    choices = (
        ahead(opens(msg("Star"), _star_menu, play, code="A")),
        ahead(opens(msg("Last letter: {letter}", letter=play.state.last_letter), _last_letter_menu, play, code="B")),
    )
    return View(TITLE, (Choices(choices), block(play)))


def _star_menu(play: Telling) -> View:
    choices = []
    for letter in legend_track(play).letters[1:]:
        if letter in play.state.stars:
            label, note = msg("{letter} {STAR}", letter=letter), msg("No star on {letter}.", letter=letter)
        else:
            label, note = verbatim(letter), msg("A star on {letter}.", letter=letter)
        choices.append(ahead(Choice(label, editing(note, toggle, "stars", letter), code=_code(play, letter))))
    return _letters(msg("The narrator calls for the card of a letter with a star."), choices)


def _last_letter_menu(play: Telling) -> View:
    choices = []
    for letter in play.content.track.letters:
        if letter > play.state.narrator:
            ending = editing(msg("The legend ends on {letter}.", letter=letter), set_field, "last_letter", letter)
            choices.append(ahead(under(_code(play, letter), Choice(verbatim(letter), ending))))
    return _letters(msg("The N tile lies on:"), choices)
