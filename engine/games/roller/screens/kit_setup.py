"""Setting a kit up on the buttons."""

from collections.abc import Iterator

from msgspec.structs import replace

from engine.codes import number_code
from engine.core.answers import Act, act
from engine.counters.amounts import Amount
from engine.counters.box import MOST_COUNTERS, described
from engine.counters.screens import place_code
from engine.counters.state import MOST, CounterKind
from engine.games.roller.content import made_on_buttons
from engine.games.roller.recipes import MOST_PARTS, MOST_PLAYERS, KitPlan, Recipe, kit_plans
from engine.games.roller.screens.kit_parts import as_a_named_pool, pool_name
from engine.games.roller.screens.shelf import offer_of_a_new_pile, piles_on_the_shelf
from engine.games.roller.state import RollerPlay
from engine.text import Message, msg, plural, verbatim
from engine.view import Choice, Opens, Text, View, menu, number_menu, opens

ROUND = "round"
COUNTERS = {
    "life": msg("Life"),
    "points": msg("Points"),
    "coins": msg("Coins"),
    "experience": msg("Experience"),
    "resources": msg("Resources"),
    "clues": msg("Clues"),
    "threat": msg("Threat"),
    ROUND: msg("Round"),
}


def _planning(plan: KitPlan, news: Message) -> Act | Opens:
    if plan.size > MOST_PARTS:
        refusal = msg("A kit holds {most} piles, pools and counters at most.", most=MOST_PARTS)
        return Opens(View, (msg("Not possible"), (Text(refusal),)))
    return Act("set_plan", (plan, news))


def set_up_kit(play: RollerPlay) -> View:
    state, plan = play.state, play.state.kit.plan
    choices = []
    if plan.size < MOST_PARTS:
        choices.append(opens(msg("Add a deck or bag"), _add_pile, play, code="AA"))
        choices.append(opens(msg("Add a pool"), _add_pool, play, code="AB"))
    if plan.size < MOST_PARTS and len(plan.counters) < MOST_COUNTERS:
        choices.append(opens(msg("Add a counter"), _add_counter, plan, code="AC"))
    if plan.counters:
        choices.append(opens(msg("Limits of a counter"), _pick_counter, plan, code="BA"))
    if any(kind.each_player for kind in plan.counters):
        choices.append(Choice(msg("Players"), _how_many_players(plan), code="BB"))
    if plan.size:
        choices.append(opens(msg("Take a part out"), _take_out, play, code="BC"))
        choices.append(act(msg("Start a new game"), "new_game", code="CA"))
    listed = kit_plans(play.numbers.known).get(state.kit_id)
    if listed and listed != plan:
        news = msg("The kit is as our box lists it.")
        choices.append(act(msg("As our box lists it"), "set_plan", listed, news, False, code="CB"))
    if made_on_buttons(state.kit_id) or not listed:
        choices.append(act(msg("Delete this kit"), "delete_kit", code="CCC"))
    return menu(msg("Set-up of the kit"), choices)


def _add_pile(play: RollerPlay) -> View:
    def adding(pile_id: str, fresh: Recipe | None) -> Act:
        return Act("add_pile", (pile_id, fresh))

    choices = []
    for place, (pile_id, label, fresh) in enumerate(piles_on_the_shelf(play), 1):
        if pile_id not in play.state.kit.plan.piles:
            choices.append(Choice(label, adding(pile_id, fresh), code=number_code(place)))
    return menu(msg("Add a deck or bag"), [*choices, *offer_of_a_new_pile(play, adding)])


def _add_pool(play: RollerPlay) -> View:
    state, plan = play.state, play.state.kit.plan
    choices = []
    for place, pool in enumerate(dict.fromkeys((state.pool, *state.recent_pools)), 1):
        named = as_a_named_pool(play, pool)
        if named and named not in plan.pools:
            name = pool_name(play, named)
            label = msg("{dice}, {score}", dice=name, score=play.content.dice_names.score(pool.score))
            answer = _planning(replace(plan, pools=(*plan.pools, named)), msg("Added: {name}.", name=name))
            choices.append(Choice(label, answer, code=number_code(place)))
    choices.append(act(msg("Dice"), "visit_dice", code="CCA"))
    return menu(msg("Add a pool"), choices, Text(msg("For another pool, first roll it under Dice."), aside=True))


