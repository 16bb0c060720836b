"""The command line. Each command imports what it needs, so that the small ones start quickly."""

import io
import logging
import os
import re
import sys
from collections.abc import Callable, Iterable
from contextlib import closing
from functools import partial, wraps
from itertools import pairwise
from pathlib import Path
from typing import Any, NoReturn

import click

from engine.text import Message, msg, sentences
from firmware import languages
from firmware.cli import terminal
from firmware.cli.seed import parse_seed
from firmware.errors import UserError, file_trouble
from firmware.hosts.libraries import SETUP_ERROR
from firmware.storage.data_folder import is_anothers

Command = Callable[..., None]
PATH = click.Path(path_type=Path)
data_option = click.option("--data", type=PATH, metavar="DIR", help="The data folder, or set INKEEPER_DATA.")
panel_option = click.option("--panel", metavar="NAME", help="The panel, such as waveshare-2.7 or inky-what.")
lang_option = click.option("--lang", metavar="TAG", help="The language, such as de or en.")
seed_option = click.option("--seed", type=parse_seed, metavar="N", help="Repeat a deal.")
score_option = click.option("--score", default="sum", metavar="S", help="sum, best, group, hits:N or count:SYMBOL.")
DICE_WORDS = {"ignore_unknown_options": True}  # so that "3d6 -1" may be typed without quotes


class DiceCommand(click.Command):
    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        """A space keeps click from finding -h in "-2d6kh1". An option's value stays as it is."""
        take_a_value = {name for each in self.params for name in each.opts if not getattr(each, "is_flag", True)}
        words = []
        for before, word in pairwise(["", *args]):
            is_a_term = re.match("-[^-].", word) and before not in take_a_value
            words.append(f" {word}" if is_a_term else word)
        return super().parse_args(ctx, words)


def dice_words(context: click.Context, _: click.Parameter, words: tuple[str, ...]) -> str:
    if options := [word for word in words if word.startswith("--")]:
        raise click.NoSuchOption(options[0], ctx=context)
    return " ".join(words)


dice_argument = click.argument("dice", nargs=-1, required=True, callback=dice_words)


def usual_folder() -> Path:
    from platformdirs import user_data_path

    return user_data_path("inkeeper", appauthor=False)


def refuse_anothers(folder: Path) -> None:
    if is_anothers(folder):
        raise UserError(msg("{folder} belongs to another user; run this with sudo", folder=str(folder)))


def with_data(command: Command, *, needs_the_saves: bool = True) -> Command:
    """Hands the command its `folder`. --data may stand before or after the command's name."""

    @data_option
    @wraps(command)
    def run(data: Path | None, **arguments: Any) -> None:
        named = data or click.get_current_context().obj or os.environ.get("INKEEPER_DATA")
        folder = Path(named or usual_folder()).expanduser()
        terminal.follow_the_settings(folder)
        if typed := arguments.get("lang"):
            terminal.speak(languages.find(typed))
            arguments["lang"] = terminal.language.tag
        if needs_the_saves:
            refuse_anothers(folder)
        command(folder=folder, **arguments)

    return run


with_data_if_open = partial(with_data, needs_the_saves=False)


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
@lang_option
@click.option("--port", type=click.IntRange(0, 65535), metavar="N", help="Usually 8400; 0 takes any free one.")
@click.option("--no-browser", is_flag=True, help="Only print the address.")
@click.option("--lan", is_flag=True, help="Let phones on the local network in, once Phone is chosen.")
@with_data
def sim(folder: Path, panel: str | None, lang: str | None, port: int | None, no_browser: bool, lan: bool) -> None:
    """Play in a browser."""
    from firmware.hosts import settings
    from firmware.web.server import serve

    serve(folder, settings.load(folder, panel, lang), port, browser=not no_browser, lan=lan)


@inkeeper.command()
@panel_option
@lang_option
@with_data_if_open
def run(folder: Path, panel: str | None, lang: str | None) -> None:
    """Play on a Raspberry Pi."""
    from firmware.hosts import service, settings

    try:
        refuse_anothers(folder)
        service.run(folder, settings.load(folder, panel, lang))
    except UserError as error:
        fail(error.message, SETUP_ERROR)


@inkeeper.command()
@click.option("--start", metavar="GAME[/VARIANT]", help="Begin a game, or a scenario's file, with every default taken.")
@seed_option
@panel_option
@click.option("--lang", default="en", metavar="TAG", help="The language. English, whatever the settings say.")
@click.option("--frames", type=PATH, metavar="DIR", help="Write each frame there as a numbered PNG.")
@with_data
def drive(folder: Path, start: str | None, seed: int | None, panel: str | None, lang: str, frames: Path | None) -> None:
    """Play over standard input and output.

    Each input line is keys (AAB, D) or undo, and is answered by one line of JSON.
    """
    from firmware.hosts import settings
    from firmware.hosts.drive import drive
    from firmware.storage.database import Database
    from firmware.storage.saves import Saves

    chosen = settings.load(folder, panel, lang)
    wanted = None if start is None else what_to_start(folder, start)
    with closing(Database(folder, player=True)) as database:
        begin = wanted and (lambda navigator: navigator.begin(*wanted, seed))
        lines = click.open_file("-", encoding="utf-8-sig", errors="replace") if sys.stdin else ()
        drive(Saves(database), chosen, begin, frames, lines)


