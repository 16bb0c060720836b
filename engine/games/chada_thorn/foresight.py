"""Finds the choices that are sure to lose before the next turn can be played."""

from dataclasses import replace

import msgspec

from engine.games.chada_thorn.effects import Activate, Arrive, Effect, Move
from engine.games.chada_thorn.machine import pending, run
from engine.games.chada_thorn.table import Table
from engine.games.chada_thorn.turn import Turn
from engine.numbers import BoxNeededError, Numbers


def sure_to_lose(turn: Turn, answer: tuple[Effect, ...]) -> bool:
    try:
        return not _can_survive(replace(turn, numbers=Numbers(turn.numbers.known)), answer)
    except BoxNeededError:
        return False


def _can_survive(turn: Turn, answer: tuple[Effect, ...]) -> bool:
    table = msgspec.json.decode(msgspec.json.encode(turn.table), type=Table)
    turn = replace(turn, table=table, notes=[])
    run(turn, answer)
    if table.ending or _out_of_time(table):
        return table.ending == "won"
    question = pending(turn)
    assert question
    if isinstance(table.agenda[0], Activate) and not question.prompt:
        return True
    outcomes = (choice.answer for choice in question.choices)
    return any(_can_survive(turn, then) for then in outcomes if not _lengthens_road(table, then))


def _out_of_time(table: Table) -> bool:
    """The last campfire is burnt, and this turn will not reach the target: no draw can change that."""
    on_the_way = (
        isinstance(effect, Activate | Move) or (isinstance(effect, Arrive) and effect.field == "target")
        for effect in table.agenda
    )
    return table.partner.home and not table.campfires and not any(on_the_way)


def _lengthens_road(table: Table, answer: tuple[Effect, ...]) -> bool:
    """Road symbols come in any number, and one more is never the way out."""
    now = table.agenda[0]
    return isinstance(now, Move) and any(isinstance(then, Move) and then.roads != now.roads for then in answer)