def _add_counter(plan: KitPlan) -> View:
    choices = []
    for place, (kind_id, name) in enumerate(COUNTERS.items(), 1):
        if kind_id in [kind.id for kind in plan.counters]:
            continue
        if kind_id == ROUND:
            counting = replace(plan, counters=(*plan.counters, CounterKind(ROUND, name, 1, 0)), round_counter=ROUND)
            answer = _planning(counting, msg("Added: {name}.", name=name))
        else:
            answer = Opens(_for_whom, (plan, CounterKind(kind_id, name)))
        choices.append(Choice(name, answer, code=number_code(place)))
    return menu(msg("Add a counter"), choices)


def _for_whom(plan: KitPlan, kind: CounterKind) -> View:
    choices = (
        opens(msg("For the table"), _start, plan, kind, code="A"),
        opens(msg("For each player"), _start, plan, replace(kind, each_player=True), code="B"),
    )
    return menu(verbatim(kind.name), choices)


def _start(plan: KitPlan, kind: CounterKind) -> View:
    def starting_at(start: int) -> Act | Opens:
        longer = replace(plan, counters=(*plan.counters, replace(kind, start=start)))
        if kind.each_player and not plan.players:
            return _how_many_players(longer)
        return _planning(longer, msg("Added: {name}.", name=kind.name))

    return Amount(verbatim(kind.name), msg("Where does it start?"), starting_at).view(0, MOST)


def _how_many_players(plan: KitPlan) -> Opens:
    def seating(count: int) -> Act | Opens:
        seats = [str(seat) for seat in range(len(plan.players) + 1, count + 1)]
        players = tuple(dict.fromkeys((*plan.players[:count], *seats)))
        return _planning(replace(plan, players=players), plural("{count} player.", "{count} players.", len(players)))

    return Opens(number_menu, (msg("Players"), msg("How many?"), range(1, MOST_PLAYERS + 1), seating))


def _pick_counter(plan: KitPlan) -> View:
    choices = []
    for place, kind in enumerate(plan.counters):
        choices.append(opens(verbatim(kind.name), _limits, plan, kind, code=place_code(place)))
    return menu(msg("Limits of a counter"), choices)


def _limits(plan: KitPlan, kind: CounterKind) -> View:
    def asking(label: Message, field: str, least: int, most: int, code: str) -> Choice:
        def setting(value: int) -> Act | Opens:
            changed = replace(kind, **{field: value})
            kinds = tuple(changed if other is kind else other for other in plan.counters)
            return _planning(
                replace(plan, counters=kinds), msg("{name}: {value}.", name=kind.name, value=described(changed))
            )

        return opens(label, Amount(verbatim(kind.name), label, setting).view, least, most, code=code)

    choices = (
        asking(msg("Starts at"), "start", kind.least, kind.most, "A"),
        asking(msg("Lowest value"), "least", -MOST, min(kind.start, kind.most - 1), "B"),
        asking(msg("Highest value"), "most", max(kind.start, kind.least + 1), MOST, "C"),
    )
    return menu(verbatim(kind.name), choices, described(kind))


def _take_out(play: RollerPlay) -> View:
    choices = []
    for place, (name, rest) in enumerate(_without_each_part(play)):
        choices.append(Choice(name, _planning(rest, msg("Taken out: {name}.", name=name)), code=place_code(place)))
    return menu(msg("Take a part out"), choices)


def _without_each_part(play: RollerPlay) -> Iterator[tuple[Message, KitPlan]]:
    plan = play.state.kit.plan
    for pile_id in plan.piles:
        piles = tuple(other for other in plan.piles if other != pile_id)
        yield play.content.pile_names(pile_id).pile, replace(plan, piles=piles)
    for pool in plan.pools:
        yield pool_name(play, pool), replace(plan, pools=tuple(other for other in plan.pools if other != pool))
    for kind in plan.counters:
        kinds = tuple(other for other in plan.counters if other != kind)
        round_counter = "" if kind.id == plan.round_counter else plan.round_counter
        yield verbatim(kind.name), replace(plan, counters=kinds, round_counter=round_counter)
