"""The Correct menu. Only what the players have met is named."""

from collections.abc import Callable, Iterator
from copy import deepcopy

from msgspec.structs import replace

from engine.codes import BESIDE_NUMBERS, number_code
from engine.core.answers import act
from engine.core.corrections import Change, corrected, counter, edit, set_field, set_member
from engine.games.mice.books import correct as books
from engine.games.mice.rules import corrections, minions, moments, party, rooms
from engine.games.mice.scenario import LAST_PAGE, MOST_ALLIES
from engine.games.mice.screens import codes, turn
from engine.games.mice.state import Chapter
from engine.text import NOTHING, Message, msg, msg_in, sentences, verbatim
from engine.view import Choice, View, menu, opens, under

TITLE = msg("Correct")
# For each of the party in turn. That one of the first four is captured has the figure's own code.
IS_FREE = ("AAA", "AAB", "AAC", "CAA", "BAA", "BAB", "BAC")
NEVER_CAPTURED = ("ABA", "ABB", "ABC", "CAB", "BBA", "BBB", "BBC")
CAPTURED = ("ACA", "ACB", "ACC", "CAC", "BCA", "BCB", "BCC")


def view(play: Chapter) -> View:
    state, again = play.state, msg("Choose the mice again")
    if state.phase == "party":
        return menu(TITLE, [under("A", edit(again, msg("the party is chosen afresh"), corrections.choose_mice_again))])
    if state.phase == "marker":
        return menu(TITLE, [act(again, "again", code="A")])

    full_wheel, deck = play.numbers.number("wheel-size"), len(minions.deck(play))
    choices = [
        under("AA", counter(msg_in("the marker", "Hourglass"), state.page, LAST_PAGE, set_field, "page")),
        under("AB", counter(msg("End marker"), state.end, LAST_PAGE, set_field, "end", least=1)),
        under("AC", counter(msg_in("on the wheel", "Cheese"), state.wheel, full_wheel - 1, set_field, "wheel")),
    ]
    if deck:
        drawn = counter(msg("Encounters drawn"), state.cards_drawn, deck, set_field, "cards_drawn")
        choices.append(under("BAA", drawn))
    unvisited = msg("For a room that you have not been in, use Explore.")
    choices.append(submenu("BAB", msg("Initiative…"), _cards, play))
    if any(_absent_minions(play)):
        choices.append(submenu("BAC", msg("Add minions…"), _absent_minions, play))
    choices += [
        submenu(codes.CAPTURED, msg("Captured…"), _captures, play),
        submenu("BB", msg("Party…"), _mice, play, prompt=msg("Which mouse is wrong?")),
        submenu("BC", msg("Rooms…"), _rooms, play, prompt=unvisited),
    ]
    return menu(TITLE, [*choices, *_once_met(play), *books.entry(play, "CCB")])


def _once_met(play: Chapter) -> Iterator[Choice]:
    state = play.state
    if play.file.night:
        name = play.name(rooms.hunter(play))
        label = msg("{name} is not here", name=name) if state.hunted else msg("{name} is hunting", name=name)
        yield under("CAA", edit(label, label, set_field, "hunted", not state.hunted))
    yield from play.hooks.corrections(play)
    if _past_moments(play):
        yield submenu(codes.OWN, msg("The story…"), _story, play, prompt=msg("What has not happened?"))
    if play.armoury in state.visited or state.wielder:
        yield submenu("CB", msg("{name}…", name=play.weapon.name()), _holders, play, prompt=msg("Who has it?"))
    if state.attacks or state.defences:
        whose = msg("Whose are to be asked for again?")
        yield submenu("CCA", msg("Remembered dice…"), _remembered_dice, play, prompt=whose)


def submenu(
    code: str, label: Message, choices: Callable[..., Iterator[Choice]], *args: object, prompt: Message = NOTHING
) -> Choice:
    def build() -> View:
        return menu(TITLE, choices(*args), prompt)

    return opens(label, build, code=code)


def edit_with_markers(play: Chapter, label: Message, outcome: Message, change: Change, *args: object) -> Choice:
    """A correction whose note says where it leaves the hourglass and the end marker."""
    answer = corrected(outcome, change, *args)
    before, after = play.state, deepcopy(play.state)
    corrections.apply_with_effects(type(play)(after, play.content, play.numbers), answer)
    said = [answer.note]
    if after.page != before.page:
        said.append(msg("{HOURGLASS} to page {page}.", page=after.page))
    if after.end != before.end:
        said.append(msg("The end marker moves to page {page}.", page=after.end))
    return Choice(label, replace(answer, note=sentences(said)))


def _cards(play: Chapter) -> Iterator[Choice]:
    for card in play.state.track:
        name = play.figure(card).card
        yield submenu(codes.figure(play, card), msg("{name}…", name=name), _card, play, card, prompt=name)


def _card(play: Chapter, card: str) -> Iterator[Choice]:
    name = play.figure(card).card
    outcome = msg("the turn is with {card}", card=name)
    yield under(BESIDE_NUMBERS[0], edit(msg("Has the turn"), outcome, corrections.give_turn, card))
    if card in play.minions or (play.figure(card).side == "thing" and card in _met(play)):
        outcome = msg("{card} off the track", card=name)
        yield under(BESIDE_NUMBERS[1], edit(msg("Is not on the track"), outcome, corrections.take_off, card))
    for place, other in enumerate(play.state.track):
        if other != card:
            outcome = msg("{card} in place {place}", card=name, place=place + 1)
            label = msg("Lies in place {place}", place=place + 1)
            yield under(number_code(place + 1), edit(label, outcome, corrections.move_card, card, place))


