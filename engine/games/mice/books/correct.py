"""The books under Correct. No figure falls by these: the chapter's own corrections capture it or take its card off."""

from collections.abc import Iterator

from engine.core.answers import Edit
from engine.core.corrections import Change, corrected, counter
from engine.games.mice.books import labels, rules, totals
from engine.games.mice.books.state import CHEESE, MOST_CHEESE, MOST_LIFE, MOST_STANDING, WOUNDS
from engine.games.mice.screens import codes
from engine.games.mice.state import Chapter
from engine.text import Message, msg
from engine.view import Choice, View, menu, number_menu, opens, under

TITLE = msg("Correct")
WOUND_CODES = ("AA", "AB", "AC")  # The last is the least hurt of however many.
CHEESE_CODE, STANDING_CODE, LIFE_CODE = "BA", "BB", "BC"


def entry(play: Chapter, code: str) -> Iterator[Choice]:
    if play.state.keeps(WOUNDS) or play.state.keeps(CHEESE):
        yield opens(msg("Wounds and cheese…"), _cards, play, code=code)


def _cards(play: Chapter) -> View:
    choices = []
    for card in (*play.state.party, *play.minions):
        if values := list(_values(play, card)):
            label = msg("{name}…", name=labels.with_tokens(play, card))
            choices.append(opens(label, menu, TITLE, values, play.figure(card).card, code=codes.figure(play, card)))
    return menu(TITLE, choices)


def _values(play: Chapter, card: str) -> Iterator[Choice]:
    state, name = play.state, play.name(card)
    if state.keeps(CHEESE) and card in state.mice:
        label = msg("{name}, cheese", name=name)
        stash = counter(label, totals.cheese(play, card), MOST_CHEESE, rules.set_cheese, card)
        yield under(CHEESE_CODE, stash)
    if not state.keeps(WOUNDS):
        return
    life, apart = totals.life(play, card), totals.figures_apart(play, card)
    if life != 1:
        for code, wounds in zip(WOUND_CODES, [*apart[:-1][:2], *apart[-1:]], strict=False):
            label = msg("{name}, wounds", name=name)
            yield under(code, counter(label, wounds, (life or MOST_LIFE) - 1, rules.set_wounds, card, wounds))
    if card in play.minions:
        label = msg("{card}, standing", card=play.figure(card).card)
        if figures := totals.standing(play, card):
            yield under(STANDING_CODE, counter(label, figures, MOST_STANDING, rules.set_standing, card, least=1))
        else:
            yield _unknown(STANDING_CODE, label, range(1, MOST_STANDING + 1), rules.set_standing, card)
    label, least = msg("{name}, life", name=name), min(max(apart, default=0) + 1, MOST_LIFE)
    if life:
        yield under(LIFE_CODE, counter(label, life, MOST_LIFE, rules.set_life, card, least=least))
    else:
        yield _unknown(LIFE_CODE, label, range(least, MOST_LIFE + 1), rules.set_life, card)


def _unknown(code: str, name: Message, values: range, change: Change, card: str) -> Choice:
    def set_to(value: int) -> Edit:
        return corrected(msg("{name} {value}", name=name, value=value), change, card, value)

    return opens(msg("{name}: not entered", name=name), number_menu, TITLE, name, values, set_to, code=code)
