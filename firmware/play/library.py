"""The games, with their content loaded."""

import threading
from collections.abc import Iterable
from functools import cache, lru_cache
from pkgutil import resolve_name
from typing import Any

import content
from engine.core.game import Game
from engine.core.names import folded, nearest, quoted
from engine.games import ANY_SCENARIO, GAMES, SHARED_BOXES, TOOLS
from engine.language import ENGLISH
from engine.text import listed, msg, read_phrase
from firmware.errors import UserError
from firmware.storage.records import Saved, Setup

AnyGame = Game[Any]
EXAMPLE = "example"  # as a variant: the scenario that `box template` prints
_LOADING = threading.RLock()


def _loaded(name: str) -> AnyGame:
    """Games are told apart by identity, and `cache` alone would let two threads each load one."""
    with _LOADING:
        return _load(name)


@cache
def _load(name: str) -> AnyGame:
    game: type[AnyGame] = resolve_name(GAMES[name])
    return game(content.load(name, game.content_type, read_phrase))


def games() -> dict[str, AnyGame]:
    return {name: _loaded(name) for name in GAMES}


def tools() -> list[AnyGame]:
    return [_loaded(name) for name in TOOLS]


def for_any_scenario() -> list[AnyGame]:
    return [_loaded(name) for name in ANY_SCENARIO]


def find(name: str) -> AnyGame:
    if name.casefold() not in GAMES:
        raise UserError(
            msg(
                "there is no game {name}; did you mean {nearest}? The games are {games}",
                name=quoted(name),
                nearest=nearest(name, GAMES),
                games=listed(GAMES),
            )
        )
    return _loaded(name.casefold())


def named(name: str) -> AnyGame:
    """A file means the same on every device, so it may use a game's id or its untranslated name."""
    for game in games().values():
        if folded(name) in (folded(game.id), folded(ENGLISH.say(game.name))):
            return game
    return find(name)


def box_of(game: AnyGame) -> AnyGame:
    """The game whose sheet says what this one's box may hold."""
    return find(SHARED_BOXES.get(game.id, game.id))


def with_a_box() -> list[AnyGame]:
    return [game for game in games().values() if game.sheet.fields and game is box_of(game)]


def of(setup: Setup) -> AnyGame:
    """The game of a save, with the scenario that the save carries."""
    if not setup.scenario:
        return find(setup.game)
    from firmware.play import binding  # Other games do not wait for the reader.

    return binding.reopened(find(setup.game), setup.scenario)


@lru_cache(maxsize=4)
def from_scenario(text: str) -> AnyGame:
    """The game that plays this file, after every check."""
    from firmware.play import binding

    return binding.checked(text, for_any_scenario()).game


def find_variant(name: str) -> tuple[AnyGame, str]:
    """From GAME or GAME/VARIANT."""
    game_name, _, variant = name.casefold().partition("/")
    game = find(game_name)
    if variant == EXAMPLE and game.id in ANY_SCENARIO:
        game, variant = from_scenario(content.example(game.id)), ""
    if variant and variant not in game.variants():
        raise UserError(
            msg(
                "{game} has no variant {name}; choose one of {variants}",
                game=game.id,
                name=quoted(variant),
                variants=listed(game.variants()),
            )
        )
    return game, variant or next(iter(game.variants()))


def last_game(saved: Iterable[Saved]) -> Saved | None:
    """The last played that is not a tool."""
    return next((each for each in saved if each.setup.game not in TOOLS), None)
