"""The list of games."""

from typing import Any

from engine.game import Game
from engine.games.chada_thorn.game import ChadaThorn
from engine.games.roller.game import Roller

GAMES: tuple[type[Game[Any]], ...] = (ChadaThorn, Roller)
