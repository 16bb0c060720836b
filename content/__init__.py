"""Game data: one folder of TOML per game."""

import tomllib
from pathlib import Path
from typing import TypeVar

import msgspec

__all__: list[str] = []

T = TypeVar("T")


def load(game: str, schema: type[T]) -> T:
    """Read a game's folder. Each file fills the schema's field of the same name."""
    tables = {
        file.stem: tomllib.loads(file.read_text("utf-8")) for file in (Path(__file__).parent / game).glob("*.toml")
    }
    return msgspec.convert(tables, schema)
