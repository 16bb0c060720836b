"""Every value of the chapter, put right by hand. Only what the players have met is named."""

from collections.abc import Callable, Iterator
from functools import partial

from engine.corrections import counter, edit
from engine.games.mice_portents import initiative, party, rooms
from engine.games.mice_portents.box import LAST_PAGE
from engine.games.mice_portents.captive import IN_THE_BARREL
from engine.games.mice_portents.table import (
    BARREL,
    COLLIN,
    DEEPER_DARK,
    LAIR,
    LAIR_ELITE,
    OAKGUARD,
    THISTLE_RIDGE,
    Captive,
    Chapter,
    Table,
)
from engine.view import Choice, View, menu, opens

TITLE = "Correct"
IN_THE_LAIR: dict[Captive, str] = {
    "barrel": "in the barrel, in the Lair",
    "rolled-on": "in the barrel, in Deeper Dark",
    "smashed": "freed from the barrel",
}
IN_DEEPER_DARK: dict[Captive, str] = {
    "water": "in the water",
    "swept": "swept away",
    "pulled": "pulled out",
    "recovered": "rescued after being swept away",
}


def _set(name: str, value: object) -> Callable[[Table], None]:
    return lambda table: setattr(table, name, value)


def _count(play: Chapter, label: str, name: str, most: int, least: int = 0) -> Choice:
    return counter(label, getattr(play.state, name), most, lambda table, n: setattr(table, name, n), least=least)


def _list(label: str, choices: Callable[[], Iterator[Choice]], prompt: str = "") -> Choice:
    return opens(f"{label}…", lambda: menu(TITLE, choices(), prompt))


def _switch(name: str, value: str, now: bool, off: str, on: str) -> Choice:
    """Put a value on one of the table's lists, or take it off."""

    def change(table: Table) -> None:
        (getattr(table, name).remove if now else getattr(table, name).append)(value)
        _fit_captured(table)

    return edit(off if now else on, off if now else on, change)


def _fit_captured(table: Table) -> None:
    while table.free(OAKGUARD) < 0:
        table.captured.remove(OAKGUARD)


def corrections(play: Chapter) -> View:
    table = play.state
    if table.phase == "party":
        return menu(TITLE, [edit("Choose the mice again", "only Collin is chosen", _set("mice", [COLLIN]))])
    olga = "Olga is not here" if table.olga else "Olga is hunting"
    choices = [
        _count(play, "Hourglass", "page", LAST_PAGE),
        _count(play, "End marker", "end", LAST_PAGE, 1),
        _count(play, "Cheese", "wheel", play.numbers.number("wheel-size") - 1),
        _count(play, "Encounters drawn", "cards_drawn", len(rooms.deck(play))),
        _list("Initiative", partial(_cards, play)),
        _list("Add minions", partial(_absent, play)),
        _list("Captured", partial(_captures, play)),
        _list("Party", partial(_swaps, play), "Which mouse is wrong?"),
        _list("Rooms", partial(_rooms, play), "For a room that you have not been in, use Explore."),
        edit(olga, olga, _set("olga", not table.olga)),
    ]
    if _fates(table):
        choices.append(_list("The captive", partial(_captive, play), "Where is he? The end marker stays where it is."))
    if THISTLE_RIDGE in table.visited or table.dagger:
        choices.append(_list("Hooked Dagger", partial(_holders, play), "Who has it?"))
    if table.attacks or table.defences:
        choices.append(_list("Remembered dice", partial(_remembered, play), "Whose are to be asked for again?"))
    return menu(TITLE, choices)


def _cards(play: Chapter) -> Iterator[Choice]:
    for card in play.state.track:
        yield _list(play.figure(card).card, partial(_card, play, card), play.figure(card).card)


def _card(play: Chapter, card: str) -> Iterator[Choice]:
    track, name = play.state.track, play.figure(card).card

    def move(place: int, table: Table) -> None:
        acting = table.acting
        table.track.insert(place, table.track.pop(table.track.index(card)))
        table.place = table.track.index(acting)

    yield edit("Has the turn", f"the turn is with {name}", _set("place", track.index(card)))
    if card in play.minions:
        yield edit("Is not on the track", f"{name} off the track", lambda table: initiative.take_off(table, card))
    for place, other in enumerate(track):
        if other != card:
            yield edit(f"Lies in place {place + 1}", f"{name} in place {place + 1}", partial(move, place))


