"""The stage cards in the map editor. A draft becomes the lines of a box file, and is judged as those are."""

from collections.abc import Iterable, Mapping

from engine.box.fields import Box, BoxError
from engine.box.map_draft import Draft, Field, Road, select
from engine.box.map_editor import Adventure as Progress
from engine.box.map_editor import Fault, Heading, Place, Stage, Symbol
from engine.box.sheet import Sheet
from engine.core.names import folded, quoted
from engine.games.chada_thorn.box import stage_symbols
from engine.games.chada_thorn.box.maps import LONGEST_NAME, MOST_STAGES, SECTION, stage_card, stage_key
from engine.games.chada_thorn.box.stage_section import judged
from engine.games.chada_thorn.content import Adventure, StageCard
from engine.games.chada_thorn.map.stage_parser import ALIASES, ENTRY, LEVEL, POSITIONS, MapError, Position, parse_map
from engine.games.chada_thorn.map.symbols import ON_FIELDS, ON_ROADS, STARTS, TARGETS, field_style
from engine.games.chada_thorn.rules.setup import MAPS_NEEDED
from engine.games.chada_thorn.rules.stage_end import MIDDLES_IN_A_BOX
from engine.games.chada_thorn.screens.maps import FIGURES
from engine.text import NOTHING, Message, all_of, joined, msg, plural, sentences
from engine.view import Map, Spot
from engine.view import Road as DrawnRoad

PLACES: dict[Position, tuple[Message, Message]] = {
    "start": (msg("Start stage"), msg("Describe the start stage")),
    "middle": (msg("Middle stage"), msg("Describe a middle stage")),
    "end": (msg("End stage"), msg("Describe the end stage")),
    "whole": (msg("The map"), msg("Describe the map")),
}
CHADA, THORN, CURSE = FIGURES
PAWNS = {"start": (CHADA, THORN), "start-chada": (CHADA,), "start-thorn": (THORN,), "start-curse": (CURSE,)}
AS_IN_THE_MANUAL = {symbol: alias for alias, symbol in reversed(ALIASES.items())}


class StageEditor:
    def __init__(self, sheet: Sheet, adventures: Mapping[str, Adventure]) -> None:
        self._sheet, self._adventures = sheet, adventures

    def _adventure(self, id: str) -> Adventure:
        if id not in self._adventures:
            raise BoxError(msg("There is no adventure {name}.", name=quoted(id)))
        return self._adventures[id]

    def _position(self, adventure: str, place: str) -> Position:
        for position in _positions(self._adventure(adventure)):
            if position == place:
                return position
        raise BoxError(msg("This adventure has no stage {name}.", name=quoted(place)))

    def adventures(self, box: Box) -> list[Progress]:
        return [self._progress(box, id, adventure) for id, adventure in self._adventures.items()]

    def _progress(self, box: Box, id: str, adventure: Adventure) -> Progress:
        cards, places = _cards(box, id), {}
        for position in _positions(adventure):
            stages = []
            for card in cards:
                if parse_map(card.lines).position == position:
                    key = stage_key(id, card.name)
                    stages.append(Stage(card.name, self._sheet.summary(key, box[key])))
            name, add = PLACES[position]
            has_room = len(cards) < MOST_STAGES and (position == "middle" or not stages)
            places[position] = Place(position, name, stages, add if has_room else NOTHING)
        counts = {position: len(place.stages) for position, place in places.items()}
        lacking = _lacking(adventure, counts)
        state = msg("To be refereed, it still needs {stages}.", stages=all_of(lacking)) if lacking else NOTHING
        return Progress(id, adventure.name(), not lacking, state or _ready(adventure, counts), list(places.values()))

    def blank(self, adventure: str, place: str) -> Draft:
        """The Mist count is filled in where the rulebook leaves no doubt."""
        position, printed = self._position(adventure, place), self._adventure(adventure)
        counts = {card.mist for card in printed.stages[_positions(printed).index(position)]}
        count = counts.pop() if len(counts) == 1 else None
        if position in ("start", "whole"):
            return Draft(adventure, place, count=count)
        return Draft(adventure, place, ENTRY, count, (Field(ENTRY, 0),), selected=ENTRY)

    def reopened(self, box: Box, adventure: str, name: str) -> Draft:
        key = stage_key(adventure, name)
        if adventure not in self._adventures or key not in box:
            raise BoxError(msg("The box has no stage {name}.", name=quoted(name)))
        card = stage_card(name, box[key])
        stage = parse_map(card.lines)
        blank = self.blank(adventure, stage.position)
        fields = (*blank.fields, *(Field(each, *field) for each, field in stage.fields.items()))
        roads = tuple([Road(*road) for road in stage.roads])
        return select(Draft(adventure, stage.position, blank.entry, card.mist, fields, roads), stage.line[-1])

    def heading(self, draft: Draft) -> Heading:
        adventure = self._adventure(draft.adventure)
        place, _ = PLACES[self._position(draft.adventure, draft.place)]
        count = NOTHING if adventure.basic else msg("Mist cards, at the card's top left")
        return Heading(msg("{adventure}: {stage}", adventure=adventure.name(), stage=place), count, LONGEST_NAME)

    def field_symbols(self, draft: Draft) -> list[Symbol]:
        if not draft.field:
            return []
        adventure, symbols = self._adventure(draft.adventure), set(ON_FIELDS)
        if draft.place not in ("start", "whole"):
            symbols -= set(STARTS)
        if draft.place not in ("end", "whole"):
            symbols -= set(TARGETS)
        level_with = [symbol.removeprefix(LEVEL) for symbol in draft.field.symbols if symbol.startswith(LEVEL)]
        if draft.selected not in draft.line():
            level_with = [name for name in draft.line() if name != ENTRY] + level_with
        return stage_symbols.offered(symbols, adventure, adventure.fields) + stage_symbols.levels(level_with)

    def road_symbols(self, draft: Draft) -> list[Symbol]:
        adventure = self._adventure(draft.adventure)
        return stage_symbols.offered(ON_ROADS, adventure, adventure.roads)

    def drawing(self, draft: Draft) -> Map:
        spots = []
        for field in draft.in_order():
            symbols = ("stop",) if field.name == ENTRY else field.symbols
            pawns = tuple([pawn for symbol in symbols for pawn in PAWNS.get(symbol, ())])
            spots.append(Spot(field.name, field.steps, _signs(symbols), pawns, field_style(symbols)))
        roads = [DrawnRoad((road.back, road.ahead), _signs(road.symbols), road.dotted) for road in draft.roads]
        return Map(tuple(spots), tuple(roads))

    def fault(self, draft: Draft) -> Fault | None:
        position = self._position(draft.adventure, draft.place)
        try:
            stage = judged(_lines(draft), self._adventure(draft.adventure), position)
        except MapError as error:
            return Fault(error.advice, error.fields)
        if draft.count is None:
            return Fault(msg("Tap the number of Mist cards that the card's top left shows."))
        onward = {road.back for road in stage.roads}
        for name, field in stage.fields.items():
            if name not in onward and name not in stage.line and set(field.symbols).isdisjoint(TARGETS):
                advice = msg("The side road ends at {field}. Join it, unless the card shows a dead end.", field=name)
                return Fault(advice, (name,), blocks=False)
        return None

    def with_stage(self, box: Box, draft: Draft, name: str, stored_as: str) -> Box:
        fault = self.fault(draft)
        if fault and fault.blocks:
            raise BoxError(fault.advice)
        if not folded(name):
            raise BoxError(msg("Give the stage a name by which you will know its card."))
        fields, solid, *dotted = _lines(draft)
        section = {"mist": draft.count, "fields": fields, "solid": solid, "dotted": dotted}
        news = self._sheet.read({SECTION: {draft.adventure: {name: section}}})
        others = self.without_stage(box, draft.adventure, stored_as)
        merged = self._sheet.merged(others, news)
        for card in _cards(others, draft.adventure):
            key = stage_key(draft.adventure, card.name)
            if merged.get(key) == others[key]:
                continue
            if folded(card.name) == folded(name):
                raise BoxError(msg("Another stage is called “{name}”. Choose another name.", name=card.name))
            raise BoxError(msg("“{name}” already has this place. Delete it first.", name=card.name))
        self._sheet.check(news | {key: value for key, value in others.items() if key not in self._sheet.fields})
        return others | news

    def without_stage(self, box: Box, adventure: str, name: str) -> Box:
        return {key: value for key, value in box.items() if key != stage_key(adventure, name)}


