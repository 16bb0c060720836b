"""`inkeeper box` for legends and chapters: checking, installing, finding and removing their files."""

import re
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

import content
from engine.core.names import nearest, quoted
from engine.games import ANY_SCENARIO
from engine.scenarios.words import spelled_as
from engine.text import Message, msg
from firmware.errors import CannotSaveError, UserError, fault_in
from firmware.play import binding, library
from firmware.play.library import AnyGame
from firmware.storage import shelf
from firmware.storage.data_folder import has_saves
from firmware.storage.database import Database
from firmware.storage.saves import Saves
from firmware.storage.shelf import Shelved
from firmware.storage.toml_file import read_text, read_toml


def is_scenario(document: dict[str, Any]) -> bool:
    """A box file has only its game above the first heading. One that lacks its name is known by its tables."""
    if any(not isinstance(value, dict) for value in spelled_as("scenario", document)):
        return True
    return bool(spelled_as("moments", document) or spelled_as("endings", document))


def holds_a_scenario(file: Path) -> bool:
    return is_scenario(read_toml(file))


def read(file: Path) -> Shelved:
    text = read_text(file)
    try:
        game, scenario = binding.checked(text, library.for_any_scenario())
    except UserError as error:
        raise fault_in(file, error.message) from None
    name = scenario.name.id
    built_in = [shelf.row_of(game.id, variant) for variant in (library.EXAMPLE, *library.find(game.id).variants())]
    if shelf.row_of(game.id, name) in built_in:
        raise fault_in(file, msg("{name} is built in; give yours another name", name=quoted(name)))
    return Shelved(game.id, name, text)


def check(file: Path) -> list[Message]:
    scenario = read(file)
    game = library.find(scenario.game).name
    return [msg("{file} is a sound scenario for {game}: {name}.", file=str(file), game=game, name=scenario.name)]


def install(folder: Path, scenario: Shelved) -> list[Message]:
    """It may run beside the service. A file with a name that is there already takes its place."""
    with _writing(folder) as saves:
        before = shelf.find(saves, scenario.game, scenario.name)
        if before and re.findall("[0-9]+", before.name) != re.findall("[0-9]+", scenario.name):  # 1.1 is not 11.
            raise UserError(msg("The name {name} is in use; choose another.", name=quoted(before.name)))
        if not before and len(shelf.scenarios(saves)) >= shelf.MOST_SCENARIOS:
            raise UserError(
                msg("the device holds its limit of {limit} scenarios; remove one", limit=shelf.MOST_SCENARIOS)
            )
        shelf.put(saves, scenario)
    if not before:
        done = msg("Added {name}.", name=scenario.name)
    elif before.text == scenario.text:
        done = msg("{name} was already here.", name=scenario.name)
    else:
        done = msg("Replaced {name}. Games under way keep the earlier file.", name=scenario.name)
    return [done, msg("It is on the home screen, under Any legend or chapter. Its id is {id}.", id=scenario.id)]


def remove(folder: Path, id: str) -> list[Message]:
    scenario = named(installed(folder), id)
    with _writing(folder) as saves:
        shelf.remove(saves, scenario)
    return [msg("Removed {name}. Its saved games still open.", name=scenario.name)]


@contextmanager
def _writing(folder: Path) -> Iterator[Saves]:
    with closing(Database(folder, player=False)) as database:
        try:
            with database.writing() as db:
                db.execute("BEGIN IMMEDIATE")
                yield Saves(database)
        except CannotSaveError as error:
            raise UserError(msg("nothing was changed, because {reason}", reason=error.message)) from None
        database.back_up()


def installed(folder: Path) -> list[Shelved]:
    if not has_saves(folder):
        return []
    with closing(Database(folder, player=False)) as database:
        return shelf.scenarios(Saves(database))


def listing(folder: Path) -> list[Message]:
    lines = [msg("{name}: {value}", name=each.id, value=each.name) for each in installed(folder)]
    return lines or [
        msg("No scenario is installed. Begin one with: inkeeper box template {game}", game=ANY_SCENARIO[0])
    ]


def named(scenarios: list[Shelved], id: str) -> Shelved:
    """From GAME/NAME, in any spelling."""
    game, _, name = id.casefold().partition("/")
    for scenario in scenarios:
        if shelf.row_of(scenario.game, scenario.name) == shelf.row_of(game, name):
            return scenario
    if not scenarios:
        raise UserError(
            msg("there is no scenario {name}, for none is installed; see inkeeper box load", name=quoted(id))
        )
    closest = nearest(id, [scenario.id for scenario in scenarios])
    raise UserError(msg("there is no scenario {name}; did you mean {nearest}?", name=quoted(id), nearest=closest))


def text_of(folder: Path, id: str, language: str = "en") -> str:
    """GAME and GAME/example give our own, and GAME/NAME the owner's."""
    game, _, name = id.casefold().partition("/")
    if game in ANY_SCENARIO and name in ("", library.EXAMPLE):
        return content.example(game, language)
    return named(installed(folder), id).text


def find_start(folder: Path, start: str) -> tuple[AnyGame, str]:
    """From GAME, GAME/VARIANT, GAME/NAME of an installed scenario, or a scenario's file."""
    game_name, _, name = start.casefold().partition("/")
    if start.casefold().endswith(".toml"):
        file = Path(start).expanduser()
        if not holds_a_scenario(file):
            raise fault_in(file, msg('it has no line scenario = "...", so there is nothing to start'))
        scenario = read(file)
    elif game_name in ANY_SCENARIO and name not in ("", library.EXAMPLE, *library.find(game_name).variants()):
        scenario = named(installed(folder), start)
    else:
        return library.find_variant(start)
    game = library.from_scenario(scenario.text)
    return game, next(iter(game.variants()))
