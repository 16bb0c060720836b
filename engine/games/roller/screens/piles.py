"""The deck side: one deck or bag, and what can be done with its cards."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from engine.core import decks
from engine.core.answers import Act, act
from engine.core.game import Chance
from engine.games.roller.content import PileNames
from engine.games.roller.recipes import PLAIN, Recipe
from engine.games.roller.rules.draws import MOST_DRAWS, drawable, drawn_so_far
from engine.games.roller.rules.piles import (
    Source,
    all_recipes,
    cards_in,
    comes_from,
    is_made_of,
    left,
    open_pile_names,
    stream_of,
    until_reshuffle,
    with_copies,
)
from engine.games.roller.rules.results import has_values
from engine.games.roller.screens.card_codes import card_codes
from engine.games.roller.screens.chances import pick_wanted_card
from engine.games.roller.screens.changes import change_cards
from engine.games.roller.screens.pools import takes_pool
from engine.games.roller.screens.shelf import DECKS, pick_pile
from engine.games.roller.state import Pile, RollerPlay
from engine.text import NOTHING, Message, listed, msg, plural
from engine.view import Block, Choice, Text, View, all_ahead, menu, number_menu, opens

NAMED_ON_SCREEN = 12
END_ROUND = Choice(msg("End the round"), Act("end_round"), code="CCC", brief=msg("End round"))
SOURCES: dict[Source, Message] = {"hand": msg("From the hand"), "discards": msg("From the discards")}


def _recipe(play: RollerPlay) -> Recipe | None:
    """What the box now lists under the open pile's name."""
    return all_recipes(play).get(play.state.pile_id)


def can_draw_two(pile: Pile) -> bool:
    return pile.rules.drawn != "hand" and drawable(pile) > 1 and has_values(pile)


def pile_choices(play: RollerPlay) -> Iterator[Choice]:
    pile, names = play.state.pile, open_pile_names(play)
    size = drawable(pile)
    if size:
        yield Choice(msg("Draw"), _draws(1), code="A")
    if size > 1:
        counts = range(2, min(size, MOST_DRAWS) + 1)
        yield opens(msg("Draw several"), number_menu, msg("Draw"), msg("How many?"), counts, _draws, code="BA")
    if can_draw_two(pile):  # Such a pile has no hand, and so no Discard.
        yield Choice(msg("Better of two"), Act("draw", (2, "better")), code="BBA", brief=msg("Better"))
        yield Choice(msg("Worse of two"), Act("draw", (2, "worse")), code="BBB", brief=msg("Worse"))
    if pile.rules.reshuffle_after:
        yield END_ROUND
    if pile.drawn:
        yield opens(msg("Discard"), _discard, pile, names, code="BB")
    if pile.drawn or pile.discards:
        yield opens(msg("Put back"), _put_back, pile, names, code="BC")
    yield opens(msg("Reshuffle"), _reshuffle, play, code="CAA")
    yield opens(msg("What is left"), _what_is_left, pile, names, code="CAB")
    if size:
        yield opens(msg("Chance of…"), pick_wanted_card, pile, names, code="CAC")
    yield opens(msg("Other decks"), pick_pile, play, code=DECKS)
    yield Choice(msg("Dice"), takes_pool(play.state.pool), code="CCA")
    yield replace(opens(msg("Add or remove"), change_cards, play, code="CCB"), brief=msg("Add, remove"))


def _draws(count: int) -> Act:
    return Act("draw", (count,))


def next_card(play: RollerPlay) -> Chance:
    names, codes = open_pile_names(play), card_codes(play.state.pile)
    cards = []
    for card, copies in play.state.pile.unseen.items():
        if copies:
            cards.append(act(names.card(card), "turn_up", card, weight=copies, code=codes[card]))
    return Chance(msg("Draw one. Which is it?"), tuple(cards), stream_of(play.state.pile_id))


def pile_screen(play: RollerPlay, news: Sequence[Block], question: Sequence[Block]) -> View:
    state, pile = play.state, play.state.pile
    status = msg("{count} left", count=left(pile).total())
    if state.phase == "drawing" and pile.rules != PLAIN:
        so_far = listed(map(open_pile_names(play).card, drawn_so_far(state)))
        remarks = [Text(msg("So far: {cards}", cards=so_far), aside=True)] if so_far else []
        return View(open_pile_names(play).pile, (*news, *remarks, *question), status=status, entry=bool(so_far))
    remarks = [Text(remark, "small") for remark in _remarks(play)]
    return View(open_pile_names(play).pile, (*news, *question, *remarks), draw_number(pile), status)


