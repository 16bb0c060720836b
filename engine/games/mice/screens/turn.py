"""What the players can say in a turn. A passes it or rolls, B is one cheese, and C holds the rest."""

from collections.abc import Iterator

from msgspec.structs import replace

from engine.codes import FREE_ACTIONS
from engine.core.answers import act
from engine.core.game import Choose
from engine.games.mice.books import screens as books
from engine.games.mice.books import totals
from engine.games.mice.rules import moments, rolling, rooms
from engine.games.mice.screens import codes, explore, roll_menus
from engine.games.mice.state import DICE, Chapter
from engine.scenarios.moments import TOLD
from engine.text import NOTHING, msg, plural
from engine.view import Choice, Text, View, menu, opens, typed_ahead, under


def question(play: Chapter) -> Choose:
    """The likeliest choices come first, since a small panel may need a second page."""
    cheese = act(msg("{CHEESE}+1"), "cheese", code=codes.CHEESE)
    if DICE in play.state.by_hand:
        choices = [act(msg("Next turn"), "next", code="A"), cheese, *_news(play), *_deeds(play), *_story(play)]
    else:
        choices = [act(msg("Next turn"), "next", code="AA"), *_usual_rolls(play), *_news(play)]
        choices += [cheese, *_rarer_rolls(play)]
        if _story_is_at_hand(play):
            choices += _story(play)
    return Choose(NOTHING, (*choices, opens(msg("Other…"), _other, play, code=codes.OTHER)))


def _usual_rolls(play: Chapter) -> Iterator[Choice]:
    """A move, and the figure's action."""
    state = play.state
    if play.figure(state.acting).side == "thing":
        yield from play.hooks.usual_rolls(play)
        return
    if state.acting in state.party and not state.free(state.acting):
        return
    yield roll_menus.move(play)
    if roll_menus.targets(play):
        yield from roll_menus.attacks(play)
    elif play.is_free_mouse:
        yield roll_menus.search(play)


def _rarer_rolls(play: Chapter) -> Iterator[Choice]:
    yield from play.hooks.rarer_rolls(play)
    if roll_menus.targets(play) and rolling.usual_attack(play, play.state.acting):
        yield opens(msg("Other attack…"), roll_menus.weapons, play, code=codes.OTHER_ATTACK)


def _deeds(play: Chapter) -> Iterator[Choice]:
    """What a roll of real dice has achieved, so that it need not be typed."""
    yield from play.hooks.deeds(play)
    if play.is_free_mouse and play.find:
        yield act(msg("Found: {find}", find=play.find.name()), "find", play.state.acting, code=codes.FOUND)


def _news(play: Chapter) -> Iterator[Choice]:
    """What has happened on the table."""
    yield from play.hooks.news(play)
    yield from _losses(play)
    yield from books.in_a_turn(play)
    if not play.minions:
        rescues = list(_rescues(play))
        if len(rescues) > 1:
            yield opens(msg("Rescue…"), menu, msg("Rescue"), rescues, code=codes.RESCUE)
        elif rescues:
            yield under(codes.RESCUE, rescues[0])
        if explore.leads_anywhere(play):
            yield opens(msg("Explore…"), explore.view, play, code=codes.EXPLORE)


def _story_is_at_hand(play: Chapter) -> bool:
    """Otherwise it is under Other: a minion's attack may have its code, and with no file it is always on offer."""
    return play.state.acting not in play.minions and bool(play.file.rooms or not play.minions)


def _story(play: Chapter) -> Iterator[Choice]:
    """The moments that only the players can see. Each keeps its code as others come and go."""
    told = [id for id, moment in play.file.moments.items() if moment.when == TOLD]
    choices = []
    for id in moments.offered(play):
        choices.append(act(play.file.moments[id].offer(), "tell", id, code=codes.by_place(told.index(id), len(told))))
    if len(choices) > 1:
        yield opens(msg("The story…"), menu, msg("The story"), choices, msg("What has happened?"), code=codes.OWN)
    elif choices:
        yield under(codes.OWN, choices[0])


def _rescues(play: Chapter) -> Iterator[Choice]:
    for member in dict.fromkeys(play.state.captured):
        rescue = act(msg("Rescue {name}", name=play.name(member)), "rescue", member)
        yield typed_ahead(codes.figure(play, member), rescue)
    yield from play.hooks.rescues(play)