def _met(play: Chapter) -> set[str]:
    """The cards that the rooms and the story have brought so far."""
    state, met = play.state, set[str]()
    for room in state.visited:
        met.update(play.room_called(room).minions)
    for room in state.surged:
        met.update(play.room_called(room).surge)
    for moment in state.story.happened:
        met.update(play.file.moments[moment].place)
    return met


def _absent_minions(play: Chapter) -> Iterator[Choice]:
    state, met = play.state, _met(play)
    first = state.surging and play.numbers.peek("place-of-surge-minions") == "first"
    for card, figure in play.content.figures.items():
        if (turn.can_turn_up(play, card) or card in met) and card not in state.track:
            name = figure.long_name() if figure.long_name else figure.card
            outcome = msg("{card} on the track", card=name)
            yield under(codes.figure(play, card), edit(name, outcome, corrections.put_on, card, first))


def _capture_cost(play: Chapter, member: str, left_free: int) -> int:
    """The pages for a capture that leaves so many of this card's figures free. An unknown cost is not asked for."""
    if member == play.state.ally:
        return 0 if left_free else play.file.party.pages_for_all_allies
    pages = play.numbers.peek("pages-for-a-capture")
    return pages if isinstance(pages, int) else 0


def _captures(play: Chapter) -> Iterator[Choice]:
    """A figure is free again by a rescue, which gives no page back, or because it was never captured."""
    for seat, member in enumerate(play.state.party):
        name = play.one_of(member)
        free = play.state.free(member)
        if member in play.state.captured:
            label = msg("{name} is free", name=name)
            yield under(IS_FREE[seat], edit_with_markers(play, label, label, corrections.free, member, 0))
            label, pages = msg("{name} was never captured", name=name), _capture_cost(play, member, free)
            yield under(NEVER_CAPTURED[seat], edit_with_markers(play, label, label, corrections.free, member, pages))
        if free:
            label, pages = msg("{name} is captured", name=name), _capture_cost(play, member, free - 1)
            captured = edit_with_markers(play, label, label, corrections.capture, member, pages)
            yield under(CAPTURED[seat], captured)


def _mice(play: Chapter) -> Iterator[Choice]:
    prompt = msg("Who is really in the party?")
    state = play.state
    for mouse in state.mice[len(play.file.party.required) :]:
        label = msg("{name}…", name=play.name(mouse))
        yield submenu(codes.figure(play, mouse), label, _swaps, play, mouse, prompt=prompt)
    if not play.file.party.allies:
        allies = counter(play.figure(state.ally).card, state.allies, MOST_ALLIES, corrections.set_allies)
        yield under(codes.figure(play, state.ally), allies)


def _swaps(play: Chapter, old: str) -> Iterator[Choice]:
    for new in party.at_home(play):
        outcome = msg("{new} for {old}", new=play.name(new), old=play.name(old))
        yield under(codes.mouse_at_home(play, new), edit(play.name(new), outcome, corrections.swap_mouse, old, new))


def _rooms(play: Chapter) -> Iterator[Choice]:
    for room in reversed(play.state.visited):
        name = play.room_name(room)
        yield submenu(codes.room(play, room), msg("{name}…", name=name), _room, play, room, prompt=name)


def _room(play: Chapter, room: str) -> Iterator[Choice]:
    state, name = play.state, play.room_name(room)
    if room != state.room:
        outcome = msg("the mice are in {room}", room=name)
        yield under("AA", edit(msg("The mice are here"), outcome, set_field, "room", room))
        outcome = msg("{room} was never reached", room=name)
        yield under("AB", edit_with_markers(play, msg("Never reached"), outcome, corrections.forget_room, room))

    surged = room in state.surged
    label = msg("Surge minions are still to come") if surged else msg("Surge minions have come")
    yield under("B", edit(label, label, set_member, "surged", room, not surged))

    find = play.room_called(room).search
    if find and room in state.searched:
        label = msg("{find} not found", find=find.name())
        yield under("C", edit_with_markers(play, label, label, corrections.forget_find, room))
    elif find:
        label = msg("{find} found", find=find.name())
        yield under("C", edit_with_markers(play, label, label, set_member, "searched", room, True))


def _past_moments(play: Chapter) -> list[str]:
    """Those that are worth taking back. One whose cause is plain to see goes when that is corrected."""
    past = []
    for id in play.state.story.happened:
        moment = play.file.moments[id]
        in_sight = moments.holds(play, moment) or (moment.when == "clears" and bool(moment.end))
        if not in_sight and (moment.end or not moment.every_time):
            past.append(id)
    return past


def _story(play: Chapter) -> Iterator[Choice]:
    ids = list(play.file.moments)
    for id in reversed(_past_moments(play)):
        moment = play.file.moments[id]
        name = moment.offer() if moment.offer else verbatim(id)
        outcome = msg("“{moment}” has not happened", moment=name)
        choice = edit_with_markers(play, name, outcome, corrections.forget_moment, id)
        yield under(codes.by_place(ids.index(id), len(ids)), choice)


def _holders(play: Chapter) -> Iterator[Choice]:
    weapon = play.weapon.name()
    for mouse in play.state.mice:
        name = play.name(mouse)
        outcome = msg("{name} has the {weapon}", name=name, weapon=weapon)
        yield under(codes.figure(play, mouse), edit(name, outcome, corrections.give_weapon, mouse))
    outcome = msg("Nobody has the {weapon}", weapon=weapon)
    yield under(codes.BESIDE_FIGURES, edit(msg("Nobody"), outcome, corrections.give_weapon, ""))


def _remembered_dice(play: Chapter) -> Iterator[Choice]:
    for card in dict.fromkeys([*play.state.attacks, *play.state.defences]):
        name = play.name(card)
        outcome = msg("the dice of {name} will be asked for", name=name)
        yield under(codes.figure(play, card), edit(name, outcome, corrections.forget_dice, card))
