"""Reading the files that users type, and writing ours so that a power cut leaves no half of one."""

import os
import tomllib
from pathlib import Path
from typing import Any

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
        return tomllib.loads(read_limited(path, MEGABYTE).decode("utf-8-sig") + "\n")
    except UnicodeDecodeError as error:
        line = error.object[: error.start].count(b"\n") + 1
        raise UserError(f"{path}: line {line} is not UTF-8 text; save the file as UTF-8") from None
    except (ValueError, RecursionError) as error:
        raise UserError(
            f'{path}: not valid TOML: {error}; text, and any name with a space or an umlaut, needs "straight quotes"'
        ) from None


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