def what_to_start(folder: Path, start: str) -> tuple[Any, str]:
    from engine.games import ANY_SCENARIO
    from firmware.play import library

    if start.casefold().partition("/")[0] not in ANY_SCENARIO and not start.casefold().endswith(".toml"):
        return library.find_variant(start)
    from firmware.storage import scenario_files

    return scenario_files.find_start(folder, start)


@inkeeper.command("doctor")
@panel_option
@click.option("--pattern", is_flag=True, help="Draw a test pattern on the panel.")
@click.option("--buttons", is_flag=True, help="Name each button as it is pressed.")
@with_data
def examine(folder: Path, panel: str | None, pattern: bool, buttons: bool) -> None:
    """Check a Pi's set-up."""
    from firmware.cli import doctor

    doctor.examine(folder, panel, will_draw=pattern)
    if pattern or buttons:
        doctor.try_hardware(folder, panel, pattern=pattern, buttons=buttons)


@inkeeper.command(cls=DiceCommand, context_settings=DICE_WORDS)
@dice_argument
@score_option
@seed_option
@with_data_if_open
def roll(folder: Path, dice: str, score: str, seed: int | None) -> None:
    """Roll DICE, such as 3d6+2, 3W6, 2black or 4d6!."""
    from firmware.cli import terminal_dice

    click.echo("\n".join(terminal_dice.roll(terminal_dice.pool_of(dice, score, folder), seed)))


@inkeeper.command(cls=DiceCommand, context_settings=DICE_WORDS)
@dice_argument
@score_option
@click.option("--json", is_flag=True, help="Print one object from outcome to fraction.")
@with_data_if_open
def odds(folder: Path, dice: str, score: str, json: bool) -> None:
    """Print the exact odds of DICE."""
    from firmware.cli import terminal_dice

    pool = terminal_dice.pool_of(dice, score, folder)
    click.echo(terminal_dice.as_json(pool) if json else "\n".join(terminal_dice.as_table(pool)))
    if json and pool.exploding:
        click.echo(terminal_dice.cut_off_line(pool), err=True)


@inkeeper.group(no_args_is_help=False)
@data_option
@click.pass_context
def box(context: click.Context, data: Path | None) -> None:
    """Your own numbers, dice, decks and bags, legends and chapters."""
    context.obj = data or context.obj


@box.command()
@click.argument("game")
@click.option("--numbers", is_flag=True, help="For andor and mice: the box file, in place of a scenario.")
@with_data
def template(folder: Path, game: str, numbers: bool) -> None:
    """Print a box file for GAME, with what is known filled in.

    For andor and mice, print a scenario to begin yours from. GAME/NAME prints an installed one.
    """
    from engine.games import ANY_SCENARIO
    from firmware.play import library
    from firmware.storage import box_files, scenario_files

    if game.casefold().partition("/")[0] in ANY_SCENARIO and not numbers:
        text = scenario_files.text_of(folder, game, terminal.language.tag)
    else:
        found = library.find(game)
        text = box_files.template(found, box_files.installed(folder, found), terminal.language)
    click.echo(text.encode(), nl=False)


@box.command()
@click.argument("file", type=PATH)
@with_data_if_open
def check(folder: Path, file: Path) -> None:
    """Say whether FILE is a sound box or scenario."""
    from firmware.storage import box_files, scenario_files

    if scenario_files.holds_a_scenario(file):
        tell(scenario_files.check(file))
    else:
        tell(box_files.check(file))


@box.command()
@click.argument("file", type=PATH)
@with_data
def load(folder: Path, file: Path) -> None:
    """Install the values or the scenario in FILE."""
    from firmware.storage import box_files, scenario_files

    if scenario_files.holds_a_scenario(file):
        tell(scenario_files.install(folder, scenario_files.read(file)))
    else:
        tell(box_files.load(folder, file))


@box.command()
@with_data
def scenarios(folder: Path) -> None:
    """List the installed legends and chapters."""
    from firmware.storage import scenario_files

    tell(scenario_files.listing(folder))


@box.command()
@click.argument("scenario", metavar="GAME/NAME")
@with_data
def remove(folder: Path, scenario: str) -> None:
    """Remove an installed legend or chapter. Its saved games stay."""
    from firmware.storage import scenario_files

    tell(scenario_files.remove(folder, scenario))


@inkeeper.command()
@click.argument("file", type=PATH)
@with_data
def export(folder: Path, file: Path) -> None:
    """Write every game and box to FILE."""
    from firmware.storage.transfer.exporting import export

    tell(export(folder, file))


@inkeeper.command("import")
@click.argument("file", type=PATH)
@with_data
def import_(folder: Path, file: Path) -> None:
    """Add the games and boxes of FILE: an export, or a damaged save file."""
    from firmware.storage.transfer.importing import import_

    tell(import_(folder, file))


def tell(report: Iterable[Message]) -> None:
    click.echo("\n".join(map(terminal.say, report)))


def fail(message: Message, status: int = 1) -> NoReturn:
    one_line = " ".join(terminal.say(message).split())
    click.echo(f"inkeeper: {one_line}", err=True)
    sys.exit(status)


def main() -> None:
    logging.basicConfig(format="inkeeper: %(message)s")
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # The players' own names may not fit its encoding.
    try:
        inkeeper(prog_name="inkeeper", standalone_mode=False)
    except click.UsageError as error:
        command = error.ctx.command_path if error.ctx else "inkeeper"
        advice = msg("See '{command} --help'.", command=command)
        fail(sentences((error.format_message(), advice)), error.exit_code)
    except click.Abort:
        sys.exit(130)
    except UserError as error:
        fail(error.message)
    except OSError as error:
        fail(file_trouble(error))
