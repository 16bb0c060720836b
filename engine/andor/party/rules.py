"""The Heroes' gains and losses."""

from collections.abc import Sequence

from engine.andor.party.state import HOUR, STRENGTH, WILLPOWER, Hero, Party, WithParty
from engine.core.corrections import correction
from engine.core.orders import Shift
from engine.counters import rules as counters
from engine.counters.state import CounterKind
from engine.text import NOTHING, Message, Phrase, listed, msg

MARKER = "marker:"  # starts the name of a Hero's marker, as a thing that shifts
MOVED = {
    STRENGTH: Phrase("{hero} {SWORD}{old}→{new}."),
    WILLPOWER: Phrase("{hero} {HEART}{old}→{new}."),
}
MOVED_BACK = {
    STRENGTH: Phrase("{hero} back to {SWORD}{value}."),
    WILLPOWER: Phrase("{hero} back to {HEART}{value}."),
    HOUR: Phrase("{hero} back to hour {value}."),
}


def seat(play: WithParty, hero: Hero, *, strength: int = 1, willpower: int | None = None) -> None:
    base, party = play.content.base, play.state.party
    if willpower is None:
        willpower = base.willpower
    party.heroes.append(hero)
    for kind in (
        CounterKind(STRENGTH, msg("Strength"), strength, 1, base.most_strength),
        CounterKind(WILLPOWER, msg("Willpower"), willpower, 0, base.most_willpower),
        CounterKind(HOUR, msg("Hours used"), 0, 0, len(base.costs)),
    ):
        counters.add(party.counters, kind, hero.id, hero.name)


def unseat(play: WithParty, id: str) -> None:
    party = play.state.party
    party.heroes.remove(party.hero(id))
    for marker in (STRENGTH, WILLPOWER, HOUR):
        counters.remove(party.counters, party.counters.of(marker, id).key)


def _shift_marker(play: WithParty, id: str, marker: str, by: int) -> Shift:
    """As far as its track goes."""
    counter = play.state.party.counters.of(marker, id)
    old = counter.value
    counter.value = counters.within_limits(counter.kind, old + by)
    return Shift(MARKER + counter.key, old, counter.value)


def gain(play: WithParty, id: str, marker: str, by: int, rule: str = "") -> None:
    """Strength or Willpower; losses are negative. The players are told to move the marker."""
    party = play.state.party
    old = party.value(id, marker)
    if marker == WILLPOWER and old + by <= 0:
        _defeat(play, id)
        return
    shift = _shift_marker(play, id, marker, by)
    new = party.value(id, marker)
    if new != old:
        play.order(MOVED[marker](hero=party.hero(id).name, old=old, new=new), rule, back=shift)


def _shift_quietly(play: WithParty, id: str, marker: str, by: int) -> None:
    """For one of several markers that share an order. Undo still puts each back."""
    play.record(NOTHING, back=_shift_marker(play, id, marker, by))


def spend_hours(play: WithParty, ids: Sequence[str], hours: int, rule: str) -> None:
    """With the Willpower that overtime costs. A correction may give both back."""
    party, costs = play.state.party, play.content.base.costs
    before = {id: party.value(id, HOUR) for id in ids}
    by_hour: dict[int, list[Message]] = {}  # All who come to the same hour share an order.
    for id in ids:
        _shift_quietly(play, id, HOUR, hours)
        if party.value(id, HOUR) != before[id]:
            by_hour.setdefault(party.value(id, HOUR), []).append(party.hero(id).name)
    for hour, names in by_hour.items():
        play.order(msg("{heroes} to hour {hour}.", heroes=listed(names), hour=hour), rule, back=NOTHING)
    for id in ids:
        overtime = sum(costs[: party.value(id, HOUR)]) - sum(costs[: before[id]])
        gain(play, id, WILLPOWER, -overtime, rule)


def _defeat(play: WithParty, id: str) -> None:
    party, revived = play.state.party, play.content.base.revived
    _shift_quietly(play, id, WILLPOWER, revived - party.value(id, WILLPOWER))
    _shift_quietly(play, id, STRENGTH, -1)
    order = msg(
        "{hero} is defeated: {SWORD}{strength} {HEART}{willpower}.",
        hero=party.hero(id).name,
        strength=party.value(id, STRENGTH),
        willpower=revived,
    )
    play.order(order, "defeat", back=NOTHING)


def new_day(play: WithParty) -> None:
    """Ending their day has put the time markers back, so there is no order."""
    party = play.state.party
    for id in party.ids:
        party.counters.of(HOUR, id).value = 0


@correction
def set_markers(play: WithParty, marker: str, values: dict[str, int]) -> None:
    """The players say where these Heroes' markers stand."""
    for id, value in values.items():
        if marker == WILLPOWER and not value:
            _defeat(play, id)
            continue
        counter = play.state.party.counters.of(marker, id)
        counter.value = value
        play.say(msg("{name}: {value}.", name=counter.name, value=value))


@correction
def receive(play: WithParty, id: str, marker: str, by: int) -> None:
    gain(play, id, marker, by)


@correction
def set_gear(play: WithParty, id: str, item: str, value: object) -> None:
    setattr(play.state.party.hero(id), item, value)


def is_ours(shift: Shift) -> bool:
    return shift.thing.startswith(MARKER)


def put_back(shift: Shift, party: Party) -> Message:
    counter = party.counters.counters.get(shift.thing.removeprefix(MARKER))
    if counter is None:  # The Undo has unseated that Hero too.
        return NOTHING
    return MOVED_BACK[counter.kind.id](hero=counter.player_name, value=counter.value)
