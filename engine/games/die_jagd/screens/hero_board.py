"""The menus in which the players say how Orfen's Hero board stands."""

from collections.abc import Iterator
from functools import partial

from engine.andor.hero_board import choices_of_herbs, choices_of_uses, herbs, marker_prompt, switch, uses
from engine.core.answers import Edit
from engine.core.corrections import editing, set_field
from engine.games.die_jagd.screens import keeping
from engine.games.die_jagd.state import Hunting
from engine.text import Message, msg
from engine.view import Choice, View, ahead, all_ahead, menu, number_menu, opens

TITLE = msg("Orfen")
NAMES = {  # by the fields of `Orfen`
    "strength": msg("Strength"),
    "willpower": msg("Willpower"),
    "hour": msg("Hours used"),
    "helm": msg("Helm"),
    "runes": msg("Rune pair"),
    "shield": msg("Shield"),
    "herbs": msg("Herbs"),
}


def view(play: Hunting) -> View:
    if play.state.is_followed:
        return menu(TITLE, (*keeping.corrections_of_orfen(play), *choices(play)))
    return menu(TITLE, choices(play))


def choices(play: Hunting) -> Iterator[Choice]:
    """A value and its number may be typed ahead, so that the screen before a fight comes with them set."""
    orfen = play.state.orfen
    yield ahead(opens(_label("hour", orfen.hour), _hours_menu, play, code="B"))
    yield ahead(opens(_label("strength", orfen.strength), _strength_menu, play, code="CAA"))
    yield ahead(opens(_label("willpower", orfen.willpower), willpower_menu, play, code="CAB"))
    yield _switch("helm", "CAC", has_it=orfen.helm)
    yield _switch("runes", "CBA", has_it=orfen.runes)
    yield opens(_label("shield", uses(orfen.shield)), _shield_menu, play, code="CBB")
    yield opens(_label("herbs", herbs(orfen.herbs)), _herbs_menu, play, code="CBC")


def _label(field: str, shown: Message | int) -> Message:
    return msg("{name}: {value}", name=NAMES[field], value=shown)


def _set(field: str, value: object, shown: Message | int) -> Edit:
    return editing(msg("{name}: {value}.", name=NAMES[field], value=shown), set_field, f"orfen.{field}", value)


def _switch(field: str, code: str, *, has_it: bool) -> Choice:
    return switch(NAMES[field], partial(_set, field), code, has_it=has_it)


def _set_number(field: str, value: int) -> Edit:
    return _set(field, value, value)


def _number_menu(field: str, now: int, least: int, most: int) -> View:
    prompt = marker_prompt(NAMES[field], now, most)
    return all_ahead(number_menu(TITLE, prompt, range(least, most + 1), partial(_set_number, field)))


def _strength_menu(play: Hunting) -> View:
    return _number_menu("strength", play.state.orfen.strength, 1, play.content.base.most_strength)


def willpower_menu(play: Hunting) -> View:
    return _number_menu("willpower", play.state.orfen.willpower, 1, play.content.base.most_willpower)


def _hours_menu(play: Hunting) -> View:
    return _number_menu("hour", play.state.orfen.hour, 0, len(play.content.base.costs))


def _shield_menu(play: Hunting) -> View:
    shields = choices_of_uses(play.content.base.shield_uses, partial(_set, "shield"))
    return menu(TITLE, shields, msg("Has he a shield, and with how many uses left?"))


def _herbs_menu(play: Hunting) -> View:
    hands = choices_of_herbs(play.content.base.herbs, play.content.legend.herbs, partial(_set, "herbs"))
    return menu(TITLE, hands, msg("Does he carry herbs, and which?"))
