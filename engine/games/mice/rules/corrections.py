"""The changes that the Correct menu makes, each with all that follows from it."""

from engine.core.answers import Edit
from engine.core.corrections import apply, correction
from engine.games.mice.books import rules as books
from engine.games.mice.books.state import USUAL_DICE
from engine.games.mice.rules import initiative, moments, party
from engine.games.mice.state import Chapter, ChapterState


def apply_with_effects(play: Chapter, edit: Edit) -> None:
    """A moment is taken back with its cause, and with it the time and the allies that it brought."""
    if not play.state.visited:
        apply(play, edit)
        return
    stood = [id for id, moment in play.file.moments.items() if moments.cause_stands(play, moment)]
    apply(play, edit)
    moments.follow_correction(play, stood)


def start_turn(play: Chapter, card: str) -> None:
    """The rolls were the other card's, and a thing may start its turn by itself."""
    state = play.state
    state.place, state.round_ends = state.track.index(card), False
    state.clear_turn()
    state.between_turns = play.figure(card).side == "thing"


def drop_rolls_of(state: ChapterState, card: str) -> None:
    if any(roll.who == card for roll in state.rolls):
        state.rolls = []


@correction
def give_turn(play: Chapter, card: str) -> None:
    if card != play.state.acting:
        start_turn(play, card)


@correction
def move_card(play: Chapter, card: str, place: int) -> None:
    state = play.state
    acting = state.acting
    state.track.remove(card)
    state.track.insert(place, card)
    if state.place or not state.between_turns:
        state.place = state.track.index(acting)


@correction
def take_off(play: Chapter, card: str) -> None:
    state = play.state
    had_the_turn = card == state.acting
    if not play.hooks.taken_off(play, card):
        initiative.take_off(state, card)
    if card in play.file.figures and play.figure(card).side == "minion":  # It came by no slip, so it has fallen.
        moments.announce(play, "defeats", figure=card)
    if had_the_turn and not state.between_turns:
        start_turn(play, state.acting)
    drop_rolls_of(state, card)


@correction
def put_on(play: Chapter, card: str, first: bool) -> None:
    if not play.hooks.put_on(play, card):
        initiative.put_on(play.state, card, first=first)


@correction
def capture(play: Chapter, member: str, pages: int) -> None:
    play.state.captured.append(member)
    play.state.page += pages
    drop_rolls_of(play.state, member)
    moments.announce(play, "captures", figure=member)


@correction
def free(play: Chapter, member: str, pages_back: int) -> None:
    play.state.captured.remove(member)
    play.state.page = max(play.state.page - pages_back, 0)


@correction
def choose_mice_again(play: Chapter) -> None:
    party.gather(play)


@correction
def set_allies(play: Chapter, joined: int) -> None:
    initiative.set_allies(play.state, joined)


@correction
def forget_moment(play: Chapter, id: str) -> None:
    moments.count_as_happened(play, id, happened=False)


@correction
def swap_mouse(play: Chapter, old: str, new: str) -> None:
    state = play.state
    for cards in (state.mice, state.track, state.captured):
        if old in cards:
            cards[cards.index(old)] = new
    books.rename(play, old, new)
    for roll in state.rolls:
        if roll.who == old:
            roll.who = new
    if state.wielder == old:
        state.wielder = new
    if state.keeps(USUAL_DICE):
        forget_dice(play, old)  # They came from the box, where the new mouse has its own.
    if old in state.attacks:
        state.attacks[new] = state.attacks.pop(old)
    if old in state.defences:
        state.defences[new] = state.defences.pop(old)


@correction
def forget_find(play: Chapter, room: str) -> None:
    if room in play.state.searched:
        play.state.searched.remove(room)
    if room == play.armoury:
        play.state.wielder = ""


@correction
def forget_room(play: Chapter, room: str) -> None:
    """A room that was never reached has taken no card, and has given nothing."""
    state = play.state
    if room in state.encountered:
        state.cards_drawn = max(state.cards_drawn - 1, 0)
    for rooms in (state.visited, state.encountered, state.surged):
        if room in rooms:
            rooms.remove(room)
    forget_find(play, room)
    play.hooks.room_forgotten(play, room)


@correction
def give_weapon(play: Chapter, holder: str) -> None:
    state = play.state
    state.wielder = holder
    if holder and play.armoury in state.visited and play.armoury not in state.searched:
        state.searched.append(play.armoury)
    state.attacks.pop(holder, None)


@correction
def forget_dice(play: Chapter, card: str) -> None:
    play.state.attacks.pop(card, None)
    play.state.defences.pop(card, None)
