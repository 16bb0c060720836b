"""What can change more than once on the table, and the orders that put it back after Undo."""

from engine.core.orders import Shift
from engine.games.mice.books import rules as books
from engine.games.mice.state import Chapter
from engine.text import Message, msg, plural


def explored(start: str, end: str) -> Shift:
    return Shift("party", start, end)


def came(card: str) -> Shift:
    return Shift(f"figures:{card}", "off", "on")


def left(card: str) -> Shift:
    return Shift(f"figures:{card}", "on", "off")


def captured(member: str) -> Shift:
    return Shift(f"captured:{member}", by=1)


def rescued(member: str) -> Shift:
    return Shift(f"captured:{member}", by=-1)


def wounded(card: str, wounds: int) -> Shift:
    return Shift(f"wounds:{card}", by=wounds)


def took_cheese(mouse: str, cheese: int) -> Shift:
    return Shift(f"cheese:{mouse}", by=cheese)


def take_away(figures: Message) -> Message:
    return msg("Take {name} off the board.", name=figures)


def put_back(play: Chapter, shift: Shift) -> Message:
    kind, _, card = shift.thing.partition(":")
    match kind:
        case "party":
            return msg("Move the party back to {room}.", room=play.room_name(str(shift.start)))
        case "figures" if shift.start == "on":
            return _bring_back(play, card)
        case "figures":
            return _take_away(play, card)
        case "captured":
            return _captures(play, card, shift.by)
        case books.FIGURES:
            return books.put_back(play, card, shift.by)
        case "wounds":
            return _heal(play, card, shift.by)
        case "cheese":
            return msg("{name} gives back {CHEESE}{cheese}.", name=play.name(card), cheese=shift.by)
    raise ValueError(f"nothing puts back {shift}")


def _bring_back(play: Chapter, card: str) -> Message:
    if play.figure(card).plural:
        return msg("Put the last {name} back on the board.", name=play.name(card))
    return msg("Put {name} back on the board.", name=play.name(card))


def _take_away(play: Chapter, card: str) -> Message:
    if play.figure(card).plural:
        return msg("Take the {figures} off the board.", figures=play.figure(card).card)
    return take_away(play.name(card))


def _captures(play: Chapter, member: str, captures: int) -> Message:
    name = play.name(member)
    if play.figure(member).side == "mouse":
        if captures > 0:
            return msg("Put {name} back on the board.", name=name)
        return msg("Take {name} off the board, captured again.", name=name)
    if captures > 0:
        return books.put_back(play, member, -captures)
    return plural(
        "Take {count} {name} off the board, captured again.",
        "Take {count} {name} off the board, captured again.",
        -captures,
        name=name,
    )


def _heal(play: Chapter, card: str, wounds: int) -> Message:
    name = play.name(card)
    if play.figure(card).side == "mouse":
        return plural("Take {count} wound off {name}.", "Take {count} wounds off {name}.", wounds, name=name)
    return plural(
        "Take {count} wound off {name}, and put back any figure that fell.",
        "Take {count} wounds off {name}, and put back any figure that fell.",
        wounds,
        name=name,
    )
