"""The open save file: mended if need be when it is opened, and written one transaction at a time."""

import sqlite3
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from engine.text import NOTHING, Message, msg
from firmware.errors import CannotSaveError, DamagedError, UserError
from firmware.storage import sql_schema
from firmware.storage.backup import backup_is_newer
from firmware.storage.caretaker import Caretaker
from firmware.storage.data_folder import (
    RESTORED,
    SAVES,
    SUSPECT,
    claim,
    damaged,
    has_saves,
    reason,
    with_side_files,
)
from firmware.storage.soundness import is_damage, is_sound, unsealed
from firmware.storage.toml_file import MEGABYTE

CHECKED_WHOLE = MEGABYTE  # A larger file would hold up the start, so it is checked in idle time, and as it is read.
# Deleted rows are wiped, so that a salvage never finds them.
PRAGMAS = (
    "PRAGMA synchronous = FULL; PRAGMA cache_size = 64; PRAGMA wal_autocheckpoint = 128; PRAGMA secure_delete = ON"
)


class Database:
    def __init__(self, folder: Path, *, player: bool) -> None:
        """A player has the folder to itself and repairs it. Others may run beside one, and repair nothing."""
        self.folder = folder
        self.caretaker = Caretaker(folder)
        self._player = player
        self._lock: sqlite3.Connection | None = None
        try:
            self._open(suspicious=False)
        except UserError:
            self._release()
            raise

    def repair(self) -> None:
        """After damage has come to light in play."""
        self.caretaker.wait(cut_short=True)
        self.db.close()
        self._open(suspicious=True)

    def _open(self, *, suspicious: bool) -> None:
        self.notice: list[Message] = []  # what a repair did
        self._changes = 0  # since the last backup
        self._fault = self.caretaker.trouble = NOTHING
        self._logging = self._backed_up = False
        if self._player and not self._lock:
            try:
                self._lock = claim(self.folder)
            except CannotSaveError as error:
                self._fault = error.message  # Without the lock the games can be looked at, but no more.
        try:
            self._prepare(suspicious=suspicious or (self.folder / SUSPECT).exists())
            self.db: sqlite3.Connection = sql_schema.connect(self.folder / SAVES)
            self.db.executescript(PRAGMAS)
            sql_schema.migrate(self.db)
        except (OSError, sqlite3.Error, CannotSaveError) as error:
            if not self._player:
                raise UserError(
                    msg("cannot open the saves in {folder}: {reason}", folder=str(self.folder), reason=reason(error))
                ) from None
            self._fault = reason(error)
            self.notice = [
                msg(
                    "The saves cannot be opened: {reason}. Nothing can be saved until that is mended.",
                    reason=self._fault,
                )
            ]
            self.db = sql_schema.create(":memory:")

    def _prepare(self, *, suspicious: bool) -> None:
        folder, saves = self.folder, self.folder / SAVES
        interrupted = (folder / RESTORED).exists()
        if not has_saves(folder) and not interrupted and not with_side_files(saves):
            self._create()
            return
        every_row = suspicious or (saves.exists() and saves.stat().st_size < CHECKED_WHOLE)
        sound = saves.exists() and is_sound(saves, every_row=every_row)
        if sound and not interrupted and not backup_is_newer(folder) and not (self._lock and suspicious):
            return
        if not self._player:
            raise damaged(folder)
        if self._fault:
            raise CannotSaveError(self._fault)
        from firmware.storage.mending.repair import repair  # seldom needed, and the start should not wait for it

        self.notice = repair(folder)
        (folder / SUSPECT).unlink(missing_ok=True)
        self._changes = 1  # The backup is to catch up.

    def _create(self) -> None:
        self.folder.mkdir(parents=True, exist_ok=True)
        sql_schema.create_durably(self.folder / "restoring.tmp", self.folder / SAVES)

    def rows(self, query: str, *values: object) -> list[Any]:
        try:
            return self.db.execute(query, values).fetchall()
        except (sqlite3.Error, UnicodeDecodeError) as error:
            if is_damage(error):
                raise damaged(self.folder) from error
            raise

    def bodies(self, query: str, *values: object) -> list[bytes]:
        """For a query that selects crc and body."""
        try:
            return [unsealed(*row) for row in self.rows(query, *values)]
        except DamagedError:
            raise damaged(self.folder) from None

    @contextmanager
    def writing(self) -> Iterator[sqlite3.Connection]:
        """One transaction, on the disk when the block ends."""
        if self._fault:
            raise CannotSaveError(self._fault)
        self.caretaker.last_change = time.monotonic()
        try:
            if self._player and not self._logging:
                # With a write-ahead log a step waits for the disk once, not four times, and never for a reader.
                self.db.execute("PRAGMA journal_mode = WAL").fetchall()
                self._logging = True
            with self.db:
                yield self.db
        except sqlite3.Error as error:
            raise damaged(self.folder) if is_damage(error) else CannotSaveError(reason(error)) from error
        self._changes += 1

    def admit_readers(self) -> None:
        """Until the first change there is no write-ahead log, and a long read would keep a step from being saved."""
        if not self._logging:
            with suppress(CannotSaveError), self.writing():
                pass

    def back_up(self, after: int = 1) -> None:
        """Start one once that many changes have gathered, and at the first: a pulled plug may have cut one off."""
        if self._changes >= (after if self._backed_up else 1):
            self._changes, self._backed_up = 0, True
            self.caretaker.back_up()

    def check(self) -> None:
        """Start a check of every row of the backup and the saves."""
        if not self._fault:
            self.caretaker.check()

    def close(self) -> None:
        self.back_up()
        self.caretaker.wait(cut_short=True)
        if self._lock:
            self.caretaker.keep_news()
            # At rest the saves are one plain file, which can be copied, and read on a disk that is full.
            with suppress(sqlite3.Error):
                self.db.executescript("PRAGMA busy_timeout = 0; PRAGMA journal_mode = DELETE")
        self.db.close()
        self._release()

    def _release(self) -> None:
        if self._lock:
            self._lock.close()
