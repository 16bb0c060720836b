"""A chapter's key codes. An answer has the same one on every screen that offers it."""

from collections.abc import Sequence

from engine.codes import number_code
from engine.games.mice.rules import party
from engine.games.mice.state import Chapter

# In a turn, and under Other.
MOVE, ACTION, CHEESE = "AB", "AC", "B"
DEFEATED, CAPTURED, EXPLORE, RESCUE, OTHER = "CAA", "CAB", "CBA", "CBB", "CC"
DEFEND = "BA"
OWN = "CAC"  # what the chapter itself lets the players do
FOUND = OTHER_ATTACK = "CBC"  # One is for real dice and the other for the device's, so they never meet.

# A mouse goes by its seat, so that a minion's attack on the first three starts with ACTION. Allies have the fourth
# seat, unless a mouse has.
SEATS = ("ACA", "ACB", "ACC", "CAC", "AAA", "AAB")
SPARE_SEAT = "AAC"
BESIDE_FIGURES = "CCC"

_PAIRS = ("AA", "AB", "AC", "BA", "BB", "BC", "CA", "CB", "CC")
ALLIES, SET_OUT = "CCA", "CCC"  # beside the mice at home


def by_place(place: int, count: int, pairs: Sequence[str] = _PAIRS[:-1]) -> str:
    """Two keys for as many of a list as can have them, and three for its last. Past that, each page assigns its own."""
    codes = list(pairs)
    for split in reversed(range(len(pairs))):
        if len(codes) < count:
            codes[split : split + 1] = [pairs[split] + key for key in "ABC"]
    return codes[place] if place < len(codes) else ""


def figure(play: Chapter, card: str) -> str:
    mice = play.state.mice
    if card in mice:
        return SEATS[mice.index(card)]
    if card == play.state.ally:
        return SEATS[3] if len(mice) <= 3 else SPARE_SEAT
    return play.figure(card).code


def mouse_at_home(play: Chapter, mouse: str) -> str:
    """By its place among all the mice, so one that the chapter leaves no choice about leaves a gap."""
    mice = play.content.cards("mouse")
    count = mice.index(party.roster(play)[-1]) + 1
    if party.allows_the_alternative(play) or not play.file.party.mice:
        return by_place(mice.index(mouse), count)
    return by_place(mice.index(mouse), count, _PAIRS)


def room(play: Chapter, name: str) -> str:
    if name in play.file.rooms:
        return by_place(list(play.file.rooms).index(name), len(play.file.rooms))
    return number_code(int(name))
