"""`inkeeper box`: the players' own numbers as a TOML file."""

from contextlib import closing
from pathlib import Path

from engine.box import Box, BoxError, toml
from engine.names import folded
from engine.view import counted
from firmware import library
from firmware.database import Database, has_saves
from firmware.errors import CannotSaveError, UserError
from firmware.files import read_toml
from firmware.library import AnyGame
from firmware.saves import Saves


def installed(folder: Path, game: AnyGame) -> Box:
    if not has_saves(folder):
        return {}
    with closing(Database(folder, player=False)) as database:
        return Saves(database).box(game.id)


def template(game: AnyGame, box: Box) -> str:
    head = (f"# Our box for {game.name}. Install it with: inkeeper box load FILE", f"game = {toml(game.id)}", "")
    return "\n".join((*head, *game.sheet.template(box))) + "\n"


def read(file: Path) -> tuple[AnyGame, Box]:
    document = read_toml(file)
    named = [document.pop(key) for key in list(document) if key.casefold() == "game"]
    try:
        if len(named) != 1 or not isinstance(named[0], str) or not named[0].strip():
            lines = " or ".join(f"game = {toml(name)}" for name in library.games())
            raise BoxError(f"game: expected one line {lines} before the first heading")
        by_name = (
            game for game in library.games().values() if folded(named[0]) in (folded(game.id), folded(game.name))
        )
        game = next(by_name, None) or library.find(named[0])
        return game, game.sheet.read(document)
    except (BoxError, UserError) as error:
        raise UserError(f"{file}: {error}") from None


def check(file: Path) -> str:
    game, box = read(file)
    values = game.sheet.values(box)
    missing = sum(key not in values for key in game.sheet.fields)
    rest = f"; {missing} more will be asked for in play" if missing else ""
    own = game.sheet.merged({}, box)
    return f"{file} is a sound box for {game.name}, with {counted(len(own), 'value')} of your own{rest}."


def install(folder: Path, game: AnyGame, news: Box) -> str:
    """Adds to what is installed. It may run beside the service, which reads the box at each new game."""
    with closing(Database(folder, player=False)) as database:
        saves = Saves(database)
        try:
            with database.writing() as db:
                db.execute("BEGIN IMMEDIATE")
                box = game.sheet.merged(saves.box(game.id), news)
                game.sheet.check(box)
                saves.put_box(game.id, box)
        except BoxError as error:
            raise UserError(f"together with the values already installed, {error}") from None
        except CannotSaveError as error:
            raise UserError(f"nothing was installed, because {error}") from None
        database.back_up()
    return f"Our box for {game.name} now holds {counted(len(box), 'value')} of your own."


def load(folder: Path, file: Path) -> str:
    game, news = read(file)
    try:
        return install(folder, game, news)
    except UserError as error:
        raise UserError(f"{file}: {error}") from None