def _absent(play: Chapter) -> Iterator[Choice]:
    table, places = play.state, play.content.rooms
    met = {card for name in table.visited for card in places[name].minions} | {places[n].surge for n in table.surged}
    for card, figure in play.content.figures.items():
        if (figure.met_on or card in met) and card not in table.track:
            label = figure.card + " of the Lair" * (card == LAIR_ELITE)
            yield edit(label, f"{label} on the track", partial(initiative.put_on, card=card))


def _captures(play: Chapter) -> Iterator[Choice]:
    table = play.state
    for member in table.party:
        name = "An Oakguard" if member == OAKGUARD else play.name(member)
        states = [True] * (member in table.captured) + [False] * bool(table.free(member))
        yield from (_switch("captured", member, now, f"{name} is free", f"{name} is captured") for now in states)


def _swaps(play: Chapter) -> Iterator[Choice]:
    def swap(old: str, new: str, table: Table) -> None:
        for names in (table.mice, table.track, table.captured):
            names[:] = [new if name == old else name for name in names]
        for roll in table.rolls:
            roll.who = new if roll.who == old else roll.who
        table.dagger = new if table.dagger == old else table.dagger

    def others(old: str) -> Iterator[Choice]:
        for new in party.at_home(play):
            yield edit(play.name(new), f"{play.name(new)} for {play.name(old)}", partial(swap, old, new))

    for mouse in play.state.mice[1:]:
        yield _list(play.name(mouse), partial(others, mouse), "Who is really in the party?")


def _rooms(play: Chapter) -> Iterator[Choice]:
    for name in reversed(play.state.visited):
        yield _list(play.content.rooms[name].name, partial(_room, play, name), play.content.rooms[name].name)


def _room(play: Chapter, name: str) -> Iterator[Choice]:
    table, room = play.state, play.content.rooms[name]

    def forget(table: Table) -> None:
        for names in (table.visited, table.encountered, table.surged, table.searched):
            names[:] = [each for each in names if each != name]
        _fit_captured(table)

    if name != table.room:
        yield edit("The mice are here", f"the mice are in {room.name}", _set("room", name))
        yield edit("Never reached", f"{room.name} was never reached", forget)
    yield _switch("surged", name, name in table.surged, "Surge minions are still to come", "Surge minions have come")
    if room.search:
        yield _switch("searched", name, name in table.searched, f"{room.search} not found", f"{room.search} found")


def _fates(table: Table) -> dict[Captive, str]:
    fates: dict[Captive, str] = {}
    if LAIR in table.visited and LAIR_ELITE not in table.track:
        fates |= IN_THE_LAIR
    if DEEPER_DARK in table.visited and table.captive != "smashed":
        fates |= IN_DEEPER_DARK
    if table.captive != "unseen":
        fates["unseen"] = "not seen yet"
    return fates


def _captive(play: Chapter) -> Iterator[Choice]:
    def change(fate: Captive, table: Table) -> None:
        table.captive = fate
        if fate in IN_THE_BARREL:
            initiative.put_on(table, BARREL)
        elif BARREL in table.track:
            initiative.take_off(table, BARREL)
        _fit_captured(table)

    for fate, words in _fates(play.state).items():
        yield edit(words[0].upper() + words[1:], f"the captive is {words}", partial(change, fate))


def _holders(play: Chapter) -> Iterator[Choice]:
    def hand_to(holder: str, table: Table) -> None:
        table.dagger = holder
        table.attacks.pop(holder, None)

    for holder, name in ({mouse: play.name(mouse) for mouse in play.state.mice} | {"": "Nobody"}).items():
        yield edit(name, f"{name} has the Hooked Dagger", partial(hand_to, holder))


def _remembered(play: Chapter) -> Iterator[Choice]:
    def forget(card: str, table: Table) -> None:
        table.attacks.pop(card, None)
        table.defences.pop(card, None)

    for card in dict.fromkeys([*play.state.attacks, *play.state.defences]):
        yield edit(play.name(card), f"the dice of {play.name(card)} will be asked for", partial(forget, card))
