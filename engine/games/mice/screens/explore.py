"""Where the mice can explore to."""

from engine.core.answers import act
from engine.games.mice.rules import rooms
from engine.games.mice.screens import codes
from engine.games.mice.state import Chapter
from engine.text import NOTHING, Message, msg
from engine.view import Choice, View, menu, opens, typed_ahead

TITLE, WHERE = msg("Explore"), msg("Where do the mice go?")


def leads_anywhere(play: Chapter) -> bool:
    return not play.file.rooms or any(rooms.is_open(play, name) for name in play.file.rooms)


def view(play: Chapter) -> View:
    """A room is named once it lies face up."""
    if not play.file.rooms:
        return _unnamed(play)
    state = play.state
    way_on, why = play.hooks.way_on(play) or ("", NOTHING)
    likeliest, ahead, behind, face_down = [], [], [], []
    for name, room in play.file.rooms.items():
        if name == way_on and name != state.room:
            likeliest.append(_by_name(play, name))
        elif not rooms.is_open(play, name):
            continue
        elif name in state.visited:
            behind.append(_by_name(play, name))
        elif not room.laid and room.initial:
            face_down.append(_explore(play, name, room.initial(), msg("A room that you have just turned face up")))
        elif room.reached_from:
            likeliest.append(_by_name(play, name))
        else:
            ahead.append(_by_name(play, name))

    shut = NOTHING if play.room.flips else msg("The flip space here is shut.")
    above = [text for text in (why, shut) if text]
    return menu(TITLE, likeliest + ahead + behind + face_down, *above, WHERE)


def _unnamed(play: Chapter) -> View:
    choices = [typed_ahead("A", _explore(play, rooms.next_unnamed(play), msg("A new room")))]
    behind = [_by_name(play, name) for name in reversed(play.state.visited) if name != play.state.room]
    if behind:
        choices.append(opens(msg("Back to…"), menu, TITLE, behind, WHERE, code="B"))
    return menu(TITLE, choices, WHERE)


def _by_name(play: Chapter, room: str) -> Choice:
    label = play.room_name(room)
    if room in play.state.visited:
        label = msg("{room} (again)", room=label)
    return _explore(play, room, label)


def _explore(play: Chapter, room: str, label: Message, group: Message = NOTHING) -> Choice:
    record = msg("Explore {room}", room=play.room_name(room))
    return act(label, "explore", room, code=codes.room(play, room), group=group, record=record)
