"""Saved games. States are stored rather than replayed, so that correcting a rule never breaks an old game."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple
from zlib import crc32

import msgspec
from msgspec import Raw, Struct

from engine.box import Box
from engine.game import Note, Result
from engine.numbers import Known
from firmware.database import Database

# The Pi has no clock battery, so games are ordered by a counter.
LATEST = "(SELECT coalesce(max(played), 0) + 1 FROM games)"


class Setup(Struct, frozen=True):
    game: str
    variant: str
    settings: dict[str, str]
    seed: int
    numbers: dict[str, Known]  # those that the book omits, as this game has them


class Step(Struct, frozen=True):
    answer: str
    notes: list[Note]
    state: Raw
    summary: str
    result: Result | None
    practice: bool


class Saved(NamedTuple):
    id: int
    step: int  # where it stands; later steps can be redone
    setup: Setup


def _sealed(value: object) -> tuple[bytes, int]:
    body = msgspec.json.encode(value)
    return body, crc32(body)


class Saves:
    def __init__(self, database: Database) -> None:
        self.database = database
        self._db = database.db

    def games(self) -> list[Saved]:
        """The last played comes first."""
        rows = self._db.execute("SELECT id, step, body FROM games ORDER BY played DESC")
        return [Saved(game, step, msgspec.json.decode(body, type=Setup)) for game, step, body in rows]

    def steps(self, game: int, first: int = 0, last: int = 2**62) -> list[Step]:
        query = "SELECT body FROM steps WHERE game = ? AND n BETWEEN ? AND ? ORDER BY n"
        return [msgspec.json.decode(body, type=Step) for (body,) in self._db.execute(query, (game, first, last))]

    def step(self, game: int, n: int) -> Step | None:
        return next(iter(self.steps(game, n, n)), None)

    def create(self, setup: Setup, first: Step) -> Saved:
        with self.database.writing():
            return self.insert(setup, [first], 0)

    def insert(self, setup: Setup, steps: Iterable[Step], at: int) -> Saved:
        """A whole game, as part of the caller's transaction."""
        game = self._db.execute(f"INSERT INTO games VALUES (NULL, ?, {LATEST}, ?, ?)", (at, *_sealed(setup))).lastrowid
        assert game
        rows = ((game, n, *_sealed(step)) for n, step in enumerate(steps))
        self._db.executemany("INSERT INTO steps VALUES (?, ?, ?, ?)", rows)
        return Saved(game, at, setup)

    def append(self, game: int, n: int, step: Step) -> None:
        with self.database.writing() as db:
            db.execute("DELETE FROM steps WHERE game = ? AND n >= ?", (game, n))
            db.execute("INSERT INTO steps VALUES (?, ?, ?, ?)", (game, n, *_sealed(step)))
            db.execute(f"UPDATE games SET step = ?, played = {LATEST} WHERE id = ?", (n, game))

    def stand_at(self, game: int, n: int) -> None:
        with self.database.writing() as db:
            db.execute(f"UPDATE games SET step = ?, played = {LATEST} WHERE id = ?", (n, game))

    def delete(self, game: int) -> None:
        with self.database.writing() as db:
            db.execute("DELETE FROM steps WHERE game = ?", (game,))
            db.execute("DELETE FROM games WHERE id = ?", (game,))

    def boxes(self) -> dict[str, Box]:
        rows = self._db.execute("SELECT game, body FROM boxes ORDER BY game")
        return {game: msgspec.json.decode(body, type=Box) for game, body in rows}

    def put_box(self, game: str, box: Box) -> None:
        """As part of the caller's transaction."""
        self._db.execute("INSERT OR REPLACE INTO boxes VALUES (?, ?, ?)", (game, *_sealed(box)))

    def learn(self, game: str, values: Mapping[str, Known | None], playing: tuple[int, Setup] | None = None) -> None:
        """Remember the players' own values, or forget them, and store the game that has taken them up."""
        with self.database.writing() as db:
            db.execute("BEGIN IMMEDIATE")
            box = {key: value for key, value in self.boxes().get(game, {}).items() if values.get(key, True)}
            self.put_box(game, box | {key: new.value for key, new in values.items() if new and new.origin == "yours"})
            if playing:
                db.execute("UPDATE games SET body = ?, crc = ? WHERE id = ?", (*_sealed(playing[1]), playing[0]))