def _positions(adventure: Adventure) -> list[Position]:
    """For each place in the line of stages."""
    last = len(adventure.stages) - 1
    return [POSITIONS[place == 0, place == last] for place in range(last + 1)]


def _cards(box: Box, adventure: str) -> list[StageCard]:
    prefix = stage_key(adventure, "")
    return [stage_card(key.removeprefix(prefix), value) for key, value in box.items() if key.startswith(prefix)]


def _lacking(adventure: Adventure, counts: Mapping[Position, int]) -> list[Message]:
    positions, lacking = _positions(adventure), []
    for name, place, needed in MAPS_NEEDED:
        if place >= len(positions) or counts[positions[place]] >= needed:
            continue
        if positions[place] == "whole":
            lacking.append(msg("its map"))
        elif positions[place] == "middle":
            lacking.append(plural("{count} middle stage", "{count} middle stages", needed - counts["middle"]))
        else:
            lacking.append(name)
    return lacking


def _ready(adventure: Adventure, counts: Mapping[Position, int]) -> Message:
    ready = msg("A new game is refereed.")
    if adventure.basic or adventure.both_middles or counts["middle"] >= MIDDLES_IN_A_BOX:
        return ready
    rest = plural(
        "{count} middle stage is not described; if you turn it, the game goes on without maps.",
        "{count} middle stages are not described; if you turn one, the game goes on without maps.",
        MIDDLES_IN_A_BOX - counts["middle"],
    )
    return sentences((ready, rest))


def _signs(symbols: Iterable[str]) -> Message:
    return joined("", map(stage_symbols.sign, symbols))


def _written(symbols: Iterable[str]) -> str:
    return " ".join(AS_IN_THE_MANUAL.get(symbol, symbol) for symbol in symbols)


def _stretch(road: Road) -> str:
    return f" ({_written(road.symbols)}) {road.ahead}" if road.symbols else f" {road.ahead}"


def _lines(draft: Draft) -> tuple[str, ...]:
    """The fields, the solid road and the dotted roads, as a box file has them."""
    own = [field for field in draft.fields if field.name != draft.entry]
    fields = ", ".join(f"{field.name} {field.steps} {_written(field.symbols)}".strip() for field in own)
    solid = "".join((*draft.line()[:1], *map(_stretch, draft.solid_roads())))
    dotted: list[str] = []
    for road in draft.roads:
        if not road.dotted:
            continue
        if not dotted or dotted[-1].split()[-1] != road.back:
            dotted.append(road.back)
        dotted[-1] += _stretch(road)
    return fields, solid, *dotted
