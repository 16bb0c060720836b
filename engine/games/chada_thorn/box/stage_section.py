"""One stage's section of a box file, read and checked."""

import re
import unicodedata
from collections.abc import Sequence
from itertools import chain

from engine.box.fields import BoxError, Count
from engine.core.names import plain_dashes, quoted
from engine.games.chada_thorn.box import map_words
from engine.games.chada_thorn.content import Adventure
from engine.games.chada_thorn.map.stage_parser import LEVEL, MapError, Position, StageMap, parse_map
from engine.games.chada_thorn.map.symbols import STARTS, TARGETS
from engine.text import listed, msg, sentences

KEYS = ("mist", "fields", "solid", "dotted")
MIST, LONGEST_LINE = Count(0, 9), 1500


def read_stage(section: object, adventure: Adventure, where: str) -> tuple[str, ...]:
    """Empty for a stage that is to be removed."""
    typed = _by_key(section, where)
    if typed.get("fields") in ("", []):
        if typed.get("solid"):
            raise BoxError(
                msg('{where} fields: expected the fields; to remove the stage, leave only fields = ""', where=where)
            )
        return ()
    required = ("fields", "solid") if adventure.basic else ("mist", "fields", "solid")
    for key in required:
        if key not in typed:
            raise BoxError(msg("{where}: expected a line {key} = ...", where=where, key=key))
    try:
        mist = MIST.parse(typed.get("mist", 0))
    except ValueError:
        line = f"{where} mist"
        raise BoxError(
            msg(
                "{where}: expected {expected}, not {typed}",
                where=line,
                expected=MIST.expected,
                typed=quoted(typed["mist"]),
            )
        ) from None
    words = map_words.WORD.findall(" ".join(str(typed.get(key))[:LONGEST_LINE] for key in KEYS[1:]))
    fields, solid, dotted = (_parts(typed.get(key, ""), f"{where} {key}", words) for key in KEYS[1:])
    for road in dotted:
        _check_one_road(road, f"{where} dotted")
    lines = (", ".join(part.strip(", ") for part in fields), " ".join(solid), *dotted)
    try:
        judged(lines, adventure)
    except MapError as error:
        raise BoxError(sentences((where, error.message))) from None
    return str(mist), *lines


def _by_key(section: object, where: str) -> dict[str, object]:
    keys = listed(KEYS)
    if not isinstance(section, dict):
        raise BoxError(
            msg("{where}: expected a heading that names the stage, with {keys} below it", where=where, keys=keys)
        )
    typed = {map_words.KEYS.meant(key) or key: value for key, value in section.items()}
    for key in typed:
        if key not in KEYS:
            raise BoxError(
                msg(
                    "{where} {name}: expected {names}; did you mean {nearest}?",
                    where=where,
                    name=quoted(key),
                    names=keys,
                    nearest=map_words.KEYS.nearest(key, section),
                )
            )
    if len(typed) < len(section):
        raise BoxError(msg("{where}: expected each of {keys} once", where=where, keys=keys))
    return typed


def _parts(typed: object, where: str, beside: Sequence[str]) -> list[str]:
    """A list, or one text in which semicolons or line breaks do the same."""
    parts = typed if isinstance(typed, list) else [typed]
    text = ";".join(map(str, parts))
    if not all(isinstance(part, str) for part in parts) or len(text) > LONGEST_LINE:
        raise BoxError(
            msg(
                '{where}: expected up to {most} letters in "quotes", not {typed}',
                where=where,
                most=LONGEST_LINE,
                typed=quoted(typed),
            )
        )
    text = unicodedata.normalize("NFKC", text).casefold()
    if minus := re.search(r"(?:curse|mist|fluch|nebel)(?: *−| +[-–]) *[0-9]", text):
        raise BoxError(
            msg(
                "{where}: the minus in {typed} is unclear; "
                "write curse-1 or mist-1 for the cost, and curse-back where the Curse moves back",
                where=where,
                typed=quoted(minus[0]),
            )
        )
    text = map_words.in_english(plain_dashes(text), where, beside)
    return [" ".join(part.split()) for part in re.split("[;\n]", text) if part.strip()]


def _check_one_road(road: str, where: str) -> None:
    """Read as one, "a c, b d" would gain a road from c to b."""
    stretches = re.sub(r"\([^()]*\)", " ", road).split(",")
    if sum(len(re.findall(r"\w+", stretch)) > 1 for stretch in stretches) > 1:
        raise BoxError(
            msg(
                "{where}: the comma in {typed} may or may not end a road; "
                'give each road its own quotes, as in ["a c", "b d"], or leave the comma out',
                where=where,
                typed=quoted(road),
            )
        )


def judged(lines: tuple[str, ...], adventure: Adventure, meant_as: Position = "middle") -> StageMap:
    """The map, if it is sound and fits the adventure. Raises MapError."""
    stage = parse_map(lines, meant_as)
    if not adventure.basic:
        if stage.position == "whole":
            raise MapError(msg("fields: expected this adventure to have starts and targets on two stages"))
        return stage
    if stage.position != "whole":
        raise MapError(msg("fields: expected this adventure to have both starts and targets on its one map"))
    printed = [field.symbols for field in stage.fields.values()] + [road.symbols for road in stage.roads]
    for symbol in chain(*printed):
        if not can_have(adventure, symbol):
            raise MapError(msg("fields and roads: the starting adventure has no {symbol}", symbol=symbol))
    return stage


def can_have(adventure: Adventure, symbol: str) -> bool:
    """The starting adventure has no Mist and no stock."""
    basic = (*STARTS, *TARGETS, "stop", "gain", "curse-1", "curse-2", *adventure.fields)
    return not adventure.basic or symbol in basic or symbol.startswith(LEVEL)
