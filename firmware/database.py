"""The file that holds the saves: opening it, guarding it, backing it up and restoring it."""

import logging
import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from itertools import count
from pathlib import Path
from typing import Any

from firmware import store
from firmware.errors import CannotSaveError, DamagedError, UserError
from firmware.files import MEGABYTE, replace_durably

log = logging.getLogger(__name__)

SAVES, BACKUP, SUSPECT = "inkeeper.db", "backup.db", "check-saves"
SIDE_FILES = ("-journal", "-wal", "-shm")
CHECKED_WHOLE = MEGABYTE  # A larger file would hold up the start, so its rows are checked as they are read.


def claim(folder: Path) -> sqlite3.Connection | None:
    """Become the folder's only player, until the result is closed or the process ends."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        lock = sqlite3.connect(folder / "player.lock", timeout=0, check_same_thread=False)
        lock.execute("PRAGMA journal_mode = OFF")
        lock.execute("BEGIN EXCLUSIVE")
    except (FileExistsError, NotADirectoryError):
        raise UserError(f"{folder} is not a folder; name another with --data") from None
    except (OSError, sqlite3.Error) as error:
        if getattr(error, "sqlite_errorcode", None) != sqlite3.SQLITE_BUSY:
            return None  # Nothing can be written here, which the first save will report.
        raise UserError(
            f"another Inkeeper is playing from {folder}; stop it (on a Pi: sudo systemctl stop inkeeper) "
            "or name another folder with --data"
        ) from None
    return lock


def has_saves(folder: Path) -> bool:
    """A backup alone counts: it means that the saves have gone missing."""
    return (folder / SAVES).exists() or (folder / BACKUP).exists()


def damaged(folder: Path) -> DamagedError:
    """Also has the next start check every row."""
    with suppress(OSError):
        (folder / SUSPECT).touch()
    return DamagedError(f"{folder / SAVES} is damaged or missing; restart Inkeeper, and it restores the backup")


class Database:
    def __init__(self, folder: Path, *, player: bool) -> None:
        """A player has the folder to itself and repairs it. Others may run beside one, and repair nothing."""
        self.folder = folder
        self._player = player
        self._lock = claim(folder) if player else None
        try:
            self._open(suspicious=False)
        except UserError:
            self._release()
            raise

    def repair(self) -> None:
        """After damage has come to light in play."""
        self.db.close()
        self._open(suspicious=True)

    def _open(self, *, suspicious: bool) -> None:
        self.notice = ""  # what a repair did
        self._changes = 0  # since the last backup
        self._fault = ""
        self._logging = self._backed_up = False
        try:
            self._prepare(suspicious=suspicious or (self.folder / SUSPECT).exists())
            self.db: sqlite3.Connection = store.connect(self.folder / SAVES)
            self.db.executescript("PRAGMA synchronous = FULL; PRAGMA cache_size = 64; PRAGMA wal_autocheckpoint = 128")
        except (OSError, sqlite3.Error) as error:
            if not self._player:
                raise UserError(f"cannot open the saves in {self.folder}: {_reason(error)}") from None
            self._fault = _reason(error)
            self.notice = f"The saves cannot be opened: {self._fault}. Nothing can be saved until that is mended."
            self.db = sqlite3.connect(":memory:", check_same_thread=False)
            self.db.executescript(store.SCHEMA)

    def _prepare(self, *, suspicious: bool) -> None:
        saves = self.folder / SAVES
        if not (saves.exists() and store.is_sound(saves, every_row=suspicious or saves.stat().st_size < CHECKED_WHOLE)):
            if not self._player and has_saves(self.folder):
                raise damaged(self.folder)
            self._restore()
        if suspicious:
            (self.folder / SUSPECT).unlink(missing_ok=True)

    def _restore(self) -> None:
        saves, backup, draft = (self.folder / name for name in (SAVES, BACKUP, "restoring.tmp"))
        self.folder.mkdir(parents=True, exist_ok=True)
        draft.unlink(missing_ok=True)
        if backup.exists() and store.is_sound(backup):
            shutil.copyfile(backup, draft)
            outcome = "The last backup is restored, so the newest steps may be missing."
        else:
            store.create(draft)
            outcome = "There was no sound backup, so Inkeeper starts afresh."
            if backup.exists():
                self.notice = f"The backup was damaged and is kept as {self._set_aside(backup)}. {outcome}"
        if saves.exists():
            self.notice = f"The save file was damaged and is kept as {self._set_aside(saves)}. {outcome}"
        elif backup.exists():
            self._set_aside(saves)  # Its log must not be applied to another file.
            self.notice = f"The save file was missing. {outcome}"
        replace_durably(draft, saves)
        if self.notice:
            log.warning(self.notice)

    def _set_aside(self, path: Path) -> str:
        name = next(name for n in count(1) if not any(self.folder.glob(f"{(name := f'damaged-{n}.db')}*")))
        for suffix in (*SIDE_FILES, ""):
            if (part := path.with_name(path.name + suffix)).exists():
                part.rename(self.folder / (name + suffix))
        return name

    def rows(self, query: str, *values: object) -> list[Any]:
        try:
            return self.db.execute(query, values).fetchall()
        except (sqlite3.Error, UnicodeDecodeError) as error:
            if store.is_damage(error):
                raise damaged(self.folder) from error
            raise

    def bodies(self, query: str, *values: object) -> list[bytes]:
        """For a query that selects crc and body."""
        try:
            return [store.unsealed(*row) for row in self.rows(query, *values)]
        except DamagedError:
            raise damaged(self.folder) from None

    @contextmanager
    def writing(self) -> Iterator[sqlite3.Connection]:
        """One transaction, on the disk when the block ends."""
        if self._fault:
            raise CannotSaveError(self._fault)
        try:
            if self._player and not self._logging:
                # With a write-ahead log a step waits for the disk once, not four times.
                self.db.execute("PRAGMA journal_mode = WAL").fetchall()
                self._logging = True
            with self.db:
                yield self.db
        except sqlite3.Error as error:
            raise damaged(self.folder) if store.is_damage(error) else CannotSaveError(_reason(error)) from error
        self._changes += 1

    def back_up(self, after: int = 1) -> None:
        """Once that many changes have gathered; and at the first, since a pulled plug may have cut off the last."""
        if self._changes < (after if self._backed_up else 1):
            return
        self._changes, self._backed_up = 0, True
        backup, draft = self.folder / BACKUP, self.folder / "backup.tmp"
        try:
            if backup.exists() and not store.is_sound(backup, every_row=False):
                log.warning("The backup was damaged and is kept as %s", self._set_aside(backup))
            if not backup.exists():
                draft.unlink(missing_ok=True)
                store.create(draft)
                self._mirror(draft)
                replace_durably(draft, backup)
            else:
                self._mirror(backup)
        except (OSError, sqlite3.Error, UserError) as error:
            log.warning("No backup was made: %s", _reason(error))
            with suppress(OSError, sqlite3.Error, UserError):
                draft.unlink(missing_ok=True)  # A half-made copy must not hold the last free space.
                if store.is_damage(error) and not store.is_sound(self.folder / SAVES):
                    damaged(self.folder)
                elif store.is_damage(error):
                    self._set_aside(backup)

    def _mirror(self, path: Path) -> None:
        with closing(store.connect(path)) as copy, self.db:
            self.db.execute("BEGIN")  # one view of the saves, even beside the player
            store.mirror(self.db, copy)

    def close(self) -> None:
        if self._player:
            self.back_up()
            # At rest the saves are one plain file, which can be copied, and read on a disk that is full.
            with suppress(sqlite3.Error):
                self.db.executescript("PRAGMA busy_timeout = 0; PRAGMA journal_mode = DELETE")
        self.db.close()
        self._release()

    def _release(self) -> None:
        if self._lock:
            self._lock.close()


def _reason(error: Exception) -> str:
    if isinstance(error, OSError):
        return f"the disk reports '{error.strerror}'"
    reasons = {
        sqlite3.SQLITE_FULL: "the disk is full",
        sqlite3.SQLITE_READONLY: "the disk is read-only",
        sqlite3.SQLITE_CANTOPEN: "the disk is read-only or full, or the folder is not ours to write",
        sqlite3.SQLITE_IOERR: "the disk is full or failing",
    }
    return reasons.get(getattr(error, "sqlite_errorcode", 0) & 0xFF, str(error))
