"""The part of its content that every legend has."""

from collections.abc import Iterator

from msgspec import Struct

from engine.andor.legend import LegendTrack
from engine.view import Text


class Page(Struct, frozen=True, forbid_unknown_fields=True):
    """A step of the set-up."""

    title: str
    steps: tuple[str, ...]

    def blocks(self, **blanks: object) -> Iterator[Text]:
        return (Text(f"• {line}") for step in self.steps if (line := step.format(**blanks)))


class LegendCards(Struct, frozen=True, forbid_unknown_fields=True):
    letters: str


class LegendContent(Struct, frozen=True, eq=False, forbid_unknown_fields=True):
    legend: LegendCards
    setup: dict[str, tuple[Page, ...]]
    rules: dict[str, str]  # for Explain
    endings: dict[str, str]

    @property
    def pages(self) -> tuple[Page, ...]:
        return self.setup["pages"]

    @property
    def track(self) -> LegendTrack:
        return LegendTrack(self.legend.letters)
