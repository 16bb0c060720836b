"""The export's format. It is written from tables and read into tables, so no game is ever held whole."""

from collections.abc import Callable, Iterator
from pathlib import Path
from sqlite3 import Connection
from typing import Any, BinaryIO
from zlib import crc32

import msgspec

from engine.box.fields import Box
from engine.games import ANY_SCENARIO
from engine.scenarios.schema import LONGEST_NAME
from engine.text import Message, msg, verbatim
from firmware.errors import UserError
from firmware.play import library
from firmware.play.library import AnyGame
from firmware.storage import shelf
from firmware.storage.records import Legacy, Saved, Setup, Step
from firmware.storage.shelf import Shelved
from firmware.storage.soundness import sealed
from firmware.storage.sql_schema import FORMAT
from firmware.storage.transfer.json_stream import BadFileError, JsonStream
from firmware.storage.transfer.stored_text import check_text

OPENING = b'{"inkeeper":'
FAULTS = (BadFileError, ValueError, msgspec.MsgspecError, RecursionError, OverflowError)  # of reading a file


def games_in(tables: Connection) -> Iterator[Saved]:
    """The last played comes last."""
    for game, step, body, undone in tables.execute("SELECT id, step, body, undone FROM games ORDER BY played"):
        yield Saved(game, step, msgspec.json.decode(body, type=Setup), undone)


def steps_in(tables: Connection, game: int, first: int = 0) -> Iterator[Step]:
    for (body,) in tables.execute("SELECT body FROM steps WHERE game = ? AND n >= ? ORDER BY n", (game, first)):
        yield msgspec.json.decode(body, type=Step)


def _box_rows(tables: Connection) -> dict[str, Box]:
    return {row: msgspec.json.decode(body, type=Box) for row, body in tables.execute("SELECT game, body FROM boxes")}


def boxes_in(tables: Connection) -> dict[str, Box]:
    return {game: box for game, box in _box_rows(tables).items() if not shelf.is_scenario(game)}


def scenarios_in(tables: Connection) -> list[Shelved]:
    rows = [shelf.from_row(row, box) for row, box in _box_rows(tables).items() if shelf.is_scenario(row)]
    return [scenario for scenario in rows if scenario]


def legacies_in(tables: Connection) -> list[Legacy]:
    legacies = [msgspec.json.decode(body, type=Legacy) for (body,) in tables.execute("SELECT body FROM deleted")]
    return [legacy for legacy in legacies if legacy.facts]


def _contents(tables: Connection, spell: Callable[[bytes], bytes]) -> Iterator[bytes]:
    """In pieces, with our own keys in alphabetical order. A key that format 1 lacks is left out where it can be."""
    boxes = {game: msgspec.Raw(body) for game, body in tables.execute("SELECT game, body FROM boxes")}
    yield b'{"boxes":%b,"games":[' % spell(msgspec.json.encode(boxes))
    games = tables.execute("SELECT id, step, body, undone FROM games ORDER BY played")
    for place, (game, step, setup, undone) in enumerate(games):
        yield b'%b{"setup":%b,"step":%d,"steps":[' % (b"," if place else b"", spell(setup), step)
        for n, body in tables.execute("SELECT n, body FROM steps WHERE game = ? ORDER BY n", (game,)):
            yield b"," + spell(body) if n else spell(body)
        yield b'],"undone":%d}' % undone if undone else b"]}"
    legacies = legacies_in(tables)
    yield b'],"legacies":%b}' % spell(msgspec.json.encode(legacies)) if legacies else b"]}"


def checksum_of(tables: Connection) -> int:
    """Of the contents with their keys sorted and no spaces, so that it survives an editor's reformatting."""
    checksum = 0
    for piece in _contents(tables, lambda body: msgspec.json.encode(msgspec.json.decode(body), order="sorted")):
        checksum = crc32(piece, checksum)
    return checksum


