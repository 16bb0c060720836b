"""A deck or a bag with its rules, from a box file and back."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any

import msgspec

from engine.box.fields import Count, toml
from engine.core.names import nearest, plain_dashes, quoted
from engine.core.words import Words
from engine.counters.box import fault_at, read_number
from engine.games.roller.box_keys import GERMAN, PILE_KEYS, by_key
from engine.games.roller.entries import SEPARATOR, lone_text, read_name, read_names, read_new_names
from engine.games.roller.recipes import CARD_RULES, MOST_CARDS, Recipe, Rules
from engine.games.roller.worth import parse_worth
from engine.text import either, msg

MOST_SPARE_CARDS = 100
LIKE = "like"  # a key that only files have: it is read as the other pile's lines
RULE_KEYS = [name for key in PILE_KEYS[1:] for name in (key.name, GERMAN[key.name])]
PLACES = Words({"hand": "Hand", "discards": "Ablage", "back": "zurück"})


def read_pile(body: Mapping[str, Any], where: str, *, bag: bool, earlier: Mapping[str, Recipe]) -> Recipe:
    """`earlier` has the file's piles so far."""
    typed = by_key(body, PILE_KEYS, where, LIKE)
    if LIKE in typed:
        typed = pile_document(_model(typed.pop(LIKE), f"{where} {LIKE}", earlier)) | typed
    if "cards" not in typed:
        raise fault_at(where, msg("expected cards = [...] too; the rules alone would replace the whole pile"))
    cards = _cards(typed["cards"], f"{where} cards")
    if not cards:
        return Recipe(bag, ())
    return Recipe(bag, cards, _rules(typed, where, cards, bag=bag))


def pile_document(recipe: Recipe) -> dict[str, Any]:
    rules = msgspec.json.decode(msgspec.json.encode(recipe.rules))
    return {**rules, "cards": dict(Counter(recipe.cards))}


def _model(typed: object, where: str, earlier: Mapping[str, Recipe]) -> Recipe:
    name = read_name(typed, where)
    for other, recipe in earlier.items():
        if other.casefold() == name.casefold():
            return recipe
    raise fault_at(where, msg("expected a deck or bag from further up in this file, not {typed}", typed=quoted(name)))


def _cards(typed: object, where: str) -> tuple[str, ...]:
    if not isinstance(typed, list | dict):
        raise fault_at(where, msg('expected a list of names, or copies as in { "Ruby" = 2 }'))
    lone = lone_text(typed)
    if SEPARATOR.search(lone):
        fault = msg(
            '{typed} would be a single card; give each card its own quotes, as in ["Gold", "Ruby"], '
            'or write { "Its name" = 1 }',
            typed=quoted(lone),
        )
        raise fault_at(where, fault)
    entries = list(typed.items()) if isinstance(typed, dict) else [(card, 1) for card in typed]
    cards: list[str] = []
    for card, copies in entries:
        if card in RULE_KEYS and not str(copies).isdecimal():
            raise fault_at(where, msg("{key} is a rule; move its line above the heading of the cards", key=card))
        cards += [read_name(card, where)] * _copies(copies, f"{where} {quoted(card)}")
        if len(cards) > MOST_CARDS:
            raise fault_at(where, msg("expected at most 1,000 cards"))
    return tuple(cards)


def _copies(typed: object, where: str) -> int:
    try:
        return Count(0, MOST_CARDS).parse(typed)
    except ValueError:
        raise fault_at(where, msg("expected 0 to 1,000 copies, not {typed}", typed=quoted(typed))) from None


def _rules(typed: Mapping[str, Any], where: str, cards: Sequence[str], *, bag: bool) -> Rules:
    spare = read_new_names(typed.get("spare", []), f"{where} spare", MOST_SPARE_CARDS)
    names = list(dict.fromkeys((*cards, *spare)))
    rules: dict[str, Any] = {"spare": tuple(card for card in spare if card not in cards)}
    rules["drawn"] = _destination(typed.get("drawn", "hand"), f"{where} drawn")
    for rule in CARD_RULES:
        here = f"{where} {rule}"
        listed = read_names(typed.get(rule, []), here, MOST_CARDS)
        rules[rule] = tuple(dict.fromkeys(_card_among(names, card, here) for card in listed))
    rules["values"] = _values(typed.get("values", {}), f"{where} values", names)

    marker = read_name(typed.get("reshuffle_card", ""), f"{where} reshuffle_card", blank=True)
    below = read_number(typed.get("cards_below", 0), f"{where} cards_below", 0, len(cards) - 1)
    if below and not marker:
        raise fault_at(f"{where} cards_below", msg('expected reshuffle_card = "Its name" too'))
    if marker and (bag or rules["drawn"] == "back"):
        raise fault_at(f"{where} reshuffle_card", msg("expected a deck whose drawn cards do not go back at once"))
    if marker and _loosely(marker) in map(_loosely, names):
        fault = msg("{card} is put into the deck by itself; leave it out of the cards", card=quoted(marker))
        raise fault_at(f"{where} reshuffle_card", fault)
    return Rules(**rules, reshuffle_card=marker, cards_below=below)


def _destination(typed: object, where: str) -> str:
    if destination := PLACES.meant(typed) or PLACES.meant(f"{typed}s"):
        return destination
    options = either([toml(each) for each in PLACES.alike(typed)])
    raise fault_at(where, msg("expected {expected}, not {typed}", expected=options, typed=quoted(typed)))


def _loosely(card: str) -> str:
    """Signs tell cards apart, so only letter case and look-alikes are forgiven."""
    return plain_dashes(card).casefold().replace("×", "x").removeprefix("+")


def _card_among(names: Sequence[str], card: str, where: str) -> str:
    if card in names:
        return card
    alike = [name for name in names if _loosely(name) == _loosely(card)]
    if len(alike) == 1:
        return alike[0]
    fault = msg(
        "{card} is not among its cards or spare cards; did you mean {nearest}?",
        card=quoted(card),
        nearest=toml(nearest(card, names)),
    )
    raise fault_at(where, fault)


def _values(typed: object, where: str, names: Sequence[str]) -> dict[str, str]:
    if not isinstance(typed, dict):
        raise fault_at(where, msg('expected cards with their values, as in { "Skull" = -1 }'))
    values: dict[str, str] = {}
    for name, value in typed.items():
        card, worth = _card_among(names, read_name(name, where), where), parse_worth(str(value)[:50])
        if worth is None or worth.effect:
            fault = msg('expected a number from -999 to 999, "x2" or "fail", not {typed}', typed=quoted(value))
            raise fault_at(f"{where} {quoted(name)}", fault)
        if card in values:
            raise fault_at(where, msg("expected {key} only once", key=toml(card)))
        values[card] = str(worth)
    return values
