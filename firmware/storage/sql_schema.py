"""The SQL tables of the saves and of their backup, in each format."""

import sqlite3
from pathlib import Path
from zlib import crc32

from engine.text import msg
from firmware.errors import UserError
from firmware.storage.durable import replace_durably

FORMAT = 2
PAGE = 4096  # bytes
TABLES = ("games", "steps", "boxes", "deleted")
# Each body is JSON. SQLite checks its own structure but not what the rows hold, hence the checksums.
# A stamp is a random number that is new whenever a step is written, so that two copies can tell where they part.
# The Pi has no clock battery, so `played` counts the changes to all games, and `revision` those to one box.
FIRST_FORMAT = (
    "CREATE TABLE games (id INTEGER PRIMARY KEY, step INTEGER NOT NULL, played INTEGER NOT NULL, stamp, crc, body)",
    "CREATE TABLE steps (game INTEGER NOT NULL, n INTEGER NOT NULL, stamp, crc, body, PRIMARY KEY (game, n))",
    "CREATE TABLE boxes (game TEXT PRIMARY KEY, crc, body)",
    "CREATE INDEX by_play ON games (played)",
)
SECOND_FORMAT = (
    "ALTER TABLE games ADD COLUMN undone INTEGER NOT NULL DEFAULT 0",
    "UPDATE games SET undone = 1 WHERE EXISTS (SELECT 1 FROM steps WHERE game = id AND n = step + 1)",
    "ALTER TABLE boxes ADD COLUMN revision INTEGER NOT NULL DEFAULT 0",
    "CREATE TABLE deleted (id INTEGER PRIMARY KEY, played INTEGER NOT NULL, crc, body)",
)
MIGRATIONS = (FIRST_FORMAT, SECOND_FORMAT)
LAST_CHANGE = "max(coalesce((SELECT max(played) FROM games), 0), coalesce((SELECT max(played) FROM deleted), 0))"
LAST_ID = "max(coalesce((SELECT max(id) FROM games), 0), coalesce((SELECT max(id) FROM deleted), 0))"


def connect(path: Path, mode: str = "rw") -> sqlite3.Connection:
    db = sqlite3.connect(f"{path.absolute().as_uri()}?mode={mode}", uri=True, check_same_thread=False)
    db.create_function("crc32", 1, lambda body: crc32(body) if isinstance(body, bytes) else -1)
    return db


def create(path: Path | str) -> sqlite3.Connection:
    """Empty tables with no journal. The path "" gives a scratch file that vanishes when it is closed."""
    db = sqlite3.connect(path, check_same_thread=False)
    try:
        db.executescript(f"PRAGMA page_size = {PAGE}; PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF")
        migrate(db)
    except sqlite3.Error:
        db.close()
        raise
    return db


def create_durably(draft: Path, path: Path) -> None:
    draft.unlink(missing_ok=True)
    try:
        create(draft).close()
        replace_durably(draft, path)
    finally:
        draft.unlink(missing_ok=True)


def version_of(db: sqlite3.Connection) -> int:
    return int(db.execute("PRAGMA user_version").fetchone()[0])


def migrate(db: sqlite3.Connection) -> None:
    if version_of(db) == FORMAT:
        return
    with db:
        db.execute("BEGIN IMMEDIATE")
        for statements in MIGRATIONS[version_of(db) :]:
            for statement in statements:
                db.execute(statement)
        db.execute(f"PRAGMA user_version = {FORMAT}")


def refuse_newer(db: sqlite3.Connection, path: Path) -> None:
    if version_of(db) > FORMAT:
        raise UserError(
            msg("{file} was saved by a newer Inkeeper and is left untouched; upgrade to open it", file=str(path))
        )
