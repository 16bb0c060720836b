"""The keys of a pile, a kit and a counter in a box file, as data: for the file's reader, and for forms.

A form fills a document of these keys and gives it to `RollerSheet.read`. `RollerSheet.document` is the way back.
"""

from collections.abc import Mapping, Sequence
from typing import Any, Literal, NamedTuple

from engine.core.names import quoted
from engine.core.words import Words
from engine.counters.box import EACH_PLAYER, THE_TABLE, fault_at
from engine.text import Message, msg


class Key(NamedTuple):
    """The kinds:

    - `copies`: each card's name with its copies; `values`: each card's name with its value, such as "+1"
    - `names`: a list of new names; `cards`: some of the pile's cards or spare cards; `piles`: some of the box's piles
    - `pools`: each name with its dice, or with POOL_KEYS; `counters`: each name with COUNTER_KEYS
    - `option`, `text`, `number`: one value
    """

    name: str
    label: Message
    kind: Literal["copies", "values", "names", "cards", "piles", "pools", "counters", "option", "text", "number"]
    options: Mapping[str, Message] = {}  # the first is the default


DESTINATIONS = {"hand": msg("To the hand"), "discards": msg("To the discards"), "back": msg("Back in at once")}
PILE_KEYS = (
    Key("cards", msg("Cards"), "copies"),
    Key("drawn", msg("Where drawn cards go"), "option", DESTINATIONS),
    Key("spare", msg("Spare cards, to add in play"), "names"),
    Key("reshuffle_after", msg("Reshuffle at the round's end"), "cards"),
    Key("leave", msg("Leave for good once drawn"), "cards"),
    Key("draw_again", msg("Draw another with it"), "cards"),
    Key("values", msg("Values, such as +1, x2 or fail"), "values"),
    Key("reshuffle_card", msg("Reshuffle card"), "text"),
    Key("cards_below", msg("Cards below the reshuffle card"), "number"),
)
KIT_KEYS = (
    Key("piles", msg("Decks and bags"), "piles"),
    Key("pools", msg("Pools of dice"), "pools"),
    Key("players", msg("Players"), "names"),
    Key("counters", msg("Counters"), "counters"),
    Key("round_counter", msg("The counter that goes up as a round ends"), "text"),
)
POOL_KEYS = (Key("dice", msg("Dice"), "text"), Key("score", msg("Score"), "text"))
COUNTER_KEYS = (
    Key("start", msg("Starts at"), "number"),
    Key("least", msg("Lowest value"), "number"),
    Key("most", msg("Highest value"), "number"),
    Key("at_least", msg("Said at the lowest value"), "text"),
    Key("at_most", msg("Said at the highest value"), "text"),
    Key("for", msg("Kept for"), "option", {THE_TABLE: msg("The table"), EACH_PLAYER: msg("Each player")}),
)
GERMAN = {
    "faces": "Seiten",
    "cards": "Karten",
    "like": "wie",
    "drawn": "gezogene",
    "spare": "Reserve",
    "reshuffle_after": "mischen_nach",
    "leave": "aus_dem_Spiel",
    "draw_again": "nachziehen",
    "values": "Werte",
    "reshuffle_card": "Mischkarte",
    "cards_below": "Karten_darunter",
    "piles": "Stapel",
    "pools": "Würfe",
    "players": "Spieler",
    "counters": "Zähler",
    "round_counter": "Rundenzähler",
    "dice": "Würfel",
    "score": "Wertung",
}


def by_key(body: Mapping[str, Any], keys: Sequence[Key], where: str, *others: str) -> dict[str, Any]:
    """The same values under the keys' own spellings."""
    words = Words({name: GERMAN[name] for name in (*(key.name for key in keys), *others)})
    found = {}
    for typed, value in body.items():
        name = words.meant(typed)
        if name is None:
            fault = msg("there is no such key; did you mean {key}?", key=words.nearest(typed, body))
            raise fault_at(f"{where} {quoted(typed)}", fault)
        if name in found:
            raise fault_at(f"{where} {quoted(typed)}", msg("expected {key} only once", key=name))
        found[name] = value
    return found
