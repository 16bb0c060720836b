"""Changing the settings that need no wiring, and leaving the rest of `settings.toml` as its owner wrote it."""

import codecs
import re
from collections.abc import Mapping
from pathlib import Path

import msgspec
import tomlkit

from display.layout import SMALLEST
from display.panels.models import MODELS
from engine.core.names import quoted
from engine.text import Message, either, msg
from firmware.errors import UserError
from firmware.hosts import settings
from firmware.hosts.settings import EXPECTED, Settings
from firmware.storage.data_folder import SETTINGS, reason
from firmware.storage.durable import replace_durably

DECIMAL_COMMA = re.compile(r",(?!\d{3})")  # "1,000" may be a thousand, and is refused.
LABELS = {
    "hold_seconds": msg("Seconds of holding D for Undo"),
    "pack_up_minutes": msg("Idle minutes until it packs up (0 for never)"),
    "phone_minutes": msg("Idle minutes until the link to phones stops"),
    "sleep_seconds": msg("Idle seconds until the panel sleeps"),
    "full_refresh_every": msg("Partial refreshes between two full ones"),
    "rotation": msg("Rotation of the picture, in degrees"),
}


def rotations(running: Settings) -> list[int]:
    """Those that are sure to fit. A picture that is too narrow would keep the handheld from starting."""
    model = MODELS.get(running.panel or "")
    if model and min(model.size) >= SMALLEST[0]:
        return [0, 90, 180, 270]
    return [running.rotation % 180, running.rotation % 180 + 180]


def change(folder: Path, typed: Mapping[str, str], running: Settings) -> Settings:
    """Writes all of these or none, and gives the settings that the file then holds."""
    before = settings.load(folder)
    values = {key: _parsed(key, text) for key, text in typed.items()}
    after = msgspec.structs.replace(before, **values)
    if after.rotation not in (before.rotation, *rotations(running)):
        expected = either(rotations(running))
        raise UserError(_not_expected("rotation", expected, typed["rotation"]))
    if after != before:
        _store(folder, {key: value for key, value in values.items() if value != getattr(before, key)})
    return after


def keep_language(folder: Path, tag: str) -> None:
    if settings.load(folder).language != tag:
        _store(folder, {"language": tag})


def _store(folder: Path, values: Mapping[str, float | str]) -> None:
    try:
        _write(folder / SETTINGS, values)
    except OSError as error:
        raise UserError(msg("{file} was not changed, because {reason}", file=SETTINGS, reason=reason(error))) from None


def _parsed(key: str, text: str) -> int | float:
    if key not in LABELS:
        raise UserError(msg("{key} cannot be changed from a phone; edit {file}", key=quoted(key), file=SETTINGS))
    try:
        number = float(DECIMAL_COMMA.sub(".", text))
        value = int(number) if number.is_integer() else number
        msgspec.convert({key: value}, Settings)
    except (ValueError, msgspec.ValidationError):
        raise UserError(_not_expected(key, EXPECTED[key], text)) from None
    return value


def _not_expected(key: str, expected: Message, text: str) -> Message:
    return msg("{where}: expected {expected}, not {typed}", where=LABELS[key], expected=expected, typed=quoted(text))


def _write(path: Path, values: Mapping[str, float | str]) -> None:
    written = path.read_bytes() if path.exists() else b""
    line_end = "\r\n" if b"\r\n" in written else "\n"
    encoding = "utf-8-sig" if written.startswith(codecs.BOM_UTF8) else "utf-8"
    document = tomlkit.parse(path.read_text(encoding) if written else "")
    spellings = {key.casefold(): key for key in document}
    for key, value in values.items():
        document[spellings.get(key, key)] = value
    draft = path.with_suffix(".tmp")
    try:
        draft.write_text(tomlkit.dumps(document), encoding, newline=line_end)
        replace_durably(draft, path)
    finally:
        draft.unlink(missing_ok=True)
