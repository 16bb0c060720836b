"""The command line. Each command imports what it needs, so that the small ones start quickly."""

import logging
import os
import sys
from collections.abc import Callable
from contextlib import closing
from functools import wraps
from pathlib import Path
from typing import Any, NoReturn

import click
from platformdirs import user_data_path

from firmware.errors import UserError

SETUP_ERROR = 78  # the unit does not restart after this status

Command = Callable[..., None]
PATH = click.Path(path_type=Path)
data_option = click.option("--data", type=PATH, metavar="DIR", help="The data folder, or set INKEEPER_DATA.")
panel_option = click.option("--panel", metavar="NAME", help="The panel, such as waveshare-2.7 or inky-what.")
seed_option = click.option("--seed", type=click.IntRange(-(2**63), 2**63 - 1), metavar="N", help="Repeat a deal.")


def with_data(command: Command) -> Command:
    """Hands the command its `folder`. --data may stand before or after the command's name."""

    @data_option
    @wraps(command)
    def run(data: Path | None, **arguments: Any) -> None:
        named = data or click.get_current_context().obj or os.environ.get("INKEEPER_DATA")
        command(folder=Path(named or user_data_path("inkeeper", appauthor=False)).expanduser(), **arguments)

    return run


@click.group(invoke_without_command=True, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="inkeeper")
@data_option
@click.pass_context
def inkeeper(context: click.Context, data: Path | None) -> None:
    """Keeps the turns, cards and dice of a board game. Start with: inkeeper sim"""
    context.obj = data
    if not context.invoked_subcommand:
        click.echo(context.get_help())


@inkeeper.command()
@panel_option
@click.option("--port", type=click.IntRange(0, 65535), metavar="N", help="Usually 8400; 0 takes any free one.")
@click.option("--no-browser", is_flag=True, help="Only print the address.")
@with_data
def sim(folder: Path, panel: str | None, port: int | None, no_browser: bool) -> None:
    """Play in a browser."""
    from firmware import settings
    from firmware.sim.server import serve

    serve(folder, settings.load(folder, panel), port, browser=not no_browser)


@inkeeper.command()
@panel_option
@with_data
def run(folder: Path, panel: str | None) -> None:
    """Play on a Raspberry Pi."""
    from firmware import service, settings

    try:
        service.run(folder, settings.load(folder, panel))
    except UserError as error:
        fail(str(error), SETUP_ERROR)


@inkeeper.command()
@click.option("--start", metavar="GAME[/VARIANT]", help="Begin a game with every default taken.")
@seed_option
@panel_option
@click.option("--frames", type=PATH, metavar="DIR", help="Write each frame there as a numbered PNG.")
@with_data
def drive(folder: Path, start: str | None, seed: int | None, panel: str | None, frames: Path | None) -> None:
    """Play over standard input and output.

    Each input line is keys (AAB, D) or undo, and is answered by one line of JSON.
    """
    from firmware import library, settings, setups
    from firmware.database import Database
    from firmware.drive import drive
    from firmware.saves import Saves

    chosen = settings.load(folder, panel)
    wanted = None if start is None else library.find_variant(start)
    with closing(Database(folder, player=True)) as database:
        setup = wanted and setups.new_setup(*wanted, setups.default_settings(*wanted), seed)
        drive(Saves(database), chosen, setup, frames, click.open_file("-", encoding="utf-8-sig", errors="replace"))


@inkeeper.command()
@panel_option
@click.option("--pattern", is_flag=True, help="Draw a test pattern on the panel.")
@click.option("--buttons", is_flag=True, help="Name each button as it is pressed.")
@with_data
def doctor(folder: Path, panel: str | None, pattern: bool, buttons: bool) -> None:
    """Check a Pi's set-up."""
    from firmware import doctor

    doctor.examine(folder, panel)
    if pattern or buttons:
        doctor.try_hardware(folder, panel, pattern=pattern, buttons=buttons)


@inkeeper.command()
@click.argument("file", type=PATH)
@with_data
def export(folder: Path, file: Path) -> None:
    """Write every game and box to FILE."""
    from firmware import transfer

    click.echo(transfer.export(folder, file))


@inkeeper.command("import")
@click.argument("file", type=PATH)
@with_data
def import_(folder: Path, file: Path) -> None:
    """Add the games and boxes of an exported FILE."""
    from firmware import transfer

    click.echo("\n".join(transfer.import_(folder, file)))


def fail(message: str, status: int = 1) -> NoReturn:
    click.echo(f"inkeeper: {' '.join(message.split())}", err=True)
    sys.exit(status)


def main() -> None:
    logging.basicConfig(format="inkeeper: %(message)s")
    try:
        inkeeper(prog_name="inkeeper", standalone_mode=False)
    except click.UsageError as error:
        command = error.ctx.command_path if error.ctx else "inkeeper"
        fail(f"{error.format_message()} See '{command} --help'.", error.exit_code)
    except click.Abort:
        sys.exit(130)
    except UserError as error:
        fail(str(error))
    except OSError as error:
        fail(f"{error.filename or 'a file'}: {error.strerror}; check the path and its permissions")
