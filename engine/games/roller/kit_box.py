"""A kit, from a box file and back."""

import re
from collections.abc import Collection, Mapping, Sequence
from typing import Any

import msgspec

from engine.box.fields import toml
from engine.core.names import nearest, quoted
from engine.counters.box import THE_TABLE, counter_document, fault_at, kind_of, read_counters, read_number
from engine.counters.state import CounterKind
from engine.dice.notation import Named, parse_pool
from engine.dice.pools import DiceError
from engine.games.roller.box_keys import KIT_KEYS, POOL_KEYS, by_key
from engine.games.roller.entries import read_name, read_names, read_new_names
from engine.games.roller.recipes import MOST_PARTS, MOST_PLAYERS, KitPlan, NamedPool
from engine.text import msg

A_DIES_NAME = re.compile(r"[^\W\d]{3}")


def read_kit(body: Mapping[str, Any], where: str) -> KitPlan:
    typed = by_key(body, KIT_KEYS, where)
    piles = read_names(typed.get("piles", []), f"{where} piles", MOST_PARTS)
    players = _players(typed.get("players", []), f"{where} players")
    pools = _pools(typed.get("pools", {}), f"{where} pools")
    listed = read_counters(typed.get("counters", {}), f"{where[1:-1]}.counters", usually=THE_TABLE)
    counters = [kind_of(counter) for counter in listed.values() if counter]
    round_counter = _round_counter(typed.get("round_counter", ""), f"{where} round_counter", counters)
    if not players and any(counter.each_player for counter in counters):
        raise fault_at(where, msg('a counter for each player needs players = ["Ann", "Ben"], or their number'))
    plan = KitPlan(piles, pools, players, tuple(counters), round_counter)
    if plan.size > MOST_PARTS:
        fault = msg("expected at most {most} piles, pools and counters, not {found}", most=MOST_PARTS, found=plan.size)
        raise fault_at(where, fault)
    return plan


def kit_document(plan: KitPlan) -> dict[str, Any]:
    document: dict[str, Any] = msgspec.json.decode(msgspec.json.encode(plan))
    if plan.pools:
        document["pools"] = {pool.pop("name"): pool for pool in document["pools"]}
    if plan.counters:
        document["counters"] = {kind.name: counter_document(kind) for kind in plan.counters}
    return document


def _players(typed: object, where: str) -> tuple[str, ...]:
    if isinstance(typed, int | float) or str(typed).strip().isdecimal():
        return tuple(str(seat) for seat in range(1, read_number(typed, where, 0, MOST_PLAYERS) + 1))
    players = read_new_names(typed, where, MOST_PLAYERS)
    if isinstance(typed, list) and len(players) < len(typed):
        raise fault_at(where, msg("expected each name once, and {most} at most", most=MOST_PLAYERS))
    return players


def _pools(typed: object, where: str) -> tuple[NamedPool, ...]:
    if not isinstance(typed, dict):
        raise fault_at(where, msg('expected names with their dice, as in { Attack = "2d6+1" }'))
    pools: dict[str, NamedPool] = {}
    for written, body in typed.items():
        name = read_name(written, where)
        if name.casefold() in pools or len(pools) == MOST_PARTS:
            raise fault_at(where, msg("expected each name once, and {most} at most", most=MOST_PARTS))
        pools[name.casefold()] = _pool(name, body, f"{where} {toml(name)}")
    return tuple(pools.values())


def _pool(name: str, body: object, where: str) -> NamedPool:
    typed = by_key(body, POOL_KEYS, where) if isinstance(body, dict) else {"dice": body}
    dice, score = typed.get("dice"), typed.get("score") or "sum"
    if not isinstance(dice, str) or not isinstance(score, str):
        raise fault_at(where, msg('expected dice in quotes, as in "2d6+1" or { dice = "3d6", score = "best" }'))
    return NamedPool(name, " ".join(dice.split()), " ".join(score.split()))


def _round_counter(typed: object, where: str, counters: Sequence[CounterKind]) -> str:
    name = read_name(typed, where, blank=True)
    if name and name.casefold() not in [kind.id for kind in counters if not kind.each_player]:
        raise fault_at(where, msg("expected one of this kit's counters for the table, not {typed}", typed=quoted(name)))
    return name.casefold()


def check_pools(plan: KitPlan, where: str, dice: Mapping[str, Named], *, all_dice_known: bool) -> None:
    """A file on its own cannot tell whether a die that it names is installed."""
    for pool in plan.pools:
        try:
            parse_pool(pool.dice, pool.score, dice)
        except DiceError as error:
            if all_dice_known or not A_DIES_NAME.search(pool.dice):
                raise fault_at(f"{where} pools {toml(pool.name)}", error.message) from None


def check_piles(plan: KitPlan, where: str, piles: Collection[str]) -> None:
    known = {pile.casefold() for pile in piles}
    for pile in plan.piles:
        if pile.casefold() not in known:
            fault = msg(
                "there would be no deck or bag {typed}; take it out of the kit, or did you mean {nearest}?",
                typed=quoted(pile),
                nearest=toml(nearest(pile, piles)),
            )
            raise fault_at(f"{where} piles", fault)
