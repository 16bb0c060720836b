"""Every question about the map goes through here."""

from collections.abc import Sequence

from engine.games.chada_thorn.effects import At, Move
from engine.games.chada_thorn.land import Land, Mover, Route, joined, routes
from engine.games.chada_thorn.stage_map import HEROES
from engine.games.chada_thorn.table import Table


class Board:
    """The maps stay on the table, so this board knows nothing: None leaves a question to the players."""

    def adjacent(self, table: Table) -> bool | None:
        """Whether the Heroes are on adjacent fields."""
        return None

    def gap(self, table: Table) -> int | None:
        """How far the Curse must move to catch a Hero."""
        return None

    def routes(self, table: Table, move: Move) -> Sequence[Route] | None:
        """Where a move can take the active Hero."""
        return None

    def ways_back(self, table: Table) -> Sequence[At] | None:
        """Where a rock can send the partner."""
        return None


class Referee(Board):
    """A known map answers them all."""

    def adjacent(self, table: Table) -> bool:
        here, there = table.hero.at, table.partner.at
        return here == there or any(way.to == there for way in land_of(table).ways[here])

    def gap(self, table: Table) -> int:
        levels, (chada, thorn) = land_of(table).levels, table.heroes
        return min(levels[chada.at], levels[thorn.at]) - table.curse

    def routes(self, table: Table, move: Move) -> Sequence[Route]:
        land = land_of(table)
        toll, per_field = land.black(table.curse) * move.walk, "black-per-field" in table.house_rules
        mover = Mover(
            start=table.hero.at,
            steps=move.steps,
            shut=shut_roads(table, table.active),
            covered=table.partner.at,
            curse=table.curse,
            toll=0 if per_field else toll,
            toll_per_field=toll if per_field else 0,
            always_stops="everyone-stops" in table.house_rules,
        )
        return routes(land, mover)

    def ways_back(self, table: Table) -> Sequence[At]:
        ways = land_of(table).open_ways(table.partner.at, shut_roads(table, 1 - table.active))
        return list(dict.fromkeys(way.to for way in ways if not way.forward))


PLAYERS, REFEREE = Board(), Referee()


def land_of(table: Table) -> Land:
    return joined(tuple([stage.card for stage in table.stages]))


def shut_roads(table: Table, hero: int) -> frozenset[str]:
    shut = [f"{HEROES[1 - hero]}-only"]
    signs = land_of(table).road_symbols
    if "no-bear" in signs and table.heroes[hero].holds("drukil-bear"):
        shut.append("no-bear")
    if "no-callem" in signs and any(each.holds("callem-16", "callem-13") for each in table.heroes):
        shut.append("no-callem")
    return frozenset(shut)


def stand(table: Table, hero: int, at: At) -> None:
    """Put a Hero's figure on a field of the known map."""
    figure = table.heroes[hero]
    figure.stage, figure.on_field = at
    figure.on_stop = at in land_of(table).exits
    check_catch(table)


def check_catch(table: Table) -> None:
    if REFEREE.gap(table) <= 0:
        table.ending = "caught"


def field_name(table: Table, at: At) -> str:
    """A field beyond the stage that the active Hero is crossing has its stage's number in front."""
    stage, name = at
    crossing = min(table.hero.stage + table.hero.on_stop, len(table.stages) - 1)
    return name if stage == crossing else f"{stage + 1}{name}"


def put_maps_away(table: Table) -> None:
    table.mapped = False
    table.adjacent = None
