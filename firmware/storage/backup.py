"""Bringing the backup up to date. It gives up nothing but what the players have deleted, or undone and replaced."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from sqlite3 import Connection

from engine.text import msg
from firmware.errors import DamagedError
from firmware.storage import sql_schema
from firmware.storage.data_folder import BACKUP, SAVES
from firmware.storage.game_rows import game_row, put_game_row, remove_game
from firmware.storage.soundness import BAD_ROW, has_sound_structure, is_intact, is_sound

ROWS_AT_ONCE = 500  # so that no single write or read keeps the disk, or the saves, from a press for long
LAST_STEP = "SELECT game, n, stamp FROM steps WHERE game = ? ORDER BY n DESC"
HAS_STEP = "SELECT 1 FROM steps WHERE game = ? AND n = ? AND stamp = ?"


def backup_is_newer(folder: Path) -> bool:
    """As it is when the log of the saves has been lost. It reads a few rows, however many games there are."""
    backup = folder / BACKUP
    if not backup.is_file() or not backup.stat().st_size:
        return False
    try:
        with closing(sql_schema.connect(backup)) as copy, closing(sql_schema.connect(folder / SAVES)) as saves:
            # The backup is read first: a player may be moving both on.
            theirs, their_boxes = _last_change(copy), _revisions(copy)
            ours, our_boxes = _last_change(saves), _revisions(saves)
            if theirs > ours or any(revision > our_boxes.get(game, -1) for game, revision in their_boxes.items()):
                return True
            return theirs == ours and _goes_further(copy, saves)
    except (sqlite3.Error, UnicodeDecodeError, TypeError):
        return False  # The backup's own check finds this.


def _last_change(db: Connection) -> int:
    query = f"SELECT {sql_schema.LAST_CHANGE}" if sql_schema.version_of(db) > 1 else "SELECT max(played) FROM games"
    return int(db.execute(query).fetchone()[0] or 0)


def _revisions(db: Connection) -> dict[str, int]:
    return dict(db.execute(f"SELECT game, {'revision' if sql_schema.version_of(db) > 1 else 0} FROM boxes"))


def _goes_further(copy: Connection, saves: Connection) -> bool:
    """Format 1 did not count a step as a change."""
    latest = saves.execute("SELECT id FROM games ORDER BY played DESC LIMIT 1").fetchone()
    if not latest:
        return False
    theirs, ours = copy.execute(LAST_STEP, latest).fetchone(), saves.execute(LAST_STEP, latest).fetchone()
    return bool(theirs and ours and theirs[1] > ours[1] and copy.execute(HAS_STEP, ours).fetchone())


def back_up(folder: Path) -> None:
    """Raises DamagedError if the saves have a bad row or lack what the backup has, after copying all the rest."""
    backup = folder / BACKUP
    if not backup.exists():
        sql_schema.create_durably(folder / "backup.tmp", backup)
    if not is_sound(backup, every_row=False):
        raise DamagedError(msg("the backup cannot be opened"))
    with closing(sql_schema.connect(folder / SAVES)) as saves, closing(sql_schema.connect(backup)) as copy:
        sql_schema.migrate(copy)
        for db in (saves, copy):
            db.executescript("PRAGMA cache_size = 64; PRAGMA secure_delete = ON")
        _mirror(saves, copy)


def _mirror(saves: Connection, copy: Connection) -> None:
    places = "SELECT id, played, step, stamp, crc FROM games ORDER BY played DESC"
    copy.execute("BEGIN IMMEDIATE")
    there = {place[0]: place for place in copy.execute(places)}
    with saves:
        saves.execute("BEGIN")
        here = {place[0]: place for place in saves.execute(places)}
        deleted = {row[0]: row for row in saves.execute("SELECT * FROM deleted")}
        boxes = saves.execute("SELECT * FROM boxes").fetchall()
    sound = there.keys() <= here.keys() | deleted.keys()
    revisions = _revisions(copy)
    for row in set(boxes) - set(copy.execute("SELECT * FROM boxes")):
        game, crc, body, revision = row
        if is_intact(crc, body) and revision >= revisions.get(game, 0):
            copy.execute("INSERT OR REPLACE INTO boxes VALUES (?, ?, ?, ?)", row)
        else:
            sound = False
    for row in set(deleted.values()) - set(copy.execute("SELECT * FROM deleted")):
        if is_intact(*row[2:]):
            remove_game(copy, row[0])
            copy.execute("INSERT OR REPLACE INTO deleted VALUES (?, ?, ?, ?)", row)
        else:
            sound = False
    written = copy.total_changes
    for game, place in here.items():
        if place != there.get(game) and not _mirror_game(saves, copy, game):
            sound = False
        if copy.total_changes > written + ROWS_AT_ONCE:
            copy.commit()
            written = copy.total_changes
            copy.execute("BEGIN IMMEDIATE")
    copy.commit()
    if not sound:
        raise DamagedError(msg("the saves are damaged"))


def _mirror_game(saves: Connection, copy: Connection, game: int) -> bool:
    """False if the backup's is left as it was, being the better."""
    with saves:
        saves.execute("BEGIN")  # one view of the game, while it is played on
        ours, theirs = game_row(saves, game), game_row(copy, game)
        if not ours:
            return True  # just deleted
        if not is_intact(ours.crc, ours.body) or (theirs and theirs.played > ours.played):
            return False
        with closing(copy.execute(LAST_STEP, (game,))) as steps:
            shared = next((int(step[1]) for step in steps if saves.execute(HAS_STEP, step).fetchone()), -1)
        if saves.execute(f"SELECT 1 FROM steps WHERE game = ? AND n > ? AND {BAD_ROW}", (game, shared)).fetchone():
            return False
        put_game_row(copy, ours)
        copy.execute("DELETE FROM steps WHERE game = ? AND n > ?", (game, shared))
        new_steps = saves.execute("SELECT * FROM steps WHERE game = ? AND n > ? ORDER BY n", (game, shared))
        copy.executemany("INSERT INTO steps VALUES (?, ?, ?, ?, ?)", new_steps)
    return True


def check_in_parts(path: Path, *, structure: bool) -> Iterator[None]:
    """Raises at the first damage. It holds nothing open between two parts."""
    if not path.exists():
        return
    if not is_sound(path, every_row=False):
        raise DamagedError(msg("the file cannot be opened"))
    for table in sql_schema.TABLES:
        after = -1
        while True:
            with closing(sql_schema.connect(path)) as db:
                if table == "deleted" and sql_schema.version_of(db) == 1:
                    break
                db.execute("PRAGMA cache_size = 64")
                rest = f"SELECT rowid AS place, {BAD_ROW} AS bad FROM {table} WHERE rowid > ? ORDER BY rowid"
                query = f"SELECT max(place), max(bad), count(*) FROM ({rest} LIMIT ?)"
                after, bad, rows = db.execute(query, (after, ROWS_AT_ONCE)).fetchone()
            if bad:
                raise DamagedError(msg("a row is damaged"))
            if rows < ROWS_AT_ONCE:
                break
            yield
    if structure:
        with closing(sql_schema.connect(path)) as db:
            if not has_sound_structure(db):
                raise DamagedError(msg("its structure is damaged"))
