"""The front board of the base game: the shape of content/andor-base/board.toml, and the ways across it."""

from collections import deque
from collections.abc import Container
from functools import cache

from msgspec import Struct


class Board(Struct, frozen=True, eq=False, forbid_unknown_fields=True):
    castle: int
    wells: tuple[int, ...]
    merchants: tuple[int, ...]
    fog: tuple[int, ...]
    neighbours: dict[str, tuple[int, ...]]
    arrows: dict[str, int]

    @property
    def spaces(self) -> list[int]:
        return [int(space) for space in self.neighbours]

    def by_tens(self, taken: Container[int] = ()) -> dict[int, list[int]]:
        tens: dict[int, list[int]] = {}
        for space in sorted(self.spaces):
            if space not in taken:
                tens.setdefault(space // 10, []).append(space)
        return tens

    def beside(self, space: int) -> tuple[int, ...]:
        return self.neighbours[str(space)]

    def along_arrow(self, space: int) -> int | None:
        """A creature's next space, or None if that is the castle."""
        onward = self.arrows.get(str(space), self.castle)
        return None if onward == self.castle else onward


@cache
def distances(board: Board, start: int) -> dict[int, int]:
    steps, frontier = {start: 0}, deque([start])
    while frontier:
        space = frontier.popleft()
        for neighbour in board.beside(space):
            if neighbour not in steps:
                steps[neighbour] = steps[space] + 1
                frontier.append(neighbour)
    return steps
