"""The format of the saves, and of their backup."""

import sqlite3
from contextlib import closing
from pathlib import Path
from zlib import crc32

import msgspec

from firmware.errors import DamagedError, UserError

FORMAT = 1
# Each body is JSON. SQLite checks its own structure but not what the rows hold, hence the checksums.
# A stamp is a random number that is new whenever a step is written, so that the backup can tell what it lacks.
SCHEMA = f"""
    CREATE TABLE games (id INTEGER PRIMARY KEY, step INTEGER NOT NULL, played INTEGER NOT NULL, stamp, crc, body);
    CREATE TABLE steps (game INTEGER NOT NULL, n INTEGER NOT NULL, stamp, crc, body, PRIMARY KEY (game, n));
    CREATE TABLE boxes (game TEXT PRIMARY KEY, crc, body);
    CREATE INDEX by_play ON games (played);
    PRAGMA user_version = {FORMAT};
"""


def connect(path: Path) -> sqlite3.Connection:
    return sqlite3.connect(f"{path.absolute().as_uri()}?mode=rw", uri=True, check_same_thread=False)


def create(path: Path) -> None:
    with closing(sqlite3.connect(path)) as db:
        db.executescript(f"PRAGMA journal_mode = OFF; {SCHEMA}")


def sealed(value: object) -> tuple[int, bytes]:
    body = msgspec.json.encode(value)
    return crc32(body), body


def unsealed(crc: object, body: object) -> bytes:
    if not isinstance(body, bytes) or crc32(body) != crc:
        raise DamagedError("a row is damaged")
    return body


def is_damage(error: Exception) -> bool:
    damage = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)
    if isinstance(error, sqlite3.DatabaseError):
        return getattr(error, "sqlite_errorcode", sqlite3.SQLITE_CORRUPT) & 0xFF in damage
    return isinstance(error, DamagedError | UnicodeDecodeError)


def is_sound(path: Path, *, every_row: bool = True) -> bool:
    """Raises if the file is from a newer version, or cannot be read for any reason but damage."""
    if not path.stat().st_size:
        return False  # Opened, it would pass for a new database, and its log would be deleted.
    with closing(connect(path)) as db:
        db.create_function("crc32", 1, lambda body: crc32(body) if isinstance(body, bytes) else -1)
        try:
            version = db.execute("PRAGMA user_version").fetchone()[0]
            if version > FORMAT:
                raise UserError(f"{path} was saved by a newer Inkeeper and is left untouched; upgrade to open it")
            tables = ("games", "steps", "boxes")
            if not every_row:
                return version >= 1 and all(db.execute(f"SELECT crc, body FROM {table} LIMIT 0") for table in tables)
            if version < 1 or db.execute("PRAGMA integrity_check").fetchall() != [("ok",)]:
                return False
            faults = [f"SELECT 1 FROM {table} WHERE crc IS NOT crc32(body)" for table in tables]
            faults.append("SELECT 1 FROM games WHERE (id, step) NOT IN (SELECT game, n FROM steps)")
            return not any(db.execute(fault).fetchone() for fault in faults)
        except (sqlite3.DatabaseError, UnicodeDecodeError) as error:
            if is_damage(error):
                return False
            raise


def mirror(saves: sqlite3.Connection, backup: sqlite3.Connection) -> None:
    """Bring the backup up to date in one transaction, reading only what has changed. A damaged row stops it."""
    places = "SELECT id, played, step, stamp, crc FROM games"
    with backup:
        here, there = set(saves.execute(places)), set(backup.execute(places))
        for gone in {game for game, *_ in there} - {game for game, *_ in here}:
            backup.execute("DELETE FROM games WHERE id = ?", (gone,))
            backup.execute("DELETE FROM steps WHERE game = ?", (gone,))
        for game, *_ in here - there:
            row = saves.execute("SELECT * FROM games WHERE id = ?", (game,)).fetchone()
            unsealed(*row[-2:])
            backup.execute("INSERT OR REPLACE INTO games VALUES (?, ?, ?, ?, ?, ?)", row)
            parted = _last_shared_step(saves, backup, game)
            backup.execute("DELETE FROM steps WHERE game = ? AND n > ?", (game, parted))
            for row in saves.execute("SELECT * FROM steps WHERE game = ? AND n > ?", (game, parted)):
                unsealed(*row[-2:])
                backup.execute("INSERT INTO steps VALUES (?, ?, ?, ?, ?)", row)
        boxes = "SELECT * FROM boxes"
        for row in set(saves.execute(boxes)) - set(backup.execute(boxes)):
            unsealed(*row[-2:])
            backup.execute("INSERT OR REPLACE INTO boxes VALUES (?, ?, ?)", row)


def _last_shared_step(saves: sqlite3.Connection, backup: sqlite3.Connection, game: int) -> int:
    query = "SELECT 1 FROM steps WHERE game = ? AND n = ? AND stamp = ?"
    with closing(backup.execute("SELECT game, n, stamp FROM steps WHERE game = ? ORDER BY n DESC", (game,))) as steps:
        return next((int(step[1]) for step in steps if saves.execute(query, step).fetchone()), -1)
