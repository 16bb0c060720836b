"""Everything that the roller keeps, and the phases that change it."""

from collections.abc import Callable
from typing import NamedTuple

from msgspec import Struct, field

from engine import decks
from engine.dice import Die, Face, Pool, numbered, tally
from engine.game import Edit, Note, State
from engine.phases import Arrow, Phases

REMEMBERED = 8
PRIMED = Pool(((numbered(6), 2),))


class Pile(Struct):
    """A deck or a bag."""

    bag: bool
    unseen: decks.Pool
    deck: decks.Deck
    drawn: list[str] = field(default_factory=list)  # oldest first
    discards: list[str] = field(default_factory=list)


class Bench(State, kw_only=True):
    pool: Pool = PRIMED
    rolled: list[tuple[int, int]] = field(default_factory=list)  # which of the pool's dice, and which face
    to_roll: list[int] = field(default_factory=list)
    recent_pools: list[Pool] = field(default_factory=list)  # newest first
    recent_rolls: list[str] = field(default_factory=list)
    piles: dict[str, Pile] = field(default_factory=dict)
    open_pile: str | None = None  # None shows the dice
    to_draw: int = 0
    just_drawn: int = 0

    @property
    def roll(self) -> list[tuple[Die, Face]]:
        return [(self.pool.dice[die][0], self.pool.dice[die][0].faces[face]) for die, face in self.rolled]

    @property
    def pile(self) -> Pile:
        assert self.open_pile is not None
        return self.piles[self.open_pile]


class Action(NamedTuple):
    change: Callable[[Bench], object]
    note: str = ""


def act(bench: Bench, notes: list[Note], action: Action | Edit) -> None:
    action.change(bench)
    notes += [Note(action.note)] * bool(action.note)


def has_dice_to_roll(bench: Bench, notes: list[Note]) -> bool:
    return bool(bench.to_roll)


def all_rolled(bench: Bench, notes: list[Note]) -> bool:
    return not bench.to_roll


def has_cards_to_draw(bench: Bench, notes: list[Note]) -> bool:
    return bool(bench.to_draw)


def all_drawn(bench: Bench, notes: list[Note]) -> bool:
    return not bench.to_draw


def top_is_known(bench: Bench, notes: list[Note]) -> bool:
    return bool(bench.to_draw and decks.known_top(bench.pile.deck))


def take_known_top(bench: Bench, notes: list[Note]) -> None:
    bench.pile.drawn.append(str(decks.lift(bench.pile.deck)[0]))
    bench.to_draw -= 1


def remember_roll(bench: Bench, notes: list[Note]) -> None:
    pool, result = bench.pool, tally(bench.pool, bench.roll)
    bench.recent_pools = [pool, *(other for other in bench.recent_pools if other != pool)][:REMEMBERED]
    bench.recent_rolls = [f"{pool}: {result.total}", *bench.recent_rolls][:REMEMBERED]
    notes.append(Note(f"{pool}: {result.working}.", "roll"))


def name_the_cards(bench: Bench, notes: list[Note]) -> None:
    notes.append(Note(f"Drawn: {', '.join(bench.pile.drawn[-bench.just_drawn :])}.", "draw"))


PHASES = Phases(
    Arrow("answer", ["ready", "rolling", "drawing"], then=act),
    Arrow("proceed", ["ready"], "rolling", has_dice_to_roll),
    Arrow("proceed", ["ready"], "drawing", has_cards_to_draw),
    Arrow("proceed", ["rolling"], "ready", all_rolled, remember_roll),
    Arrow("proceed", ["drawing"], None, top_is_known, take_known_top),
    Arrow("proceed", ["drawing"], "ready", all_drawn, name_the_cards),
)
