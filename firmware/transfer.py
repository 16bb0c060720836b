"""`export` and `import`: every game with its history, and the boxes, as one JSON file."""

from contextlib import closing
from pathlib import Path
from zlib import crc32

import msgspec
from msgspec import Struct

from engine.box import Box
from engine.view import counted
from firmware import library
from firmware.database import BACKUP, SAVES, Database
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


def checksum_of(contents: Contents) -> int:
    """Of the meaning rather than the bytes, so that a file which an editor has reformatted still passes."""
    return crc32(msgspec.json.encode(msgspec.json.decode(msgspec.json.encode(contents)), order="sorted"))


def _contents(saves: Saves) -> Contents:
    games = [WholeGame(saved.setup, saved.step, saves.steps(saved.id)) for saved in reversed(list(saves.games()))]
    return Contents(games, saves.boxes())


def export(folder: Path, file: Path) -> str:
    if not (folder / SAVES).exists():
        raise UserError(f"nothing is saved in {folder}; name the data folder with --data")
    if file.is_dir() or file.resolve() in ((folder / SAVES).resolve(), (folder / BACKUP).resolve()):
        raise UserError(f"{file} is a folder or holds the saves themselves; name a new file, such as games.json")
    with closing(Database(folder, player=False)) as database:
        database.db.execute("BEGIN")  # one consistent view, while the service plays on
        contents = _contents(Saves(database))
    draft = file.with_name(f"{file.name}.tmp")
    try:
        draft.write_bytes(msgspec.json.encode(Export(FORMAT, checksum_of(contents), contents)))
        replace_durably(draft, file)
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


def _add_games(saves: Saves, games: list[WholeGame]) -> list[str]:
    here = _contents(saves).games
    deals = [(whole.setup.game, whole.setup.variant, whole.setup.seed) for whole in here]
    new = [whole for whole in games if whole not in here]
    report = [f"Imported {counted(len(new), 'game')}; {len(games) - len(new)} already here."]
    for whole in new:
        saves.insert(whole.setup, whole.steps, whole.step)
        if (whole.setup.game, whole.setup.variant, whole.setup.seed) in deals:
            report.append(f"Kept both: this device has another game on the deal of {whole.steps[whole.step].summary}.")
    return report


def _add_boxes(saves: Saves, boxes: dict[str, Box]) -> list[str]:
    here, report = saves.boxes(), []
    for game, box in boxes.items():
        ours = here.get(game, {})
        saves.put_box(game, box | ours)
        report.append(f"Imported {counted(len(box.keys() - ours.keys()), 'value')} for the {game} box.")
        if differing := [key for key in box if ours.get(key, box[key]) != box[key]]:
            report.append(f"Kept this device's own value of {', '.join(differing)}.")
    return report
