"""The symbols that the map editor offers, each with its picture."""

from collections.abc import Iterable
from typing import Literal

from engine.box.map_editor import Symbol
from engine.games.chada_thorn.box.stage_section import can_have
from engine.games.chada_thorn.content import Adventure
from engine.games.chada_thorn.map.stage_parser import LEVEL
from engine.games.chada_thorn.map.symbols import BLACK, EXPLAINED_AS, STARTS, SYMBOLS, TARGETS
from engine.text import Icon, Message, msg, verbatim

# What the card shows, in the order of the buttons.
NAMES = {
    "start-curse": msg("Curse starts"),
    "start": msg("Both start"),
    "start-chada": msg("Chada starts"),
    "start-thorn": msg("Thorn starts"),
    "target": msg("Both end"),
    "target-chada": msg("Chada ends"),
    "target-thorn": msg("Thorn ends"),
    "stop": msg("Stop field"),
    "gain": msg("Gain 1"),
    "lose": msg("Lose 1"),
    "curse-1": msg("1 head"),
    "curse-2": msg("2 heads"),
    "curse-back": msg("Curse back"),
    "mist-1": msg("Mist 1"),
    "mist-2": msg("Mist 2"),
    "restock": msg("Mist stack +1"),
    "awaken": msg("Wake Curse"),
    "arrows": msg("Arrows"),
    "hourglass": msg("Hourglass"),
    "rock": msg("Rock"),
    "rain": msg("Rain cloud"),
    "strength-4": msg("Strength 4"),
    "black-1": msg("Black +1"),
    "black-2": msg("Black +2"),
    "black-3": msg("Black +3"),
    "grenolin": msg("Bard"),
    "leam-standing": msg("Castaway"),
    "drukil-man": msg("Drukil"),
    "callem-16": msg("Callem"),
    "chada-only": msg("Chada only"),
    "thorn-only": msg("Thorn only"),
    "no-bear": msg("No bear"),
    "no-callem": msg("No Callem"),
}
# Where the map draws a pawn or a word.
PICTURES = {
    "start-curse": verbatim(Icon.SKULL),
    "start": msg("C T"),
    "start-chada": msg("C"),
    "start-thorn": msg("T"),
    "awaken": verbatim(Icon.SKULL + Icon.FLIP),
}
COLOURS: dict[str, Literal["red", "green", "black"]] = {
    "stop": "red",
    "lose": "red",
    "gain": "green",
    "curse-back": "green",
    "awaken": "green",
    "start-curse": "black",
    **dict.fromkeys(BLACK, "black"),
}
# A field or road shows only one of each.
FAMILIES = (
    ("start", "start-chada", "start-thorn"),
    TARGETS,
    ("curse-1", "curse-2"),
    ("mist-1", "mist-2"),
    ("chada-only", "thorn-only"),
    tuple(BLACK),
)


def sign(symbol: str) -> Message:
    """As on the panel's map, which has pawns for the starts."""
    if symbol.startswith(LEVEL):
        return verbatim(f"={symbol.removeprefix(LEVEL)}")
    return verbatim(SYMBOLS[symbol].sign if symbol in SYMBOLS else "")


def offered(symbols: Iterable[str], adventure: Adventure, printed: Iterable[str]) -> list[Symbol]:
    """`printed` are those that the rulebook gives this adventure's fields, or its roads."""
    usual = {*STARTS, *TARGETS, "stop", *printed}
    buttons = []
    for symbol in sorted(symbols, key=list(NAMES).index):
        if can_have(adventure, symbol):
            picture = PICTURES.get(symbol) or sign(symbol)
            rivals = next((family for family in FAMILIES if symbol in family), ())
            is_usual = symbol in usual or EXPLAINED_AS.get(symbol) in adventure.limits
            buttons.append(Symbol(symbol, picture, NAMES[symbol], COLOURS.get(symbol, "plain"), rivals, is_usual))
    return buttons


def levels(fields: Iterable[str]) -> list[Symbol]:
    """For a side field: the fields of the solid road that it can be level with."""
    names = {LEVEL + name: msg("Level with {field}", field=name) for name in fields}
    return [Symbol(symbol, sign(symbol), name, rivals=tuple(names), usual=False) for symbol, name in names.items()]
