"""Reading the TOML files that users type."""

import io
import re
import tomllib
import unicodedata
from pathlib import Path
from typing import Any

from engine.core.names import quoted
from engine.text import Message, msg
from firmware.errors import UserError, fault_in

MEGABYTE = 1_000_000
MOST_DIGITS, DEEPEST, MOST_TABLES = 100, 10, 20_000
_LONG_NUMBER = re.compile(rf"[0-9][0-9a-fA-Fxo_]{{{MOST_DIGITS}}}")
_NAME = r"""(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')"""
_LONG_DOTTED_NAME = re.compile(rf"(?:\.[ \t]*+{_NAME}[ \t]*+){{{DEEPEST}}}")


def _read_limited(path: Path) -> bytes:
    with path.open("rb") as file:
        data = file.read(MEGABYTE + 1)
    if len(data) > MEGABYTE:
        raise fault_in(path, msg("larger than the limit of {limit} MB; is it the right file?", limit=1))
    return data


def read_text(path: Path) -> str:
    try:
        return io.StringIO(_read_limited(path).decode("utf-8-sig"), newline=None).read()
    except UnicodeDecodeError as error:
        line = error.object[: error.start].count(b"\n") + 1
        raise fault_in(path, msg("line {line} is not UTF-8 text; save the file as UTF-8", line=line)) from None


def read_toml(path: Path) -> dict[str, Any]:
    text = read_text(path)
    try:
        return parse_toml(text)
    except UserError as error:
        raise fault_in(path, error.message) from None


def parse_toml(text: str) -> dict[str, Any]:
    text += "\n"  # With the line break, a fault in the last line is reported with its number.
    _check_limits(text)
    try:
        document = tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        raise UserError(_not_toml(text, str(error))) from None
    except RecursionError:
        raise _too_deep() from None
    if _depth(document) > DEEPEST:
        raise _too_deep()
    return document


def _check_limits(text: str) -> None:
    """Python will not print a huge number, and tomllib's memory grows with the square of a dotted name."""
    faults = {
        _LONG_NUMBER: msg("a number is longer than the limit of {limit} digits", limit=MOST_DIGITS),
        _LONG_DOTTED_NAME: msg("a dotted name is longer than the limit of {limit} parts", limit=DEEPEST),
    }
    for pattern, fault in faults.items():
        if found := pattern.search(text):
            line = text.count("\n", 0, found.start()) + 1
            raise UserError(msg("line {line}: {fault}", line=line, fault=fault))
    if sum(map(text.count, "[{.")) > MOST_TABLES:
        limit = MOST_TABLES
        raise UserError(msg("more than the limit of {limit} brackets and dots; is it the right file?", limit=limit))


def _too_deep() -> UserError:
    return UserError(msg("lists and names lie within each other beyond the limit of {limit} levels", limit=DEEPEST))


def _depth(document: dict[str, Any]) -> int:
    level: list[Any] = [document]
    depth = 0
    while level:
        inner: list[Any] = []
        for nest in level:
            inner += nest.values() if isinstance(nest, dict) else nest
        level = [value for value in inner if isinstance(value, dict | list)]
        depth += 1
    return depth


def _not_toml(text: str, error: str) -> Message:
    """`error` is tomllib's, which is always in English. So it comes last."""
    if not (place := re.search(r" \(at line (\d+), column (\d+)\)$", error)):
        return msg("not valid TOML; look for a bracket or a quote that is never closed ({error})", error=error[:200])
    line, column = int(place[1]), int(place[2])
    return msg(
        "not valid TOML at line {line}, column {column}; {cure} ({error})",
        line=line,
        column=column,
        cure=_cure(text.split("\n")[line - 1], column, error),
        error=error[: min(place.start(), 200)],
    )


def _cure(line: str, column: int, error: str) -> Message:
    quotes = msg('text, and any name with a space or an umlaut, needs "straight quotes"')
    rest = line[column - 1 :]
    culprit = rest[:1]
    if not culprit.isascii() and not culprit.isalpha():
        if name := unicodedata.name(culprit, "").lower():
            return msg("retype the {character} there as a plain one; {advice}", character=name, advice=quotes)
        return msg("retype the odd character there as a plain one; {advice}", advice=quotes)
    if not culprit.isascii():
        return quotes
    if re.search("overwrite|twice|Duplicate", error):
        return msg("that name was already given; keep one")
    if "Unclosed array" in error:
        return msg("put a comma between the items of a list, and ] after the last")
    if culprit == ":":
        return msg("write = between a name and its value")
    if re.match("(?i)(true|false)\\b", rest):
        return msg("write true and false in small letters")
    if "{" in line and culprit in ("", "}"):
        return msg("keep { ... } on one line, with no comma before the }")
    if re.search(r"= *[+-]?[0-9][0-9,]* *(#|$)", line):
        return msg("write a number as 9 or 0.6, with no comma or leading zero")
    if "=" not in line and "[" not in line:
        return msg("{line} is not a [heading] or name = value; remove it, or put # before it", line=quoted(line))
    return quotes