def write(tables: Connection, file: BinaryIO) -> None:
    file.write(OPENING + b'%d,"checksum":%d,"contents":' % (FORMAT, checksum_of(tables)))
    file.writelines(_contents(tables, bytes))
    file.write(b"}")


def read(file: Path, into: Connection) -> None:
    try:
        with file.open(encoding="utf-8-sig") as text:
            header = _read_whole(JsonStream(text), into, file)
        if "inkeeper" not in header:
            raise BadFileError(msg("it names no format"))
        if header.get("checksum") != checksum_of(into):
            raise BadFileError(msg("its checksum is wrong"))
        check(into)
    except FAULTS as error:
        raise UserError(
            msg(
                "{file} is not a whole Inkeeper export ({fault}); export it again",
                file=str(file),
                fault=described(error),
            )
        ) from None


def described(error: Exception) -> Message:
    """One of the FAULTS, short enough for a line."""
    if isinstance(error, BadFileError):
        return error.message
    if isinstance(error, UnicodeDecodeError):
        return msg("it is not UTF-8 text")
    return verbatim(str(error)[:200])


def check(tables: Connection) -> None:
    """Raises unless every game can be opened at every step."""
    for name in boxes_in(tables):
        library.find(name)
    check_scenarios(tables)
    for saved in games_in(tables):
        game, length = game_of(saved), 0
        for step in steps_in(tables, saved.id):
            check_text(step, game.decode(bytes(step.state)))
            length += 1
        if not 0 <= saved.step <= saved.step + saved.undone < length:
            raise BadFileError(msg("a game stands at a step that it does not have"))


def check_scenarios(tables: Connection) -> None:
    """Only what a list shows of them. The file itself is checked whenever a game of it begins."""
    for scenario in scenarios_in(tables):
        if scenario.game not in ANY_SCENARIO or not scenario.name.isprintable() or len(scenario.name) > LONGEST_NAME:
            raise BadFileError(msg("a scenario has no such game or name as a file can give"))


def game_of(saved: Saved) -> AnyGame:
    library.find(saved.setup.game)  # An unknown game has a message of its own.
    try:
        return library.of(saved.setup)
    except UserError as error:
        raise BadFileError(msg("a game's scenario cannot be read: {fault}", fault=error.message)) from None


def _read_whole(stream: JsonStream, into: Connection, file: Path) -> dict[str, Any]:
    header = {}
    for key in stream.members():
        if key == "contents":
            _read_contents(stream, into)
            continue
        header[key] = stream.value()
        if key == "inkeeper" and msgspec.convert(header[key], int) > FORMAT:
            raise UserError(msg("{file} is from a newer Inkeeper; upgrade to import it", file=str(file)))
    stream.finish()
    return header


def _read_contents(stream: JsonStream, into: Connection) -> None:
    for key in stream.members():
        if key == "games":
            for game, _ in enumerate(stream.items(), 1):
                _read_game(stream, into, game)
        elif key == "boxes":
            for name in stream.members():
                into.execute("INSERT OR REPLACE INTO boxes VALUES (?, ?, ?, 0)", (name, *sealed(stream.value())))
        elif key == "legacies":
            for _ in stream.items():
                into.execute("INSERT INTO deleted VALUES (NULL, 0, ?, ?)", sealed(stream.value()))
        else:
            stream.value()


def _read_game(stream: JsonStream, into: Connection, game: int) -> None:
    facts = {}
    for key in stream.members():
        if key != "steps":
            facts[key] = stream.value()
            continue
        for n, _ in enumerate(stream.items()):
            into.execute("INSERT OR REPLACE INTO steps VALUES (?, ?, 0, ?, ?)", (game, n, *sealed(stream.value())))
    step, undone = msgspec.convert((facts.get("step"), facts.get("undone", 0)), tuple[int, int])
    row = (game, step, game, *sealed(facts.get("setup")), undone)
    into.execute("INSERT OR REPLACE INTO games VALUES (?, ?, ?, 0, ?, ?, ?)", row)
