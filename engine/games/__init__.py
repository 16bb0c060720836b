"""The list of games."""

from typing import Any

from engine.game import Game
from engine.games.chada_thorn.game import ChadaThorn

GAMES: tuple[type[Game[Any]], ...] = (ChadaThorn,)
