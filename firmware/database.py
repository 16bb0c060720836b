"""The file that holds the saves: opening it, guarding it, backing it up and restoring it."""

import logging
import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from itertools import count
from pathlib import Path
from zlib import crc32

from firmware.errors import CannotSaveError, UserError
from firmware.files import replace_durably

log = logging.getLogger(__name__)

FORMAT = 1
SAVES, BACKUP = "inkeeper.db", "backup.db"
# Each body is JSON. SQLite checks its own structure but not what the rows hold, hence the checksums.
SCHEMA = f"""
    CREATE TABLE games (id INTEGER PRIMARY KEY, step INTEGER NOT NULL, played INTEGER NOT NULL, body, crc);
    CREATE TABLE steps (game INTEGER NOT NULL, n INTEGER NOT NULL, body, crc, PRIMARY KEY (game, n));
    CREATE TABLE boxes (game TEXT PRIMARY KEY, body, crc);
    PRAGMA user_version = {FORMAT};
"""


def _connect(path: Path) -> sqlite3.Connection:
    return sqlite3.connect(f"{path.absolute().as_uri()}?mode=rw", uri=True, check_same_thread=False)


def is_sound(path: Path) -> bool:
    """Raises if the file is from a newer version, or cannot be read for any reason but damage."""
    with closing(_connect(path)) as db:
        db.create_function("crc32", 1, lambda body: crc32(body) if isinstance(body, bytes) else -1)
        try:
            version = db.execute("PRAGMA user_version").fetchone()[0]
            if version > FORMAT:
                raise UserError(f"{path} was saved by a newer Inkeeper and is left untouched; upgrade to open it")
            if version < 1 or db.execute("PRAGMA integrity_check").fetchall() != [("ok",)]:
                return False
            faults = [f"SELECT 1 FROM {table} WHERE crc IS NOT crc32(body)" for table in ("games", "steps", "boxes")]
            faults.append("SELECT 1 FROM games WHERE (id, step) NOT IN (SELECT game, n FROM steps)")
            return not any(db.execute(fault).fetchone() for fault in faults)
        except UnicodeDecodeError:
            return False
        except sqlite3.DatabaseError as error:
            damage = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)
            if getattr(error, "sqlite_errorcode", sqlite3.SQLITE_CORRUPT) & 0xFF in damage:
                return False
            raise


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


class Database:
    def __init__(self, folder: Path, *, player: bool) -> None:
        """A player has the folder to itself and repairs it. Others may run beside one, and repair nothing."""
        self.folder = folder
        self.notice = ""  # what a repair did
        self.changes = 0  # since the last backup
        self._fault = ""
        self._lock = claim(folder) if player else None
        try:
            self._prepare(repair=player)
            self.db = _connect(folder / SAVES)
            self.db.executescript("PRAGMA journal_mode = TRUNCATE; PRAGMA synchronous = FULL")
        except (OSError, sqlite3.Error) as error:
            if not player:
                raise UserError(f"cannot open the saves in {folder}: {_reason(error)}") from None
            self._fault = _reason(error)
            self.notice = f"The saves cannot be opened: {self._fault}. Nothing can be saved until that is mended."
            self.db = sqlite3.connect(":memory:", check_same_thread=False)
            self.db.executescript(SCHEMA)
        except UserError:
            self._release()
            raise

    def _prepare(self, *, repair: bool) -> None:
        saves, backup, draft = (self.folder / name for name in (SAVES, BACKUP, "restoring.tmp"))
        if saves.exists() and is_sound(saves):
            return
        if not repair and (saves.exists() or backup.exists()):
            raise UserError(f"{saves} is damaged or missing; start Inkeeper once, and it restores the backup")
        self.folder.mkdir(parents=True, exist_ok=True)
        draft.unlink(missing_ok=True)
        if backup.exists() and is_sound(backup):
            shutil.copyfile(backup, draft)
            outcome = "The last backup is restored, so the newest steps may be missing."
        else:
            with closing(sqlite3.connect(draft)) as db:
                db.executescript(f"PRAGMA journal_mode = OFF; {SCHEMA}")
            outcome = "There was no sound backup, so Inkeeper starts afresh."
            if backup.exists():
                self.notice = f"The backup was damaged and is kept as {self._set_aside(backup)}. {outcome}"
        if saves.exists():
            self.notice = f"The save file was damaged and is kept as {self._set_aside(saves)}. {outcome}"
        elif backup.exists():
            self.notice = f"The save file was missing. {outcome}"
        (self.folder / f"{SAVES}-journal").unlink(missing_ok=True)
        replace_durably(draft, saves)
        if self.notice:
            log.warning(self.notice)

    def _set_aside(self, path: Path) -> str:
        name = next(name for n in count(1) if not (self.folder / (name := f"damaged-{n}.db")).exists())
        for suffix in ("-journal", ""):
            if (part := path.with_name(path.name + suffix)).exists():
                part.rename(self.folder / (name + suffix))
        return name

    @contextmanager
    def writing(self) -> Iterator[sqlite3.Connection]:
        """One transaction, on the disk when the block ends."""
        if self._fault:
            raise CannotSaveError(self._fault)
        try:
            with self.db:
                yield self.db
        except sqlite3.Error as error:
            raise CannotSaveError(_reason(error)) from error
        self.changes += 1

    def back_up(self, after: int = 1) -> None:
        """Copy the saves if that many changes have gathered. Only a sound copy replaces the last one."""
        draft, backup = self.folder / "backup.tmp", self.folder / BACKUP
        if self.changes < (after if backup.exists() else 1):
            return
        self.changes = 0
        try:
            draft.unlink(missing_ok=True)
            with closing(sqlite3.connect(draft)) as copy:
                copy.execute("PRAGMA journal_mode = OFF")
                self.db.backup(copy)
            if is_sound(draft):
                replace_durably(draft, backup)
        except (OSError, sqlite3.Error) as error:
            log.warning("No backup was made: %s", _reason(error))
        finally:
            if draft.exists():
                draft.unlink()  # A half-made copy must not hold the last free space.

    def close(self) -> None:
        if self._lock:
            self.back_up()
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
