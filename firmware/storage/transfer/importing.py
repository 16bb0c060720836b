"""`inkeeper import`: adding the games and boxes of an export, or of a save file however damaged."""

import sqlite3
from collections import Counter
from collections.abc import Iterator
from contextlib import closing
from itertools import islice
from pathlib import Path

import msgspec
from msgspec.structs import replace

from engine.box.fields import Box, BoxError
from engine.text import Message, listed, msg, plural
from firmware.errors import CannotSaveError, UserError
from firmware.play import library
from firmware.storage import shelf, sql_schema
from firmware.storage.data_folder import SAVES, reason
from firmware.storage.database import Database
from firmware.storage.mending.rebuild_games import recover
from firmware.storage.records import Saved, Step
from firmware.storage.saves import Saves
from firmware.storage.shelf import Shelved
from firmware.storage.soundness import is_sound, sealed
from firmware.storage.transfer import export_format
from firmware.storage.transfer.export_format import (
    FAULTS,
    boxes_in,
    described,
    games_in,
    legacies_in,
    scenarios_in,
    steps_in,
)
from firmware.storage.transfer.kinship import Kin, Kinship
from firmware.storage.transfer.stored_text import check_text


def import_(folder: Path, file: Path) -> list[Message]:
    """Adds and extends. Where a game went two ways, both are kept."""
    try:
        with closing(sql_schema.create("")) as incoming:
            losses = read_incoming(file, incoming)
            with closing(Database(folder, player=True)) as database:
                if (folder / SAVES).exists() and not is_sound(folder / SAVES):
                    database.repair()  # Every game is about to be compared.
                saves = Saves(database)
                merge, were_in_hand = Merge(saves, incoming), in_hand(saves)
                with database.writing():
                    kinship = Kinship(database.db, incoming)
                    for theirs in games_in(incoming):
                        merge.add_game(theirs, kinship.of(theirs))
                    report = merge.finish(were_in_hand)
                return [*database.notice, *report, *losses]
    except (CannotSaveError, sqlite3.Error) as error:
        raise UserError(msg("nothing was imported, because {reason}", reason=reason(error))) from None


def read_incoming(file: Path, into: sqlite3.Connection) -> list[Message]:
    """Returns what was beyond saving."""
    with file.open("rb") as opened:
        start = opened.read(100)
    if not start.startswith(b"SQLite") and (file.suffix != ".db" or b'"inkeeper"' in start):
        export_format.read(file, into)
        return []
    try:
        recovered = recover(file, None, into)
        _check_recovered_text(into)
        export_format.check_scenarios(into)
    except FAULTS as error:
        raise UserError(
            msg(
                "{file} holds what no Inkeeper has saved ({fault}); import an export or a backup.db instead",
                file=str(file),
                fault=described(error),
            )
        ) from None
    if not any(games_in(into)) and not boxes_in(into) and not scenarios_in(into):
        raise UserError(
            msg("no game or box can be read in {file}; import an export or a backup.db instead", file=str(file))
        )
    losses = [msg("In {file}: {loss}", file=str(file), loss=loss) for loss in recovered.losses]
    if not recovered.readable:
        losses.append(msg("Part of {file} cannot be read at all, so games or steps may be missing.", file=str(file)))
    return losses


def _check_recovered_text(tables: sqlite3.Connection) -> None:
    for saved in games_in(tables):
        game = export_format.game_of(saved)
        for step in steps_in(tables, saved.id):
            try:
                state = game.decode(bytes(step.state))
            except msgspec.ValidationError:
                state = None  # Damage has filed it under another game. That is no reason to refuse the rest.
            check_text(step, state)


def in_hand(saves: Saves) -> list[int]:
    """The last played game, then whatever was played last, which may be a tool."""
    games = [library.last_game(saves.games()), next(saves.games(), None)]
    return [saved.id for saved in games if saved]


