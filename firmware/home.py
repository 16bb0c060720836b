"""The home screen: starting, resuming and deleting games."""

from collections.abc import Iterator

from msgspec.structs import replace

from engine.game import Setting
from engine.view import Choice, View, counted, menu, opens
from firmware import library
from firmware.controls import Controls
from firmware.library import AnyGame
from firmware.saves import Saved
from firmware.screen import does
from firmware.setups import default_settings, new_setup, settings_of


def home(device: Controls) -> View:
    return menu("Inkeeper", _home(device), "Type the keys beside a choice. Every step is saved.")


def _home(device: Controls) -> Iterator[Choice]:
    saved = device.saves.games()
    if saved:
        yield does(f"Continue {_described(device, saved[0])}", device.resume, saved[0])
    for game in library.games().values():
        yield opens(f"New game of {game.name}", variants, device, game)
    if saved:
        yield opens(f"Saved games ({len(saved)})", _saved_games, device)
    yield does("Pack up", device.pack_up)
    if device.power_off:
        yield does("Power off", device.switch_off)


def _described(device: Controls, saved: Saved) -> str:
    step = device.saves.step(saved.id, saved.step)
    assert step
    return step.summary


def variants(device: Controls, game: AnyGame) -> View:
    choices = (
        opens(label, _set_up, device, game, variant, default_settings(game, variant))
        for variant, label in game.variants().items()
    )
    return menu(game.name, choices, "Which shall it be?")


def _set_up(device: Controls, game: AnyGame, variant: str, chosen: dict[str, str]) -> View:
    def pick(setting: Setting, value: str) -> None:
        chosen[setting.name] = value
        device.back()

    def options(setting: Setting) -> View:
        choices = (does(label[0].upper() + label[1:], pick, setting, value) for value, label in setting.options.items())
        return menu(setting.label, choices)

    start = does("Start", lambda: device.start(new_setup(game, variant, chosen)), prefix="A")
    settings = (opens(f"{s.label}: {s.options[chosen[s.name]]}", options, s) for s in settings_of(game, variant))
    return menu(game.name, (start, *settings), game.variants()[variant])


def _saved_games(device: Controls) -> View:
    choices = (
        opens(f"{_described(device, saved)} ({counted(saved.step, 'step')})", _saved_game, device, saved)
        for saved in device.saves.games()
    )
    return replace(menu("Saved games", choices), status="Last played first")


def _saved_game(device: Controls, saved: Saved) -> View:
    name = _described(device, saved)

    def sure() -> View:
        choices = (does("Keep it", device.back), does("Delete it for good", device.delete, saved))
        return menu("Delete?", choices, name, "Undo cannot bring it back.")

    return menu("Saved game", (does("Resume", device.resume, saved), opens("Delete", sure)), name)
