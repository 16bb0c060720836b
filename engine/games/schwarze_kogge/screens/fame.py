"""Telling the device of Fame won, lost or spent. Each change is one code, and leads straight back to the game."""

from engine.codes import number_code
from engine.core.answers import act
from engine.games.schwarze_kogge.rules import fame
from engine.games.schwarze_kogge.state import Sailing, item_name
from engine.text import Message, msg, verbatim
from engine.view import Choice, Choices, Text, View, ahead, opens

AT_ONCE = 6  # the most that one code changes it by
ITEM_CODES = {"Helm": "CCA", "Hammer": "CCB"}
BOTH = "CCC"


def standing(play: Sailing) -> Message:
    return msg("Fame {fame}", fame=fame.counter(play).value)


def choice(play: Sailing, code: str) -> Choice:
    return opens(msg("Change Fame"), _view, play, code=code)


def _view(play: Sailing) -> View:
    changes = []
    for amount in range(1, AT_ONCE + 1):
        changes.append(_change(verbatim(f"+{amount}"), amount, number_code(amount)))
    for amount in range(1, min(AT_ONCE, fame.counter(play).value) + 1):
        changes.append(_change(verbatim(f"−{amount}"), -amount, "C" + number_code(amount)))
    blocks = (
        Choices(tuple(changes), packed=True),
        Choices(item_uses(play), packed=True),
        Text(msg("With Grenolin on the Hero's space, a reward brings 1 more."), "legend"),
    )
    return View(msg("Change Fame"), blocks, status=standing(play))


def _change(label: Message, by: int, code: str) -> Choice:
    return ahead(act(label, "fame", by, code=code))


def item_uses(play: Sailing) -> tuple[Choice, ...]:
    items = [item for item in play.content.legend.fame_costs if item not in play.state.stolen]
    choices = []
    for item in items:
        label = msg("Use the {item}", item=item_name(play, item))
        choices.append(ahead(act(label, "use", item, code=ITEM_CODES[item])))
    if len(items) > 1:
        choices.append(ahead(act(msg("Use both"), "use", *items, code=BOTH)))
    return tuple(choices)
