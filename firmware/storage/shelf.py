"""The owners' scenario files, as the device keeps them.

Each is a row among the boxes, so it is backed up, mended and exported as they are. A removed one leaves an empty row,
or the backup would bring it back.
"""

import re
from typing import NamedTuple

from engine.box.fields import Box
from engine.core.names import folded
from firmware.storage.saves import Saves

MOST_SCENARIOS = 50


class Shelved(NamedTuple):
    game: str
    name: str
    text: str

    @property
    def id(self) -> str:
        """As `--start` takes it, such as "mice/the-old-mill"."""
        return f"{self.game}/{_slug(self.name)}"


def _slug(name: str) -> str:
    return "-".join(re.findall(r"[^\W_]+", re.sub("['\u2019]", "", name.lower())))


def row_of(game: str, name: str) -> str:
    """The same for every spelling of the name, and for the one in its id."""
    return f"{game}/{folded(_slug(name))}"


def is_scenario(row: str) -> bool:
    return "/" in row


def from_row(row: str, box: Box) -> Shelved | None:
    name, text = box.get("name"), box.get("text")
    if isinstance(name, str) and isinstance(text, str):
        return Shelved(row.partition("/")[0], name, text)
    return None


def scenarios(saves: Saves) -> list[Shelved]:
    """By game, then by name."""
    shelved = []
    for (row,) in saves.database.rows("SELECT game FROM boxes WHERE game LIKE '%/%'"):
        if scenario := from_row(row, saves.box(row)):
            shelved.append(scenario)
    return sorted(shelved, key=_as_counted)


def _as_counted(scenario: Shelved) -> str:
    """Chapter 2 comes before Chapter 10."""
    return row_of(scenario.game, re.sub("[0-9]+", lambda digits: digits[0].zfill(9), scenario.name))


def find(saves: Saves, game: str, name: str) -> Shelved | None:
    row = row_of(game, name)
    return from_row(row, saves.box(row))


def put(saves: Saves, scenario: Shelved) -> None:
    """As part of the caller's transaction."""
    saves.put_box(row_of(scenario.game, scenario.name), {"name": scenario.name, "text": scenario.text})


def remove(saves: Saves, scenario: Shelved) -> None:
    """As part of the caller's transaction."""
    saves.put_box(row_of(scenario.game, scenario.name), {})
