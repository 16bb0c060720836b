"""The saved games and boxes, as the device reads and writes them."""

from collections.abc import Iterable, Iterator, Mapping

import msgspec

from engine.box.fields import Box
from engine.box.numbers import Known
from engine.games import SHARED_BOXES
from engine.text import msg
from firmware.errors import CannotSaveError
from firmware.storage.data_folder import damaged
from firmware.storage.database import Database
from firmware.storage.game_rows import remove_game
from firmware.storage.records import Legacy, Saved, Setup, Step
from firmware.storage.soundness import sealed
from firmware.storage.sql_schema import LAST_CHANGE, LAST_ID

NOW = f"{LAST_CHANGE} + 1"
BEFORE_ALL = "(SELECT coalesce(min(played), 1) - 1 FROM games)"
ADD_STEP = "INSERT INTO steps VALUES (?, ?, random(), ?, ?)"


class Saves:
    def __init__(self, database: Database) -> None:
        self.database = database

    def count(self) -> int:
        return int(self.database.rows("SELECT count(*) FROM games")[0][0])

    def games(self, kind: str | None = None) -> Iterator[Saved]:
        """The last played comes first. Each is read only when it is reached."""
        before = 2**62
        query = "SELECT id, step, undone, played FROM games WHERE played < ? ORDER BY played DESC LIMIT 1"
        while rows := self.database.rows(query, before):
            game, step, undone, before = rows[0]
            (body,) = self.database.bodies("SELECT crc, body FROM games WHERE id = ?", game)
            if kind is None or msgspec.json.decode(body, type=_Kind).game == kind:
                yield Saved(game, step, msgspec.json.decode(body, type=Setup), undone)

    def setup(self, game: int) -> Setup:
        return msgspec.json.decode(
            self.database.bodies("SELECT crc, body FROM games WHERE id = ?", game)[0], type=Setup
        )

    def steps(self, game: int, first: int, last: int) -> list[Step]:
        query = "SELECT crc, body FROM steps WHERE game = ? AND n BETWEEN ? AND ? ORDER BY n"
        return [msgspec.json.decode(body, type=Step) for body in self.database.bodies(query, game, first, last)]

    def step(self, game: int, n: int) -> Step:
        if steps := self.steps(game, n, n):
            return steps[0]
        raise damaged(self.database.folder)

    def create(self, setup: Setup, first: Step) -> Saved:
        with self.database.writing():
            return self.insert(setup, [first], 0)

    def insert(self, setup: Setup, steps: Iterable[Step], at: int, *, undone: int = 0, latest: bool = True) -> Saved:
        """A whole game, as part of the caller's transaction. No game takes the id of a deleted one."""
        db = self.database.db
        query = f"INSERT INTO games VALUES ({LAST_ID} + 1, ?, {NOW if latest else BEFORE_ALL}, random(), ?, ?, ?)"
        game = db.execute(query, (at, *sealed(setup), undone)).lastrowid
        assert game
        self.put_steps(game, 0, steps)
        return Saved(game, at, setup, undone)

    def put_steps(self, game: int, first: int, steps: Iterable[Step]) -> None:
        """In place of all from `first` on, as part of the caller's transaction."""
        db = self.database.db
        db.execute("DELETE FROM steps WHERE game = ? AND n >= ?", (game, first))
        db.executemany(ADD_STEP, ((game, n, *sealed(step)) for n, step in enumerate(steps, first)))

    def put_game(self, saved: Saved) -> None:
        """Its set-up and where it stands, as part of the caller's transaction."""
        query = (
            f"UPDATE games SET step = ?, undone = ?, crc = ?, body = ?, played = {NOW}, stamp = random() WHERE id = ?"
        )
        self.database.db.execute(query, (saved.step, saved.undone, *sealed(saved.setup), saved.id))

    def append(self, game: int, n: int, step: Step) -> None:
        query = f"UPDATE games SET step = ?, undone = 0, played = {NOW}, stamp = random() WHERE id = ? AND step = ?"
        with self.database.writing() as db:
            if not db.execute(query, (n, game, n - 1)).rowcount:
                raise CannotSaveError(msg("another Inkeeper has changed this game"))
            self.put_steps(game, n, [step])

    def stand_at(self, game: int, n: int, undone: int = 0) -> None:
        with self.database.writing() as db:
            db.execute(f"UPDATE games SET step = ?, undone = ?, played = {NOW} WHERE id = ?", (n, undone, game))

    def take_up(self, game: int) -> None:
        """Make it the last played, as part of the caller's transaction."""
        self.database.db.execute(f"UPDATE games SET played = {NOW} WHERE id = ?", (game,))

    def delete(self, game: int, legacy: Legacy) -> None:
        with self.database.writing() as db:
            db.execute(f"INSERT INTO deleted VALUES (?, {NOW}, ?, ?)", (game, *sealed(legacy)))
            remove_game(db, game)

    def put_legacy(self, legacy: Legacy) -> None:
        """That of a game deleted on another device, as part of the caller's transaction."""
        self.database.db.execute(f"INSERT INTO deleted VALUES ({LAST_ID} + 1, {NOW}, ?, ?)", sealed(legacy))

    def legacies(self) -> dict[int, Legacy]:
        """Those of the deleted games, by their ids."""
        ids = [game for (game,) in self.database.rows("SELECT id FROM deleted ORDER BY id")]
        bodies = self.database.bodies("SELECT crc, body FROM deleted ORDER BY id")
        return {game: msgspec.json.decode(body, type=Legacy) for game, body in zip(ids, bodies, strict=True)}

    def box(self, game: str) -> Box:
        bodies = self.database.bodies("SELECT crc, body FROM boxes WHERE game = ?", SHARED_BOXES.get(game, game))
        return msgspec.json.decode(bodies[0], type=Box) if bodies else {}

    def boxes(self) -> dict[str, Box]:
        return {game: self.box(game) for (game,) in self.database.rows("SELECT game FROM boxes ORDER BY game")}

    def put_box(self, game: str, box: Box) -> None:
        """As part of the caller's transaction."""
        game = SHARED_BOXES.get(game, game)
        revision = "coalesce((SELECT revision FROM boxes WHERE game = ?), 0) + 1"
        self.database.db.execute(
            f"INSERT OR REPLACE INTO boxes VALUES (?, ?, ?, {revision})", (game, *sealed(box), game)
        )

    def learn(self, game: str, values: Mapping[str, Known | None], playing: tuple[int, Setup] | None = None) -> None:
        """Remember the players' own values, or forget them, and store the game that has taken them up."""
        with self.database.writing() as db:
            db.execute("BEGIN IMMEDIATE")
            box = {key: value for key, value in self.box(game).items() if values.get(key, True)}
            self.put_box(game, box | {key: new.value for key, new in values.items() if new and new.origin == "yours"})
            if playing:
                db.execute("UPDATE games SET crc = ?, body = ? WHERE id = ?", (*sealed(playing[1]), playing[0]))
                self.take_up(playing[0])


class _Kind(msgspec.Struct):
    """The part of a set-up that tells which game it is, without the cost of reading its numbers."""

    game: str
