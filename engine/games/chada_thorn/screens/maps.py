"""A known map, as a block of a screen."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from functools import cache

from msgspec.structs import replace

from engine.games.chada_thorn.map.referee import field_name, network_of
from engine.games.chada_thorn.map.road_network import RoadNetwork
from engine.games.chada_thorn.map.symbols import EXPLAINED_AS, SYMBOLS, field_style
from engine.games.chada_thorn.rules.effects import Arrive, At, Retreat
from engine.games.chada_thorn.rules.stage_cards import stage_name
from engine.games.chada_thorn.rules.turn import Turn
from engine.games.chada_thorn.state import Journey
from engine.text import NOTHING, Icon, Message, joined, listed, msg, verbatim
from engine.view import Block, Choice, Figure, Map, Road, Spot, Text, View

FIGURES = (
    Figure(msg("Chada"), msg("C")),
    Figure(msg("Thorn"), msg("T")),
    Figure(msg("the Curse"), verbatim(Icon.SKULL), dark=True),
)
FIELDS_BEHIND, FIELDS_AHEAD = 3, 7  # of the solid road
KEY = msg("A field shows the steps that it takes, with its name next to it. The pawns are Chada, Thorn and the Curse.")
Offered = Mapping[At, Sequence[Choice]]


@cache
def _signs(symbols: tuple[str, ...]) -> Message:
    return joined("", [SYMBOLS[symbol].sign for symbol in symbols if symbol in SYMBOLS])


def _standing(state: Journey) -> dict[At, tuple[Figure, ...]]:
    (chada, thorn), standing = state.heroes, dict[At, tuple[Figure, ...]]()
    for figure, at in zip(FIGURES, (chada.at, thorn.at, network_of(state).line[state.curse]), strict=True):
        standing[at] = (*standing.get(at, ()), figure)
    return standing


def _drawn(state: Journey, shown: Collection[At], offered: Offered, *, bare: bool = False) -> Map:
    network, standing = network_of(state), _standing(state)
    names = {at: field_name(state, at) for at in network.fields if at in shown}
    spots, roads = [], []
    for at, name in names.items():
        cost, symbols = network.fields[at]
        number, sign = (0, NOTHING) if bare else (cost, _signs(symbols))
        figures, choices = standing.get(at, ()), tuple(offered.get(at, ()))
        spots.append(Spot(name, number, sign, figures, field_style(symbols), at in offered, choices))
        for way in network.ways[at]:
            if way.forward and way.to in names:
                roads.append(Road((name, names[way.to]), NOTHING if bare else _signs(way.symbols), way.dotted))
    return Map(tuple(spots), tuple(roads))


def _between(network: RoadNetwork, first: int, last: int) -> set[At]:
    return {at for at, level in network.levels.items() if first <= level <= last}


def offered_fields(choices: Iterable[Choice]) -> list[At]:
    effects = (effect for choice in choices for effect in choice.answer.args)
    return [effect.at for effect in effects if isinstance(effect, Arrive | Retreat) and effect.at]


def in_sight(state: Journey, offered: Collection[At], mover: At) -> set[At]:
    """The fields on offer, with as much of the road ahead as a screen holds."""
    network = network_of(state)
    levels = [network.levels[at] for at in (*offered, mover)]
    first = min(levels)
    if first == state.curse + 1:
        first = state.curse
    return _between(network, first, max(*levels, first + FIELDS_AHEAD))


def _around(state: Journey, offered: Offered, mover: At) -> Map:
    """The figures that are further off stand at its ends."""
    network = network_of(state)
    level = network.levels[mover]
    shown = in_sight(state, offered, mover) | _between(network, max(level - FIELDS_BEHIND, state.curse), level)
    behind: list[Figure] = []
    ahead: list[Figure] = []
    for at, figures in sorted(_standing(state).items(), key=lambda each: network.levels.get(each[0], 0)):
        if at in shown:
            continue
        if network.levels.get(at, 0) < level:
            behind += figures
        else:
            ahead += figures
    drawn = _drawn(state, shown, offered)
    return replace(drawn, focus=field_name(state, mover), behind=tuple(behind), ahead=tuple(ahead))


def map_with_choices(state: Journey, choices: Iterable[Choice], mover: At) -> Map:
    """Each choice stands on the field that it leads to, and Stay on the mover's own."""
    offered: dict[At, list[Choice]] = {}
    for choice in choices:
        ends = offered_fields([choice]) or [mover]
        offered.setdefault(ends[0], []).append(choice)
    for at, rivals in offered.items():
        if len(rivals) > 1:  # Routes to one field differ only in their symbols.
            offered[at] = [replace(choice, drawn=choice.brief) for choice in rivals]
    return _around(state, offered, mover)


def map_ahead(state: Journey, named: Iterable[At] = ()) -> Map:
    """What lies before the active Hero, with the fields that the moves on offer name."""
    return replace(_around(state, dict.fromkeys(named, ()), state.hero.at), optional=True)


def map_of_figures(state: Journey) -> Map:
    """Enough to put the three figures back."""
    network = network_of(state)
    levels = [state.curse, *(network.levels[hero.at] for hero in state.heroes)]
    drawn = _drawn(state, _between(network, min(levels), max(*levels, min(levels) + FIELDS_AHEAD)), {}, bare=True)
    return Map(drawn.spots, drawn.roads, optional=True)


def whole_map(turn: Turn) -> View:
    """Every stage that the Curse has not left, and what its signs mean."""
    state, network = turn.state, network_of(turn.state)
    blocks: list[Block] = []
    first = min(network.line[state.curse][0], *(hero.stage for hero in state.heroes))
    for n in range(first, len(state.stages)):
        shown = {at for at in network.fields if at[0] == n} | set(network.exits[max(n - 1, 0) : n])
        blocks += [Text(stage_heading(turn, n), "heading"), _drawn(state, shown, {})]
    blocks.append(Text(KEY, "small"))
    return View(msg("Map"), (*blocks, *(Text(line, "small") for line in key_to_signs(turn, first))))


def stage_heading(turn: Turn, n: int) -> Message:
    return msg("Stage {number}: {name}", number=n + 1, name=stage_name(turn, turn.state.stages[n].card))


def key_to_signs(turn: Turn, first_stage: int = 0) -> Iterator[Message]:
    network = network_of(turn.state)
    symbols = (symbol for at in network.fields if at[0] >= first_stage for symbol in network.symbols_at(at))
    signs: dict[str, dict[Message | str, None]] = {}
    for symbol in filter(SYMBOLS.__contains__, symbols):
        signs.setdefault(EXPLAINED_AS.get(symbol, symbol), {})[SYMBOLS[symbol].sign] = None
    for name, drawn in signs.items():
        yield msg("({signs}) {meaning}", signs=listed(drawn), meaning=turn.content.symbols[name]())
