"""The initiative track: dealing it, and passing the turn down it."""

from engine.games.mice.rules import clock
from engine.games.mice.state import Chapter, ChapterState
from engine.text import msg, plural


def begin_deal(play: Chapter) -> None:
    state = play.state
    kept = len(state.visited) > 1 and play.numbers.value("order-on-a-new-tile") == "kept"
    state.dealt = len(state.track) if kept else 0


def deal_is_due(play: Chapter) -> bool:
    return play.state.dealt is not None


def deal(play: Chapter, card: str) -> None:
    state = play.state
    assert state.dealt is not None
    state.track.remove(card)
    state.track.insert(state.dealt, card)
    state.dealt += 1


def all_dealt(play: Chapter) -> bool:
    return (play.state.dealt or 0) >= len(play.state.track) - 1


def start_at_the_top(play: Chapter) -> None:
    state = play.state
    state.dealt, state.place = None, 0
    state.between_turns = state.round_ends = False
    state.clear_turn()


def put_on(state: ChapterState, card: str, *, first: bool = False) -> None:
    """Whoever has the turn keeps it, but a round that is yet to begin starts with the new top card."""
    if card in state.track:
        return
    if not first or state.dealt is not None:
        state.track.append(card)
        if state.round_ends:  # The round has one more card after all.
            state.place, state.round_ends = len(state.track) - 1, False
        return
    state.track.insert(0, card)
    if state.place or not state.between_turns:
        state.place += 1


def take_off(state: ChapterState, card: str) -> None:
    """The cards below slide up, and whoever has the turn keeps it."""
    place = state.track.index(card)
    del state.track[place]
    if state.dealt is not None and place < state.dealt:
        state.dealt -= 1
    if place < state.place:
        state.place -= 1
    elif place == state.place:
        state.place %= len(state.track)


def cut_turn_short(state: ChapterState) -> None:
    """The acting card is about to leave. The one that slides up begins a turn of its own."""
    state.clear_turn()
    state.between_turns = True
    if state.place == len(state.track) - 1:
        state.round_ends = True


def set_allies(state: ChapterState, joined: int) -> None:
    """Their card is on the track while any has joined, and no more stay captured than that."""
    state.allies = joined
    while state.free(state.ally) < 0:
        state.captured.remove(state.ally)
    if joined:
        put_on(state, state.ally)
    elif state.ally in state.track:
        take_off(state, state.ally)
        state.rolls = []


def pass_over(play: Chapter) -> None:
    play.state.place += 1
    play.state.clear_turn()


def end_turn(play: Chapter) -> None:
    state = play.state
    figure, place = play.figure(state.acting), state.place
    if figure.climbs:
        places = min(place, play.numbers.number("places-that-rats-climb"))
        if places:
            state.track.insert(place - places, state.track.pop(place))
            climb = plural("{card}: up {count} place.", "{card}: up {count} places.", places, card=figure.card)
            play.say(climb, "climb")
    pass_over(play)


def sits_out(play: Chapter) -> bool:
    """With the minions gone, a captured figure's turn comes again, for its rescue."""
    state = play.state
    return state.acting in state.party and not state.free(state.acting) and bool(play.minions)


def round_is_over(play: Chapter) -> bool:
    return play.state.round_ends or play.state.place >= len(play.state.track)


def begin_round(play: Chapter) -> None:
    play.state.place, play.state.round_ends = 0, False
    if not play.minions:
        play.state.wheel += 1
        play.say(msg("A round ends with no minions: {CHEESE}+1 on the wheel."), "wheel")
        play.state.between_turns = clock.wheel_is_full(play)


def wrap_round(play: Chapter) -> None:
    """The chapter may end between the last card's turn and the next round."""
    play.state.place %= len(play.state.track)


def is_between_turns(play: Chapter) -> bool:
    return play.state.between_turns


def begin_turn(play: Chapter) -> None:
    play.state.between_turns = False
