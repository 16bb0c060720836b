"""Reading the files that users type, and writing ours so that a power cut leaves no half of one."""

import io
import os
import re
import tomllib
import unicodedata
from pathlib import Path
from typing import Any

from engine.names import quoted
from firmware.errors import UserError

MEGABYTE = 1_000_000


def read_limited(path: Path, limit: int) -> bytes:
    with path.open("rb") as file:
        data = file.read(limit + 1)
    if len(data) > limit:
        raise UserError(f"{path}: larger than the limit of {limit // MEGABYTE} MB; is it the right file?")
    return data


def read_toml(path: Path) -> dict[str, Any]:
    try:
        # With the line break, a fault in the last line is reported with its number.
        text = io.StringIO(read_limited(path, MEGABYTE).decode("utf-8-sig"), newline=None).read() + "\n"
        return tomllib.loads(text)
    except UnicodeDecodeError as error:
        line = error.object[: error.start].count(b"\n") + 1
        raise UserError(f"{path}: line {line} is not UTF-8 text; save the file as UTF-8") from None
    except (ValueError, RecursionError) as error:
        raise UserError(f"{path}: not valid TOML: {str(error)[:200]}; {_cure(text, str(error))}") from None


def _cure(text: str, error: str) -> str:
    quotes = 'text, and any name with a space or an umlaut, needs "straight quotes"'
    if not (place := re.search(r"\(at line (\d+), column (\d+)\)$", error)):
        return "look for a bracket or a quote that is never closed"
    line = text.split("\n")[int(place[1]) - 1]
    culprit = line[int(place[2]) - 1 :][:1]
    if not culprit.isascii() and not culprit.isalpha():
        return f"retype the {unicodedata.name(culprit, 'odd character').lower()} there as a plain one; {quotes}"
    if re.search("overwrite|twice|Duplicate", error):
        return "that name was already given; keep one"
    if "Unclosed array" in error:
        return "put a comma between the items of a list, and ] after the last"
    if "{" in line and culprit in ("", "}"):
        return "keep { ... } on one line, with no comma before the }"
    if re.search(r"= *[+-]?[0-9][0-9,]* *(#|$)", line):
        return "write a number as 9 or 0.6, with no comma or leading zero"
    if "=" not in line and "[" not in line:
        return f"{quoted(line)} is not a [heading] or name = value; remove it, or put # before it"
    return quotes


def replace_durably(draft: Path, path: Path) -> None:
    with draft.open("rb+") as file:
        os.fsync(file.fileno())
    draft.replace(path)
    if os.name == "posix":
        folder = os.open(path.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)
