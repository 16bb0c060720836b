"""What is settled before a game begins."""

import secrets

from engine.game import Setting
from firmware.library import AnyGame
from firmware.saves import Setup


def settings_of(game: AnyGame, variant: str) -> list[Setting]:
    return list(game.settings(variant))


def default_settings(game: AnyGame, variant: str) -> dict[str, str]:
    return {setting.name: next(iter(setting.options)) for setting in settings_of(game, variant)}


def new_setup(game: AnyGame, variant: str, settings: dict[str, str], seed: int | None = None) -> Setup:
    numbers = {key: known for key, known in game.numbers().items() if known.origin == "practice"}
    return Setup(game.id, variant, dict(settings), secrets.randbits(48) if seed is None else seed, numbers)
