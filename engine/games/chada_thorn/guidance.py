"""In our own adventure: a line on each thing, the first time that it comes up."""

from collections.abc import Iterable, Iterator

from engine.games.chada_thorn.board import land_of
from engine.games.chada_thorn.effects import Activate, At, Move
from engine.games.chada_thorn.machine import pending
from engine.games.chada_thorn.map_view import in_sight, offered_fields
from engine.games.chada_thorn.symbols import EXPLAINED_AS
from engine.games.chada_thorn.table import RESTING
from engine.games.chada_thorn.turn import Turn

AT_EASE = 2  # with fewer tips due, a symbol further on is explained early, so that they do not all come at once


def guide(turn: Turn) -> None:
    """Settle what the coming screen explains. No rule reads it."""
    table = turn.table
    effect, due, soon = table.agenda[0] if table.agenda and not table.ending else None, [], []
    if isinstance(effect, Activate):
        due = _new(turn, _at_the_rows(turn))
    elif isinstance(effect, Move) and (question := pending(turn)):
        offered = offered_fields(question.choices)
        due = _new(turn, _in_reach(turn, offered))
        soon = [topic for topic in _new(turn, _in_sight(turn, offered)) if topic not in due]
    table.tips = [*due, *soon][: max(len(due), AT_EASE)]
    table.tips_given += table.tips


def _new(turn: Turn, topics: Iterable[str]) -> list[str]:
    named = {EXPLAINED_AS.get(topic, topic): None for topic in topics}
    return [topic for topic in named if topic in turn.content.guidance and topic not in turn.table.tips_given]


def _at_the_rows(turn: Turn) -> Iterator[str]:
    table = turn.table
    yield "turn"
    if table.turn > 1:
        yield "gap"
    if table.turn > 4:
        yield "menu"
    if table.turn > 5 and turn.adjacent:
        yield "adjacent"
    for card in table.hero.fronts:
        face = turn.face(card)
        if face.kind == "curse":
            yield "resting" if card.face == RESTING else "awake"
        elif face.kind in ("mist", "special"):
            yield "enemy" if face.prints("strength") and turn.numbers.peek(f"{card.face}.strength") else "event"
        else:
            yield face.kind
    if any(turn.face(card).kind == "mist" for card in table.hero.cards):
        yield "mist"
    if len(table.stages) > 1:
        yield "stage"
    if len(table.stages) == len(turn.adventure.stages):
        yield "together"
    if table.partner.home:
        yield "campfire"
    if land_of(table).black(table.curse):
        yield "toll"


def _in_reach(turn: Turn, offered: list[At]) -> Iterator[str]:
    table, land = turn.table, land_of(turn.table)
    yield "move"
    if table.partner.at in offered:
        yield "covered"
    for at in (table.hero.at, *reversed(offered)):
        yield from land.fields[at].symbols
        for way in land.ways[at]:
            if way.forward and (way.to in offered or at == table.hero.at):
                yield from (*["dotted"] * way.dotted, *way.symbols)


def _in_sight(turn: Turn, offered: list[At]) -> Iterator[str]:
    land = land_of(turn.table)
    drawn = in_sight(turn.table, offered, turn.table.hero.at)
    return (symbol for at in land.fields if at in drawn for symbol in land.symbols_at(at))
