"""`export` and `import`: every game with its history, and the boxes, as one JSON file."""

import os
import re
from contextlib import closing
from pathlib import Path
from zlib import crc32

import msgspec
from msgspec import Struct

from engine.box import Box, BoxError
from engine.view import counted
from firmware import library
from firmware.database import Database, has_saves
from firmware.errors import CannotSaveError, UserError
from firmware.files import MEGABYTE, read_limited, replace_durably
from firmware.saves import Saves, Setup, Step
from firmware.store import FORMAT

LIMIT = 200 * MEGABYTE


class WholeGame(Struct):
    setup: Setup
    step: int
    steps: list[Step]


class Contents(Struct):
    games: list[WholeGame]  # the last played comes last
    boxes: dict[str, Box]


class Header(Struct):
    inkeeper: int  # the format's version


class Export(Header):
    checksum: int
    contents: Contents


def _meaning(value: object) -> bytes:
    """The same however an editor has reformatted the file."""
    return msgspec.json.encode(msgspec.json.decode(msgspec.json.encode(value)), order="sorted")


def checksum_of(contents: Contents) -> int:
    return crc32(_meaning(contents))


def _contents(saves: Saves) -> Contents:
    games = [WholeGame(saved.setup, saved.step, saves.steps(saved.id)) for saved in reversed(list(saves.games()))]
    return Contents(games, saves.boxes())


def _may_replace(file: Path) -> bool:
    """Only an earlier export, even a cut one, or an empty file."""
    if not file.is_file():
        return not file.exists()
    with file.open("rb") as opened:
        return bool(re.match(rb'\Z|\W*\{\s*"inkeeper"', opened.read(100)))


def export(folder: Path, file: Path) -> str:
    if not has_saves(folder):
        raise UserError(f"nothing is saved in {folder}; name the data folder with --data")
    target = file.resolve()
    if target.parent == folder.resolve() and target.suffix != ".json":
        raise UserError(f"{file} is among the saves themselves; name a new file, such as games.json")
    if not _may_replace(file):
        raise UserError(f"{file} is there already and is no Inkeeper export; name a new file, such as games.json")
    with closing(Database(folder, player=False)) as database:
        database.db.execute("BEGIN")  # one consistent view, while the service plays on
        contents = _contents(Saves(database))
    draft = target.with_name(f"{target.name}.{os.getpid()}.tmp")
    try:
        draft.write_bytes(msgspec.json.encode(Export(FORMAT, checksum_of(contents), contents)))
        replace_durably(draft, target)
    except OSError as error:
        raise UserError(f"cannot write {file}: {error.strerror}; choose another place") from None
    finally:
        if draft.exists():
            draft.unlink()
    return f"Exported {counted(len(contents.games), 'game')} and every box to {file}."


def _read(file: Path) -> Contents:
    try:
        text = read_limited(file, LIMIT).decode("utf-8-sig")
        if msgspec.json.decode(text, type=Header).inkeeper > FORMAT:
            raise UserError(f"{file} is from a newer Inkeeper; upgrade to import it")
        exported = msgspec.json.decode(text, type=Export)
        if checksum_of(exported.contents) != exported.checksum:
            raise ValueError("its checksum is wrong")
        for whole in exported.contents.games:
            game = library.find(whole.setup.game)
            whole.steps = [
                msgspec.structs.replace(step, state=msgspec.Raw(msgspec.json.encode(game.decode(bytes(step.state)))))
                for step in whole.steps
            ]
            if not 0 <= whole.step < len(whole.steps):
                raise ValueError("a game stands at a step that it does not have")
    except (ValueError, msgspec.DecodeError, RecursionError) as error:
        raise UserError(f"{file} is not a whole Inkeeper export ({error}); export it again") from None
    return exported.contents


def import_(folder: Path, file: Path) -> list[str]:
    """Adds, and never replaces: where both sides have a game and it differs, both are kept."""
    incoming = _read(file)
    with closing(Database(folder, player=True)) as database:
        saves = Saves(database)
        report = [database.notice] * bool(database.notice)
        try:
            with database.writing():
                report += _add_games(saves, incoming.games) + _add_boxes(saves, incoming.boxes)
        except CannotSaveError as error:
            raise UserError(f"nothing was imported, because {error}") from None
    return report


def _deal(whole: WholeGame) -> tuple[str, str, int]:
    return whole.setup.game, whole.setup.variant, whole.setup.seed


def _includes(ours: WholeGame, theirs: WholeGame) -> bool:
    return _deal(ours) == _deal(theirs) and _meaning(ours.steps[: len(theirs.steps)]) == _meaning(theirs.steps)


def _add_games(saves: Saves, games: list[WholeGame]) -> list[str]:
    here = _contents(saves).games
    new = [whole for whole in games if not any(_includes(ours, whole) for ours in here)]
    report = [f"Imported {counted(len(new), 'game')}; {len(games) - len(new)} already here."]
    for whole in new:
        saves.insert(whole.setup, whole.steps, whole.step)
        if _deal(whole) in map(_deal, here):
            report.append(f"Kept both: this device has another game on the deal of {whole.steps[whole.step].summary}.")
    return report


def _add_boxes(saves: Saves, boxes: dict[str, Box]) -> list[str]:
    here, report = saves.boxes(), []
    for game, box in boxes.items():
        ours, sheet = here.get(game, {}), library.find(game).sheet
        both = sheet.merged(box, ours) if ours else box
        try:
            if both not in (ours, box):  # A box on its own may be half entered, and travels as it is.
                sheet.check(both)
        except BoxError as error:
            report.append(f"Kept this device's {game} box as it is. With the other's values, {error}.")
            continue
        saves.put_box(game, both)
        report.append(f"Imported {counted(len(both.keys() - ours.keys()), 'value')} for the {game} box.")
        if differing := [key for key in box if both.get(key) != box[key]]:
            report.append(f"Kept this device's own value of {', '.join(differing)}.")
    return report