class Merge:
    """Takes what comes in into the saves, each part within the caller's transaction."""

    def __init__(self, saves: Saves, incoming: sqlite3.Connection) -> None:
        self._saves, self._incoming = saves, incoming
        self._relations: Counter[str] = Counter()
        self._remarks: list[Message] = []
        self._moved_on = False

    def add_game(self, theirs: Saved, kin: Kin, most: int | None = None) -> int:
        """Gives its id here. With `most`, only so many steps are written, and `add_steps` is to bring the rest."""
        saves, incoming, game = self._saves, self._incoming, kin.game
        steps, so_far = self._part(theirs, kin.first_new, most)
        name = next(steps_in(incoming, theirs.id, theirs.step)).summary
        self._relations[kin.relation] += 1
        self._moved_on = kin.relation in ("new", "continuation")
        if kin.mends:
            _mend(saves, incoming, theirs, kin)
            self._remarks.append(msg("Brought back lost steps of {game}.", game=name))
        if kin.relation == "new":
            game = saves.insert(theirs.setup, steps, so_far.step, undone=so_far.undone).id
        elif kin.relation == "continuation":
            saves.put_steps(kin.game, kin.shared, steps)
            ours = saves.setup(kin.game)
            setup = replace(ours, numbers=ours.numbers | theirs.setup.numbers)
            saves.put_game(so_far._replace(id=kin.game, setup=setup))
            self._remarks.append(msg("Continued to step {step}: {game}.", step=theirs.step, game=name))
        elif kin.relation == "branch":
            setup = replace(theirs.setup, branch=True)
            game = saves.insert(setup, steps, so_far.step, undone=so_far.undone, latest=False).id
            self._remarks.append(
                msg(
                    "Kept both: {game} is a branch from step {step} on, and is last under Saved games.",
                    game=name,
                    step=kin.shared,
                )
            )
        return game

    def add_steps(self, theirs: Saved, game: int, first: int, most: int) -> None:
        steps, so_far = self._part(theirs, first, most)
        self._saves.put_steps(game, first, steps)
        query = "UPDATE games SET step = ?, undone = ?, stamp = random() WHERE id = ?"
        self._saves.database.db.execute(query, (so_far.step, so_far.undone, game))

    def _part(self, theirs: Saved, first: int, most: int | None) -> tuple[Iterator[Step], Saved]:
        """Some of its steps, and where it can stand once it has them."""
        if most and theirs.step + theirs.undone >= first + most:
            theirs = theirs._replace(step=min(theirs.step, first + most - 1), undone=0)
        return islice(steps_in(self._incoming, theirs.id, first), most), theirs

    def finish(self, were_in_hand: list[int]) -> list[Message]:
        """Adds the boxes, scenarios and legacies, and gives the report."""
        here = self._relations["here"]
        added = self._relations.total() - here
        if added and not self._moved_on:
            # What was last played there is no news, so what was last played here stays in hand.
            for game in were_in_hand:
                self._saves.take_up(game)
        imported = plural(
            "Imported {count} game; {here} already here.",
            "Imported {count} games; {here} already here.",
            added,
            here=here,
        )
        boxes = _add_boxes(self._saves, boxes_in(self._incoming))
        scenarios = _add_scenarios(self._saves, scenarios_in(self._incoming))
        _add_legacies(self._saves, self._incoming)
        return [imported, *self._remarks, *boxes, *scenarios]


def _mend(saves: Saves, incoming: sqlite3.Connection, theirs: Saved, kin: Kin) -> None:
    """Theirs in place of our stand-ins. The steps after the first are written anew, so that the backup takes them."""
    db = saves.database.db
    first = None
    for n, step in enumerate(islice(steps_in(incoming, theirs.id), kin.shared)):
        if not step.lost and saves.step(kin.game, n).lost:
            db.execute("UPDATE steps SET crc = ?, body = ? WHERE game = ? AND n = ?", (*sealed(step), kin.game, n))
            first = n if first is None else first
    db.execute("UPDATE steps SET stamp = random() WHERE game = ? AND n >= ?", (kin.game, first))
    db.execute("UPDATE games SET stamp = random() WHERE id = ?", (kin.game,))


def _add_legacies(saves: Saves, incoming: sqlite3.Connection) -> None:
    here = list(saves.legacies().values())
    for legacy in legacies_in(incoming):
        if legacy not in here:
            saves.put_legacy(legacy)


def _add_scenarios(saves: Saves, scenarios: list[Shelved]) -> list[Message]:
    room, report = shelf.MOST_SCENARIOS - len(shelf.scenarios(saves)), []
    for theirs in scenarios:
        if ours := shelf.find(saves, theirs.game, theirs.name):
            if ours.text != theirs.text:
                report.append(msg("Kept this device's own file of {name}.", name=ours.name))
        elif room > 0:
            shelf.put(saves, theirs)
            room -= 1
            report.append(msg("Imported the scenario {name}.", name=theirs.name))
        else:
            report.append(msg("There is no room for the scenario {name}; remove another.", name=theirs.name))
    return report


def _add_boxes(saves: Saves, boxes: dict[str, Box]) -> list[Message]:
    here, report = saves.boxes(), []
    for id, box in boxes.items():
        ours, game = here.get(id, {}), library.find(id)
        sheet = game.sheet
        both = sheet.merged(box, ours) if ours else box
        try:
            if both not in (ours, box):  # A box on its own may be half entered, and travels as it is.
                sheet.check(both)
        except BoxError as error:
            report.append(
                msg(
                    "Kept this device's {game} box as it is. With the other's values, {fault}.",
                    game=game.name,
                    fault=error.message,
                )
            )
            continue
        saves.put_box(id, both)
        report.append(
            plural(
                "Imported {count} value for the {game} box.",
                "Imported {count} values for the {game} box.",
                len(both.keys() - ours.keys()),
                game=game.name,
            )
        )
        if differing := [sheet.label(key) for key in box if both.get(key) != box[key]]:
            report.append(msg("Kept this device's own value of {keys}.", keys=listed(differing)))
    return report
