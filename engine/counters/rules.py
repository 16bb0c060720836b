"""Laying counters out and changing them."""

from collections.abc import Iterable, Mapping
from typing import Any

from engine.core.corrections import correction
from engine.core.play import Play
from engine.core.runs import value_note
from engine.counters.state import Counter, CounterKind, CounterSet, Path, Words
from engine.text import msg


def within_limits(kind: CounterKind, value: int) -> int:
    return max(kind.least, min(kind.most, value))


def add(counters: CounterSet, kind: CounterKind, player: str = "", player_name: Words = "") -> Counter:
    """One counter at its start, as for a figure with limits of its own."""
    counter = Counter(kind, kind.start, player, player_name)
    counters.counters[counter.key] = counter
    return counter


def remove(counters: CounterSet, key: str) -> None:
    del counters.counters[key]
    if counters.in_hand == key:
        counters.in_hand = None


def lay_out(counters: CounterSet, kinds: Iterable[CounterKind], players: Mapping[str, Words]) -> None:
    """These and no others: the players' first, then the table's. One that has left its start keeps its value."""
    kinds, before = list(kinds), counters.counters
    counters.counters = {}
    for player, name in players.items():
        for kind in kinds:
            if kind.each_player:
                add(counters, kind, player, name)
    for kind in kinds:
        if not kind.each_player:
            add(counters, kind)
    for key, counter in counters.counters.items():
        if key in before and before[key].value != before[key].kind.start:
            counter.value = within_limits(counter.kind, before[key].value)
    if counters.in_hand not in counters.counters:
        counters.in_hand = None


def start_afresh(counters: CounterSet) -> None:
    for counter in counters.counters.values():
        counter.value = counter.kind.start


def change(play: Play[Any, Any], counter: Counter, by: int) -> None:
    """Change it as far as its limits allow, and say so."""
    old = counter.value
    counter.value = new = within_limits(counter.kind, old + by)
    if counter.at_limit:
        text = msg("{name} {old} → {new} ({limit}).", name=counter.name, old=old, new=new, limit=counter.at_limit)
    else:
        text = msg("{name} {old} → {new}.", name=counter.name, old=old, new=new)
    play.notes.append(value_note(counter.key, text))


def counters_at(state: object, path: Path) -> CounterSet:
    found = state
    for name in path:
        found = found[name] if isinstance(found, dict) else getattr(found, name)
    assert isinstance(found, CounterSet), path
    return found


@correction
def take_in_hand(play: Play[Any, Any], path: Path, key: str | None) -> None:
    """None puts the counter down."""
    counters_at(play.state, path).in_hand = key


@correction
def change_by(play: Play[Any, Any], path: Path, key: str, by: int) -> None:
    change(play, counters_at(play.state, path).counters[key], by)


@correction
def set_value(play: Play[Any, Any], path: Path, key: str, value: int) -> None:
    counter = counters_at(play.state, path).counters[key]
    counter.value = within_limits(counter.kind, value)
