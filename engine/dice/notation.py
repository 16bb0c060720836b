"""Dice as people write them: `3d6+2`, `3W6`, `2 black`, `4d6kh3`, and scores such as `hits:5`."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from msgspec.structs import replace

from engine.core.names import folded, plain_dashes, quoted
from engine.core.words import Words
from engine.dice.pools import SUM, DiceError, Die, Face, Pool, Score
from engine.text import Message, listed, msg

LONGEST = 400
HOW_TO_WRITE = msg("write dice as in 3d6+2, 4d6kh3, 3W6, 2black or 4d6!")
SCORES = Words({"sum": "Summe", "best": "höchster", "group": "Pasch", "hits": "Treffer", "count": "zähle"})
GERMAN_SYMBOLS = {"sword": "Schwert", "shield": "Schild", "bow": "Bogen", "cheese": "Käse", "star": "Stern"}
_ORDINARY = re.compile(r"[dw] ?([0-9]+|%)", re.IGNORECASE)
SIGN = re.compile(r"(\+|(?<![^\W\d])-|-(?![^\W\d]))")  # A hyphen between letters is part of a name.


class Named(NamedTuple):
    """What a name stands for: one die or, like a position roll, several."""

    title: Message
    dice: tuple[Die, ...]
    score: Score = SUM


def is_ordinary(name: str) -> bool:
    return bool(_ORDINARY.fullmatch(name))


def parse_face(text: str) -> Face:
    """From "3 sword shield"."""
    words = text.split()
    if words and re.fullmatch(r"[+-]?[0-9]{1,9}", words[0]):
        return Face(int(words[0]), tuple(words[1:]))
    return Face(None, tuple(words))


def parse_pool(text: str, score: str, known: Mapping[str, Named]) -> Pool:
    """The pool of an expression, within the limits. A DiceError says why there is none."""
    # Every game imports this module, and few ever read an expression.
    from engine.dice.odds import check
    from engine.dice.reader import read

    if max(len(text), len(score)) > LONGEST:
        raise DiceError(
            msg("that is longer than the limit of {most} characters; {cure}", most=LONGEST, cure=HOW_TO_WRITE)
        )
    pool = read(text, known)
    pool = replace(pool, score=parse_score(score, pool.symbols))
    check(pool)
    return pool


def write_pool(pool: Pool) -> str:
    """The expression that `parse_pool` reads as this pool, given `str(pool.score)`."""
    dice = tuple([(typable(name), count) for name, count in pool.notation.dice])
    return str(replace(pool.notation, dice=dice))


def typable(name: str) -> str:
    """A die's name, without what would be read as arithmetic."""
    return SIGN.sub("", name).rstrip("!")


def _symbol(typed: str, symbols: list[str]) -> str:
    """Spelling is forgiven only where that leaves no doubt. Empty if there is no such symbol."""
    for symbol in symbols:
        if symbol.casefold() == plain_dashes(typed).strip().casefold():
            return symbol
    alike = [symbol for symbol in symbols if folded(symbol) == folded(typed) != ""]
    if not alike and (english := Words(GERMAN_SYMBOLS).meant(typed)) and english in symbols:
        return english
    return alike[0] if len(alike) == 1 else ""


def parse_score(text: str, symbols: list[str]) -> Score:
    kind, _, detail = (part.strip() for part in plain_dashes(text).casefold().partition(":"))
    kind = SCORES.meant(kind) or kind
    for plain in (SUM, Score("best"), Score("group")):
        if (kind, detail) == (plain.kind, ""):
            return plain
    if kind == "hits" and re.fullmatch(r"[+-]?[0-9]{1,9}", detail):
        return Score("hits", int(detail))
    named = detail if kind == "count" else text
    wanted = [named] if named in symbols else [_symbol(typed, symbols) for typed in named.split("+")]
    if all(wanted):
        return Score("count", symbols=tuple(dict.fromkeys(wanted)))
    refusal = msg("there is no score {typed}; choose sum, best, group, hits:N or count:SYMBOL", typed=quoted(text))
    if kind != "count":
        raise DiceError(refusal)
    if not symbols:
        raise DiceError(msg("{refusal}; these dice show no symbols", refusal=refusal))
    raise DiceError(msg("{refusal}; these dice show {symbols}", refusal=refusal, symbols=listed(symbols)))
