"""Minions coming onto the board and leaving it, and the encounter cards that bring them."""

from collections.abc import Mapping

from engine.games.mice.books import rules as books
from engine.games.mice.rules import initiative, undo
from engine.games.mice.state import Chapter
from engine.text import Message, all_of, msg


def counted(play: Chapter, minions: Mapping[str, int]) -> Message:
    """As in "Spider and 3 Rat warriors"."""
    names = []
    for card, count in minions.items():
        if count == 1 and not play.figure(card).plural:
            names.append(play.name(card))
        elif count == 1:
            names.append(msg("{number} {figures}", number=count, figures=play.name(card)))
        else:
            names.append(msg("{number} {figures}", number=count, figures=play.figure(card).card))
    return all_of(names)


def join_track(play: Chapter, card: str) -> None:
    first = play.state.surging and play.numbers.value("place-of-surge-minions") == "first"
    initiative.put_on(play.state, card, first=first)


def place(play: Chapter, minions: Mapping[str, int], rule: str, *, already_ordered: bool) -> None:
    """A chapter may give the order in its own words."""
    if minions and not already_ordered:
        figures = counted(play, minions)
        play.order(msg("Place {figures}.", figures=figures), rule, back=undo.take_away(figures))
    for card, count in minions.items():
        if play.figure(card).side == "minion":
            books.place(play, card, count)
        join_track(play, card)


def remove(play: Chapter, card: str) -> None:
    state, figures = play.state, play.figure(card).card
    if card not in state.track:
        return
    if state.track.index(card) == state.place:
        initiative.cut_turn_short(state)
    initiative.take_off(state, card)
    state.rolls = []
    play.order(undo.take_away(figures), "initiative", back=msg("Put {name} back on the board.", name=figures))


def encounter_is_due(play: Chapter) -> bool:
    takes_a_card = play.room.takes_a_card or play.hooks.takes_a_card(play)
    return takes_a_card and play.state.room not in play.state.encountered


def no_encounter_is_due(play: Chapter) -> bool:
    return not encounter_is_due(play)


def room_is_clear(play: Chapter) -> bool:
    """Minions that are still to come count too."""
    state = play.state
    if play.minions or state.surging or encounter_is_due(play):
        return False
    return state.wheel < play.numbers.number("wheel-size")


def deck(play: Chapter) -> list[str]:
    """Empty if the chapter does not say how it is built."""
    return play.file.encounters.deck if play.file.encounters else []


def close_encounter(play: Chapter) -> None:
    state = play.state
    state.encountered.append(state.room)
    state.cards_drawn = min(state.cards_drawn + 1, len(deck(play)))
    initiative.begin_deal(play)


def add_minion(play: Chapter, card: str) -> None:
    join_track(play, card)
    play.state.surge_placed = play.state.phase == "surge"
    play.record(msg("On the track: {card}.", card=play.figure(card).card), "initiative", back=undo.came(card))
