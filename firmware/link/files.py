"""The calls of Files: backups, box files, scenarios and settings. Each imports what it needs, when it does."""

import io
import sqlite3
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO, Annotated, Any

from msgspec import Meta
from msgspec.structs import replace

from engine.text import Argument, Message, decimal, msg
from firmware.errors import UserError
from firmware.hosts import settings
from firmware.hosts.settings import Settings
from firmware.link.calls import call
from firmware.link.desk import Desk
from firmware.play import library
from firmware.storage import shelf
from firmware.storage.data_folder import reason

FileName = Annotated[str, Meta(min_length=1, max_length=255)]
AT_ONCE = ("hold_seconds", "pack_up_minutes", "phone_minutes")  # The panel is set up with the others, at the start.
_long_work = threading.Lock()


@call
def box_files(desk: Desk, phone: str) -> list[dict[str, Any]]:
    """The boxes that hold something to pass on."""
    boxes = desk.session.saves.boxes()
    return [{"id": game.id, "name": game.name} for game in library.games().values() if boxes.get(game.id)]


@call
def box_file(desk: Desk, phone: str, game: str) -> IO[bytes]:
    from firmware.storage.box_files import template

    found = library.find(game)
    return io.BytesIO(template(found, desk.session.saves.box(found.id), desk.language(phone)).encode())


@call(aside=True)
def add_box_file(desk: Desk, phone: str, upload: Path, name: FileName) -> list[str]:
    """Unlike `box load`, it forgets nothing: another owner's "?" says only what they have not entered.

    A scenario's file comes the same way, so that neither button is the wrong one.
    """
    from firmware.storage import scenario_files
    from firmware.storage.box_files import install, read

    if _is_a_backup(upload):
        raise UserError(msg("{file} is a backup, not a box file. Choose Restore a backup.", file=name))
    with _one_at_a_time(), _called(upload, name):
        desk.on_the_loop(desk.session.saves.database.admit_readers)
        if scenario_files.holds_a_scenario(upload):
            report = scenario_files.install(desk.folder, scenario_files.read(upload))
        else:
            report = install(desk.folder, *read(upload))
    desk.on_the_loop(desk.session.count_a_change)
    return [desk.language(phone).say(line) for line in report]


@call
def scenarios(desk: Desk, phone: str) -> dict[str, Any]:
    own = []
    for each in shelf.scenarios(desk.session.saves):
        own.append({"id": each.id, "name": each.name, "game": library.find(each.game).name})
    return {"own": own, "examples": [{"id": game.id, "game": game.name} for game in library.for_any_scenario()]}


@call(aside=True)
def scenario_file(desk: Desk, phone: str, id: FileName) -> IO[bytes]:
    from firmware.storage import scenario_files

    desk.on_the_loop(desk.session.saves.database.admit_readers)
    return io.BytesIO(scenario_files.text_of(desk.folder, id, desk.language(phone).tag).encode())


@call(aside=True)
def remove_scenario(desk: Desk, phone: str, id: FileName) -> list[str]:
    from firmware.storage import scenario_files

    with _one_at_a_time():
        desk.on_the_loop(desk.session.saves.database.admit_readers)
        report = scenario_files.remove(desk.folder, id)
    desk.on_the_loop(desk.session.count_a_change)
    return [desk.language(phone).say(line) for line in report]


@call(aside=True)
def backup(desk: Desk, phone: str) -> IO[bytes]:
    """The file that `inkeeper export` writes. Damaged saves are refused, since a download cannot say what it lacks."""
    from firmware.storage.transfer import export_format
    from firmware.storage.transfer.exporting import snapshot

    with _one_at_a_time(), desk.scratch() as scratch:
        desk.on_the_loop(desk.session.saves.database.admit_readers)
        try:
            with snapshot(desk.folder) as tables, (scratch / "backup").open("wb") as file:
                export_format.write(tables, file)
        except sqlite3.Error as error:
            raise UserError(msg("That could not be done, because {reason}.", reason=reason(error))) from None
        return (scratch / "backup").open("rb")


@call(aside=True)
def restore_backup(desk: Desk, phone: str, upload: Path, name: FileName) -> list[str]:
    from firmware.link.restoring import restore

    if _is_a_scenario(upload):
        raise UserError(msg("{file} is a scenario, not a backup. Choose Add a scenario.", file=name))
    if _is_a_box_file(upload):
        raise UserError(msg("{file} is a box file, not a backup. Choose Add a box file.", file=name))
    if name.endswith(".db"):  # A save file whose first page is damaged is known only by that.
        upload = upload.rename(upload.with_suffix(".db"))
    with _one_at_a_time(), _called(upload, name):
        report = restore(desk, upload)
    return [desk.language(phone).say(_renamed(line, str(upload), name)) for line in report]


@call(aside=True)
def read_settings(desk: Desk, phone: str) -> dict[str, Any]:
    from firmware.hosts.settings_file import LABELS, rotations

    try:
        written = settings.load(desk.folder)
    except UserError as error:
        return {"fault": error.message}  # The rest of the page still serves.
    rows = []
    for key, label in LABELS.items():
        value = desk.language(phone).say(_value(written, key))
        rows.append({"key": key, "label": label, "value": value, "when": _when(key, written, desk.settings)})
    return {"rows": rows, "rotations": sorted({written.rotation, *rotations(desk.settings)})}


@call(aside=True)
def change_settings(desk: Desk, phone: str, typed: dict[str, str]) -> dict[str, str]:
    """Gives when each setting is in force."""
    from firmware.hosts import settings_file  # On the loop, a press would wait for this.

    def change() -> Settings:
        written = settings_file.change(desk.folder, typed, desk.settings)
        desk.settings = replace(desk.settings, **{key: getattr(written, key) for key in AT_ONCE})
        return written

    written = desk.on_the_loop(change)
    return {key: desk.language(phone).say(_when(key, written, desk.settings)) for key in settings_file.LABELS}


def _is_a_backup(upload: Path) -> bool:
    from firmware.storage.transfer.export_format import OPENING

    with upload.open("rb") as file:
        return file.read(len(OPENING)) == OPENING


def _is_a_scenario(upload: Path) -> bool:
    from firmware.storage import scenario_files

    try:
        return scenario_files.holds_a_scenario(upload)
    except UserError:
        return False


def _is_a_box_file(upload: Path) -> bool:
    from firmware.storage.box_files import GAME_KEYS
    from firmware.storage.toml_file import read_toml

    try:
        return any(key.casefold() in GAME_KEYS for key in read_toml(upload))
    except UserError:
        return False


def _when(key: str, written: Settings, running: Settings) -> Message:
    if getattr(written, key) == getattr(running, key):
        return msg("In force")
    return msg("In force from the next start; until then {value}", value=_value(running, key))


def _value(chosen: Settings, key: str) -> Message:
    return decimal(format(getattr(chosen, key), "g"))


@contextmanager
def _one_at_a_time() -> Iterator[None]:
    """Two restores at once would each add the same games."""
    if not _long_work.acquire(blocking=False):
        raise UserError(msg("The handheld is busy with another file. Try again in a moment."))
    try:
        yield
    finally:
        _long_work.release()


@contextmanager
def _called(upload: Path, name: str) -> Iterator[None]:
    """An error names the file as its owner knows it."""
    try:
        yield
    except UserError as error:
        raise UserError(_renamed(error.message, str(upload), name)) from None


def _renamed(message: Message, path: str, name: str) -> Message:
    args: dict[str, Argument] = dict(message.args)
    if args.get("file") == path:
        args["file"] = name
    return replace(message, args=args)
