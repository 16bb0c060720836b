"""Every question about the map goes through here."""

from collections.abc import Sequence

from engine.games.chada_thorn.effects import Move
from engine.games.chada_thorn.table import Table


class Board:
    """The maps stay on the table, so this board knows nothing: None leaves a question to the players.

    A known map overrides these methods, and the players are no longer asked.
    """

    def adjacent(self, table: Table) -> bool | None:
        """Whether the Heroes were on adjacent fields as this turn began."""
        return None

    def catches(self, table: Table, fields: int) -> bool | None:
        """Whether the Curse, moving this far, reaches a Hero."""
        return None

    def route(self, table: Table, move: Move) -> tuple[Sequence[str], str] | None:
        """The road symbols that a move crosses, and the field where it ends."""
        return None

    def retreats_a_stage(self, table: Table) -> bool | None:
        """Whether one field back puts the partner on the previous stage's stop field."""
        return None
