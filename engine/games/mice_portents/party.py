"""The mice and their Oakguard: choosing them, captures and rescues."""

from engine.games.mice_portents import clock, rooms
from engine.games.mice_portents.table import MICE, OAKGUARD, PUDDLEBY, Chapter


def join(play: Chapter, mouse: str) -> None:
    play.state.mice.append(mouse)


def at_home(play: Chapter) -> list[str]:
    return [card for card, each in play.content.figures.items() if each.side == "mouse" and card not in play.state.mice]


def is_complete(play: Chapter) -> bool:
    return len(play.state.mice) == MICE


def set_out(play: Chapter) -> None:
    table = play.state
    table.page, table.end = play.numbers.number("first-page"), play.numbers.number("end-page")
    table.track = table.party
    rooms.explore(play, PUDDLEBY)


def capture(play: Chapter, member: str) -> None:
    table = play.state
    table.captured.append(member)
    table.rolls = []
    if member != OAKGUARD:
        clock.turn_pages(
            play, play.numbers.number("pages-for-a-capture"), f"{play.name(member)} is captured", "capture"
        )
    elif table.free(OAKGUARD):
        play.say("An Oakguard is captured. Another is free, so no page is lost.", "oakguard")
    else:
        clock.turn_pages(play, play.numbers.number("pages-for-all-oakguard"), "No Oakguard is left free", "oakguard")


def capture_loses(play: Chapter, member: str) -> bool:
    table = play.state
    if member == OAKGUARD:
        return table.free(OAKGUARD) == 1 and table.page + play.numbers.number("pages-for-all-oakguard") >= table.end
    pages = play.numbers.peek("pages-for-a-capture")
    return sum(map(table.free, table.mice)) == 1 or (isinstance(pages, int) and table.page + pages >= table.end)


def rescue(play: Chapter, member: str) -> None:
    play.state.captured.remove(member)
    play.say(f"{play.name(member)} is rescued: put the figure back with the party.", "capture", urgent=True)
