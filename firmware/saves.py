"""Saved games. States are stored rather than replayed, so that correcting a rule never breaks an old game."""

from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

import msgspec
from msgspec import Raw, Struct

from engine.box import Box
from engine.game import Note, Result
from engine.numbers import Known
from firmware.database import Database, damaged
from firmware.store import sealed

# The Pi has no clock battery, so games are ordered by a counter.
LATEST = "(SELECT coalesce(max(played), 0) + 1 FROM games)"
ADD_GAME = f"INSERT INTO games VALUES (NULL, ?, {LATEST}, random(), ?, ?)"
ADD_STEP = "INSERT INTO steps VALUES (?, ?, random(), ?, ?)"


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


class Saves:
    def __init__(self, database: Database) -> None:
        self.database = database

    def count(self) -> int:
        return int(self.database.rows("SELECT count(*) FROM games")[0][0])

    def games(self) -> Iterator[Saved]:
        """The last played comes first. Each is read only when it is reached."""
        before = 2**62
        query = "SELECT id, step, played FROM games WHERE played < ? ORDER BY played DESC LIMIT 1"
        while rows := self.database.rows(query, before):
            game, step, before = rows[0]
            (body,) = self.database.bodies("SELECT crc, body FROM games WHERE id = ?", game)
            yield Saved(game, step, msgspec.json.decode(body, type=Setup))

    def steps(self, game: int, first: int = 0, last: int = 2**62) -> list[Step]:
        query = "SELECT crc, body FROM steps WHERE game = ? AND n BETWEEN ? AND ? ORDER BY n"
        return [msgspec.json.decode(body, type=Step) for body in self.database.bodies(query, game, first, last)]

    def step(self, game: int, n: int) -> Step:
        if steps := self.steps(game, n, n):
            return steps[0]
        raise damaged(self.database.folder)

    def create(self, setup: Setup, first: Step) -> Saved:
        with self.database.writing():
            return self.insert(setup, [first], 0)

    def insert(self, setup: Setup, steps: Iterable[Step], at: int) -> Saved:
        """A whole game, as part of the caller's transaction."""
        db = self.database.db
        game = db.execute(ADD_GAME, (at, *sealed(setup))).lastrowid
        assert game
        db.executemany(ADD_STEP, ((game, n, *sealed(step)) for n, step in enumerate(steps)))
        return Saved(game, at, setup)

    def append(self, game: int, n: int, step: Step) -> None:
        with self.database.writing() as db:
            db.execute("DELETE FROM steps WHERE game = ? AND n >= ?", (game, n))
            db.execute(ADD_STEP, (game, n, *sealed(step)))
            db.execute("UPDATE games SET step = ?, stamp = random() WHERE id = ?", (n, game))

    def stand_at(self, game: int, n: int) -> None:
        with self.database.writing() as db:
            db.execute("UPDATE games SET step = ? WHERE id = ?", (n, game))

    def take_up(self, game: int) -> None:
        with self.database.writing() as db:
            db.execute(f"UPDATE games SET played = {LATEST} WHERE id = ?", (game,))

    def delete(self, game: int) -> None:
        with self.database.writing() as db:
            db.execute("DELETE FROM steps WHERE game = ?", (game,))
            db.execute("DELETE FROM games WHERE id = ?", (game,))

    def box(self, game: str) -> Box:
        bodies = self.database.bodies("SELECT crc, body FROM boxes WHERE game = ?", game)
        return msgspec.json.decode(bodies[0], type=Box) if bodies else {}

    def boxes(self) -> dict[str, Box]:
        return {game: self.box(game) for (game,) in self.database.rows("SELECT game FROM boxes ORDER BY game")}

    def put_box(self, game: str, box: Box) -> None:
        """As part of the caller's transaction."""
        self.database.db.execute("INSERT OR REPLACE INTO boxes VALUES (?, ?, ?)", (game, *sealed(box)))

    def learn(self, game: str, values: Mapping[str, Known | None], playing: tuple[int, Setup] | None = None) -> None:
        """Remember the players' own values, or forget them, and store the game that has taken them up."""
        with self.database.writing() as db:
            db.execute("BEGIN IMMEDIATE")
            box = {key: value for key, value in self.box(game).items() if values.get(key, True)}
            self.put_box(game, box | {key: new.value for key, new in values.items() if new and new.origin == "yours"})
            if playing:
                db.execute("UPDATE games SET crc = ?, body = ? WHERE id = ?", (*sealed(playing[1]), playing[0]))
