"""`inkeeper run`: the handheld on a Pi, as a systemd service or by hand."""

import logging
from contextlib import closing
from functools import partial
from importlib import import_module
from pathlib import Path

from display.painter import Painter
from engine.text import Message
from firmware import languages
from firmware.errors import UserError, file_trouble
from firmware.hosts import panel_health, pi
from firmware.hosts.libraries import SETUP_ERROR
from firmware.hosts.loop import Loop
from firmware.hosts.pi_network import SOCKET, PiNetwork
from firmware.hosts.settings import Settings, load
from firmware.hosts.systemd import notify
from firmware.link.switch import Link
from firmware.play.session import Session
from firmware.storage.data_folder import is_anothers
from firmware.storage.database import Database
from firmware.storage.saves import Saves
from firmware.ui.keypad import Keypad


def main(data: str) -> None:
    """For systemd. Loading the command line would hold the first frame up by a tenth, so it waits for an error."""
    logging.basicConfig(format="inkeeper: %(message)s")
    folder = Path(data).expanduser()
    if is_anothers(folder):
        import_module("firmware.cli").main()  # which refuses it
        return
    try:
        run(folder, load(folder))
    except UserError as error:
        _fail(folder, error.message, SETUP_ERROR)
    except OSError as error:
        _fail(folder, file_trouble(error), 1)


def _fail(folder: Path, fault: Message, status: int) -> None:
    import_module("firmware.cli.terminal").follow_the_settings(folder)
    import_module("firmware.cli").fail(fault, status)


def run(folder: Path, settings: Settings) -> None:
    pi.board()
    with closing(Database(folder, player=True)) as database:
        with pi.setting_up():
            import_module("PIL._imagingft")  # Pillow would hide a missing font engine until it draws.
            model = pi.panel_model(settings)
            settings.button_pins(model)  # A clash is reported before any pin is driven.
            session, size = Session(Saves(database)), settings.frame_size(model)
            language = languages.load(settings.language)
            keypad = Keypad(session, size, pi.power_off, fast_panel=model.is_fast, language=language)
            panel = pi.open_panel(model, settings)
        report = partial(panel_health.record, folder)
        painter = Painter(panel, rotation=settings.rotation, sleep_after=settings.sleep_seconds, report=report)
        loop = Loop(keypad, painter, settings)
        loop.attach(Link(loop, SOCKET, PiNetwork()))
        loop.stop_on_signals()
        keypad.navigator.switch_on()
        with closing(painter):
            # No press would count before the first frame, and the buttons' library and the backup would hold it up.
            painter.show(keypad.screen.draw())
            painter.wait()
            with pi.setting_up():
                buttons = pi.open_buttons(settings, model, loop.events.put)
            notify("READY=1")
            with closing(buttons):
                loop.run(buttons.blink, lambda: notify("WATCHDOG=1"))