def draw_number(pile: Pile) -> Message:
    return msg("draw {number}", number=pile.draws) if pile.draws and pile.rules.drawn == "back" else NOTHING


def _remarks(play: RollerPlay) -> Iterator[Message]:
    pile, recipe, names = play.state.pile, _recipe(play), open_pile_names(play)
    if recipe is None:
        yield msg("No longer in our box.")
    elif not comes_from(pile, recipe):
        yield msg("Our box now lists other cards: see Reshuffle.")
    if pile.reshuffle_due:
        yield msg("Reshuffles at the round's end.")
    if pile.rules.reshuffle_card:
        above, card = decks.size(until_reshuffle(pile)), names.card(pile.rules.reshuffle_card)
        yield plural("{card} lies under {count} card.", "{card} lies under {count} cards.", above, card=card)
    if pile.sealed:
        yield msg("Sealed: {cards}.", cards=with_copies(pile.sealed, names))
    if len(set(pile.drawn)) > NAMED_ON_SCREEN:
        yield msg("In hand: {count}, listed under What is left.", count=len(pile.drawn))
    elif pile.drawn:
        yield msg("In hand: {cards}.", cards=with_copies(pile.drawn, names))
    if len(set(pile.discards)) > NAMED_ON_SCREEN:
        yield msg("Discarded: {count}, listed under What is left.", count=len(pile.discards))
    elif pile.discards:
        yield msg("Discarded: {cards}.", cards=with_copies(pile.discards, names))


def _newest_first(cards: list[str]) -> list[str]:
    return list(dict.fromkeys(reversed(cards)))


def _discard(pile: Pile, names: PileNames) -> View:
    choices = []
    if len(pile.drawn) > 1:
        choices.append(act(msg("all {count} in hand", count=len(pile.drawn)), "discard_hand", code="A"))
    for card in _newest_first(pile.drawn):
        choices.append(act(names.card(card), "discard", card))
    return menu(msg("Discard"), choices)


def _put_back(pile: Pile, names: PileNames) -> View:
    choices = []
    for source, group in SOURCES.items():
        for card in _newest_first(cards_in(pile, source)):
            name = names.card(card)
            if pile.bag:
                choices.append(act(name, "put_back", card, source, "shuffled", group=group))
            else:
                choices.append(opens(name, _where_to, card, name, source, group=group))
    return menu(msg("Put back"), choices)


def _where_to(card: str, name: Message, source: Source) -> View:
    choices = (
        act(msg("Shuffled in"), "put_back", card, source, "shuffled", code="A"),
        act(msg("On top"), "put_back", card, source, "top", code="B"),
        act(msg("At the bottom"), "put_back", card, source, "bottom", code="C"),
    )
    return all_ahead(menu(msg("Put back"), choices, msg("Where does {card} go?", card=name)))


def _reshuffle(play: RollerPlay) -> View:
    choices = [
        act(msg("With the discards"), "reshuffle", "discards", code="A"),
        act(msg("With the discards and the hand"), "reshuffle", "discards", "hand", code="B"),
        act(msg("Only what is left"), "reshuffle", code="CA"),
    ]
    recipe = _recipe(play)
    if recipe and not is_made_of(play.state.pile, recipe):
        as_listed = msg("Afresh, as our box now lists it")
        label = msg("Afresh, without the changes") if comes_from(play.state.pile, recipe) else as_listed
        choices.append(act(label, "start_afresh", recipe, code="CB"))
    return all_ahead(menu(msg("Reshuffle"), choices))


def _what_is_left(pile: Pile, names: PileNames) -> View:
    remaining = list(left(pile).elements())
    parts = [
        (msg("Left: {count}", count=len(remaining)), remaining),
        (msg("In hand: {count}", count=len(pile.drawn)), pile.drawn),
        (msg("Discarded: {count}", count=len(pile.discards)), pile.discards),
    ]
    if pile.sealed:
        parts.append((msg("Sealed: {count}", count=len(pile.sealed)), pile.sealed))
    blocks = []
    for heading, cards in parts:
        blocks.append(Text(heading, "bold"))
        if cards:
            blocks.append(Text(with_copies(cards, names)))
    return View(msg("What is left"), tuple(blocks))
