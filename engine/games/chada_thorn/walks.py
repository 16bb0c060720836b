"""A Hero card's Walk options, written as players would: "2, 4 curse 1, 5 mist 2 flip"."""

import re
from functools import cache
from typing import NamedTuple

from engine.view import Icon

COSTS = {"curse": 3, "mist": 3, "willpower": 4, "flip": 1}  # with the most of each that is believed
GERMAN = {"fluch": "curse", "nebel": "mist", "willenspunkte": "willpower", "wenden": "flip"}
MOST_WALKS = 3  # one key tells them apart
MOST_STEPS = 9
EXPECTED = (
    f'up to {MOST_WALKS} Walks such as "2, 4 curse 1, 5 mist 2": '
    f"1 to {MOST_STEPS} steps, then any of {', '.join(COSTS)}"
)


class Walk(NamedTuple):
    steps: int
    curse: int = 0
    mist: int = 0
    willpower: int = 0
    flip: int = 0

    def __str__(self) -> str:
        costs = (f"{cost} {n}" for cost in ("curse", "mist", "willpower") if (n := getattr(self, cost)))
        return " ".join((str(self.steps), *costs, *["flip"] * self.flip))

    @property
    def costs(self) -> list[str]:
        shown = {
            f"{Icon.SKULL}+{self.curse}": self.curse,
            f"{Icon.MIST}{self.mist}": self.mist,
            f"{Icon.HEART}−{self.willpower}": self.willpower,
            Icon.FLIP: self.flip,
        }
        return [cost for cost, amount in shown.items() if amount]

    @property
    def label(self) -> str:
        return ", ".join((f"Walk {self.steps}", *self.costs))


@cache
def parse_walks(text: str) -> tuple[Walk, ...]:
    parts = [part for part in re.split("[,;]", text.casefold()) if part.strip()]
    if not 1 <= len(parts) <= MOST_WALKS:
        raise ValueError(EXPECTED)
    return tuple(_parse_walk(part) for part in parts)


def _parse_walk(text: str) -> Walk:
    walk = re.fullmatch(r"([1-9])(?![0-9])(.*)", " ".join(text.split()))
    if not walk:
        raise ValueError(EXPECTED)
    cost = re.compile(r" ?([a-z]+)(?: ?[+-]?([1-9])(?![0-9]))?")
    costs: dict[str, int] = {}
    for word, amount in cost.findall(walk[2]):
        name = GERMAN.get(word, word)
        costs[name] = costs.get(name, 0) + int(amount or 1)
    if cost.sub("", walk[2]) or any(amount > COSTS.get(name, 0) for name, amount in costs.items()):
        raise ValueError(EXPECTED)
    return Walk(int(walk[1]), **costs)
