"""Entries that change nothing else in the chapter, and keeping the books in step with the track."""

from itertools import count

from engine.core.corrections import correction
from engine.core.orders import Shift
from engine.counters import rules as counters
from engine.counters.state import Counter, CounterKind
from engine.games.mice.books import totals
from engine.games.mice.books.state import CHEESE, HURT, MOST_STANDING, STANDING, STASH, WOUNDS
from engine.games.mice.state import Chapter
from engine.text import Message, msg, plural

FIGURES = "standing"  # names the shift of some of a card's figures


def _opened(play: Chapter, kind: CounterKind, card: str) -> Counter:
    name = play.figure(card).card
    return totals.counter(play, kind, card) or counters.add(play.state.books.counters, kind, card, name)


def strike(play: Chapter, counter: Counter) -> None:
    counters.remove(play.state.books.counters, counter.key)


def figure_with(play: Chapter, card: str, wounds: int) -> Counter:
    """The counter of a figure that has so many wounds. Failing that, of an unhurt one, or else of the worst off."""
    hurt = totals.hurt(play, card)
    for each in hurt:
        if each.value == wounds:
            return each
    if 0 not in totals.figures_apart(play, card) or len(hurt) >= MOST_STANDING:
        return hurt[0]
    taken = {each.kind.id for each in hurt}
    number = next(number for number in count(1) if f"{HURT}{number}" not in taken)
    return _opened(play, CounterKind(f"{HURT}{number}", msg("wounds"), least=0), card)


@correction
def set_wounds(play: Chapter, card: str, old: int, new: int) -> None:
    figure_with(play, card, old).value = new


@correction
def heal(play: Chapter, card: str, had: int, wounds: int) -> None:
    counters.change(play, figure_with(play, card, had), -wounds)


@correction
def set_life(play: Chapter, card: str, life: int) -> None:
    books = play.state.books
    books.lives[card] = life
    play.numbers.learn(totals.box_key(play, card, "life"), life)
    if books.life_wanted == card:
        books.life_wanted = ""


@correction
def set_standing(play: Chapter, card: str, figures: int) -> None:
    _opened(play, STANDING, card).value = min(figures, MOST_STANDING)


def place(play: Chapter, card: str, figures: int) -> None:
    """So many more come onto the board. Call it before their card is put on the track."""
    before = totals.standing(play, card) if card in play.state.track else 0
    if play.state.keeps(WOUNDS) and before is not None:
        set_standing(play, card, before + figures)


@correction
def count_minions(play: Chapter, card: str, figures: int) -> None:
    set_standing(play, card, figures)
    if figures:
        play.say(_on_the_board(play, card), WOUNDS.name)


@correction
def reinforce(play: Chapter, card: str, figures: int) -> None:
    play.state.surge_placed = play.state.phase == "surge"
    place(play, card, figures)
    play.record(_on_the_board(play, card), WOUNDS.name, back=Shift(f"{FIGURES}:{card}", by=figures))


def _on_the_board(play: Chapter, card: str) -> Message:
    standing = _opened(play, STANDING, card).value
    return msg("{card} on the board: {number}.", card=play.figure(card).card, number=standing)


def put_back(play: Chapter, card: str, came: int) -> Message:
    name, figures = play.name(card), play.figure(card).card
    if came > 0:
        return plural(
            "Take {count} {name} off the board.",
            "Take {count} {figures} off the board.",
            came,
            name=name,
            figures=figures,
        )
    return plural(
        "Put {count} {name} back on the board.",
        "Put {count} {figures} back on the board.",
        -came,
        name=name,
        figures=figures,
    )


@correction
def set_cheese(play: Chapter, mouse: str, cheese: int) -> None:
    _opened(play, STASH, mouse).value = counters.within_limits(STASH, cheese)


@correction
def change_cheese(play: Chapter, mouse: str, by: int) -> None:
    counters.change(play, _opened(play, STASH, mouse), by)


@correction
def give_cheese(play: Chapter, giver: str, taker: str, cheese: int) -> None:
    change_cheese(play, giver, -cheese)
    change_cheese(play, taker, cheese)


def after_a_capture(play: Chapter, member: str) -> None:
    """The figure will come back unhurt."""
    if hurt := totals.hurt(play, member):
        strike(play, hurt[0])
    cheese, name = totals.cheese(play, member), play.name(member)
    if not cheese:
        return
    match totals.known(play, "cheese-of-a-captured-mouse"):
        case "lost":
            set_cheese(play, member, 0)
            play.say(msg("{name} loses {CHEESE}{cheese}.", name=name, cheese=cheese), CHEESE.name)
        case None:
            text = msg(
                "{name} still has {CHEESE}{cheese}: our box does not say if a capture costs it.",
                name=name,
                cheese=cheese,
            )
            play.say(text, CHEESE.name)


def rename(play: Chapter, old: str, new: str) -> None:
    """For a mouse that was picked by mistake."""
    for each in list(play.state.books.counters.counters.values()):
        if each.player == old:
            strike(play, each)
            _opened(play, each.kind, new).value = each.value


def _is_void(play: Chapter, counter: Counter) -> bool:
    state, card = play.state, counter.player
    if card not in state.track or not state.keeps(CHEESE if counter.kind.id == STASH.id else WOUNDS):
        return True
    if counter.kind.id == STANDING.id:
        return False
    if not counter.value or counter.kind.id == STASH.id:
        return not counter.value
    # Where more are wounded than stand, it is the worst off who have gone.
    hurt, figures = totals.hurt(play, card), totals.standing(play, card)
    return figures is not None and hurt.index(counter) < len(hurt) - figures


def _void_counters(play: Chapter) -> list[Counter]:
    return [each for each in play.state.books.counters.counters.values() if _is_void(play, each)]


def _gone_stand_ins(play: Chapter) -> list[str]:
    """A stand-in's card may be another minion's the next time."""
    state = play.state
    known = [*state.books.lives, *state.attacks, *state.defences]
    return [card for card in known if card not in state.track and play.figure(card).met_on == "any"]


def have_void_entries(play: Chapter) -> bool:
    return bool(_void_counters(play) or _gone_stand_ins(play))


def strike_void_entries(play: Chapter) -> None:
    for counter in _void_counters(play):
        strike(play, counter)
    for card in _gone_stand_ins(play):
        play.state.books.lives.pop(card, None)
        play.state.attacks.pop(card, None)
        play.state.defences.pop(card, None)