def _losses(play: Chapter) -> Iterator[Choice]:
    """Where the books cannot tell, even a figure that was just wounded falls only when the players say so."""
    state = play.state
    wounded = state.rolls[-1].who if state.rolls and rolling.wounds(play) else ""
    if totals.tell_who_falls(play, wounded):
        wounded = ""
    if wounded in play.minions:
        yield under(codes.DEFEATED, _defeated(play, wounded))
    elif wounded in state.party and state.free(wounded):
        if wounded != state.ally:
            play.numbers.peek("pages-for-a-capture")  # The warning rests on it, so the practice mark must too.
        yield under(codes.CAPTURED, _captured(play, wounded))
    elif play.minions:
        if DICE in state.by_hand or (state.acting in state.party and not totals.tell_every_defeat(play)):
            yield _defeats(play)
        if DICE in state.by_hand or state.acting not in state.party:
            yield opens(msg("Captured…"), _captures, play, code=codes.CAPTURED)


def _defeated(play: Chapter, card: str) -> Choice:
    if play.figure(card).plural:
        return act(msg("Last {name} defeated", name=play.name(card)), "defeat", card)
    return act(msg("{name} defeated", name=play.name(card)), "defeat", card)


def _defeats(play: Chapter) -> Choice:
    if len(play.minions) == 1:
        return under(codes.DEFEATED, _defeated(play, play.minions[0]))
    return opens(msg("Defeated…"), _which_defeated, play, code=codes.DEFEATED)


def _which_defeated(play: Chapter) -> View:
    choices = [typed_ahead(codes.figure(play, card), _defeated(play, card)) for card in play.minions]
    return menu(msg("Defeated"), choices, Text(msg("A card leaves the track with its last figure."), aside=True))


def _captured(play: Chapter, member: str) -> Choice:
    return act(msg("{name} captured", name=play.name(member)), "capture", member)


def _captures(play: Chapter) -> View:
    free = play.state.free_party
    ally, pages, cost = play.state.ally, play.file.party.pages_for_all_allies, NOTHING
    if ally in free and pages:
        cost = plural(
            "The last free {name} costs a page.",
            "The last free {name} costs {count} pages.",
            pages,
            name=play.name(ally),
        )
    choices = [typed_ahead(codes.figure(play, member), _captured(play, member)) for member in free]
    view = menu(msg("Captured"), choices, cost)
    return replace(view, practice=play.numbers.is_practice("pages-for-a-capture"))  # The mice's warnings rest on it.


def _other(play: Chapter) -> View:
    by_hand = DICE in play.state.by_hand
    news = [opens(msg("Captured…"), _captures, play, code=codes.CAPTURED)]
    if play.minions:
        news.append(_defeats(play))
    if not by_hand:
        news += [*_deeds(play), *_story(play)]
    news += [*books.under_other(play), *any_time(play)]

    rolls = [*_usual_rolls(play), *_rarer_rolls(play)] if by_hand else []
    if play.figure(play.state.acting).side == "thing":
        rolls.append(roll_menus.move(play))
    rolls.append(opens(msg("Defend…"), roll_menus.defend, play, code=codes.DEFEND))
    if play.is_free_mouse and roll_menus.targets(play):
        rolls.append(roll_menus.search(play))  # In a fight, the attack has its code on the turn screen.

    choices = [replace(choice, group=msg("On the table")) for choice in news]
    heading = msg("Type in a roll") if by_hand else msg("Roll")
    choices += [replace(choice, group=heading, ahead=True) for choice in rolls]
    return menu(msg("Other"), choices)


def any_time(play: Chapter) -> Iterator[Choice]:
    if play.state.hunted:
        yield act(msg("{name} has gone", name=play.name(rooms.hunter(play))), "hunter_leaves", code=FREE_ACTIONS[0])
    elif play.file.night:
        yield act(msg("Nightfall"), "nightfall", code=FREE_ACTIONS[0])
    arrivals = [*books.reinforcements(play), *newcomers(play)]
    if play.state.phase == "turn" and arrivals:
        prompt = msg("Whose card joins the initiative track?")
        yield opens(msg("New minions…"), menu, msg("New minions"), arrivals, prompt, code=FREE_ACTIONS[1])


def can_turn_up(play: Chapter, card: str) -> bool:
    """Where no room is known, so can those that only a room brings."""
    figure = play.figure(card)
    return figure.side == "minion" and bool(figure.met_on or not play.file.rooms)


def newcomers(play: Chapter, likeliest: str = "") -> list[Choice]:
    """The minions that an encounter card can show, less those that have a card on the track."""
    likely, unlikely, stand_ins = [], [], []
    for card, figure in play.content.figures.items():
        if not can_turn_up(play, card) or card in play.state.track:
            continue
        choice = act(figure.card, "minion", card, code=codes.figure(play, card))
        if figure.met_on == "any":
            stand_ins.append(choice)
        elif likeliest and figure.met_on == likeliest:
            likely.append(choice)
        else:
            unlikely.append(choice)
    return likely + unlikely + stand_ins
