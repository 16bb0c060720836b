"""Camp, and the way from it to the next scenario. A leaves it, B brings coins, and C spends them or holds the rest."""

from collections.abc import Iterator

from msgspec.structs import replace

from engine.codes import BESIDE_NUMBERS, number_code
from engine.core.answers import Act, act
from engine.core.game import Choose
from engine.games.vagrantsong.box import WARES
from engine.games.vagrantsong.content import Page
from engine.games.vagrantsong.rules.camp import ware_name
from engine.games.vagrantsong.rules.junk import maladies_named
from engine.games.vagrantsong.screens import codes, moments, pages, vagrants
from engine.games.vagrantsong.state import CampaignPlay, to_be_saved
from engine.text import NOTHING, Message, msg, msg_in, plural
from engine.view import Choice, View, ahead, menu, number_menu, opens, typed_ahead, under

LEVEL_CODES = ("BBA", "BBB", "BBC")
WARE_CODES = ("CAA", "CAB", "CAC", "CBA", "CBB", "CCC")
CHANGE_VAGRANTS = msg("Change Vagrants")
THIN_THE_DECK = msg("Thin the Junk deck")
JUNK_AND_MALADIES = msg("Junk and Maladies")


def ask_in_camp(play: CampaignPlay) -> Choose:
    """The rarer choices come last, since a small panel needs a second page."""
    ritual = act(msg("Ritual coin +1"), "earn", code=codes.RITUAL_COIN)
    rarer = [replace(choice, group=msg("Other")) for choice in _changes(play)]
    return Choose(NOTHING, (*_ways_on(play), *_rescues(play), ritual, *_wares(play), *_broken_junk(play), *rarer))


def _changes(play: CampaignPlay) -> Iterator[Choice]:
    yield moments.read_a_moment(play)
    yield opens(CHANGE_VAGRANTS, _who_rests, play, code="CCA")
    if any(_additions(play)):
        yield opens(JUNK_AND_MALADIES, _additions_menu, play, code="CCB")
    if play.state.removable and play.state.junk > 1:
        yield opens(THIN_THE_DECK, _thinning_menu, play, code="BCB")


def _ways_on(play: CampaignPlay) -> Iterator[Choice]:
    state, cards = play.state, play.content.book.in_between_cards
    if state.no_card or (state.got_on and not state.deck):
        label = msg("On to {scenario}", scenario=state.next.label) if state.next else msg("On to the next scenario")
        yield act(label, "break_camp", code=codes.ONWARD)
    elif state.got_on:
        yield act(msg("Draw In-Between"), "draw", 0, code=codes.ONWARD)
    else:
        if state.card < cards:
            label = msg("In-Between card {number}", number=state.card + 1)
            yield act(label, "draw", state.card + 1, code=codes.ONWARD)
        yield opens(msg("Another card"), _which_card, cards, code="AB")


def _which_card(cards: int) -> View:
    def draw(number: int) -> Act:
        return Act("draw", (number,))

    return number_menu(msg("In-Between"), msg("Which card do you read?"), range(1, cards + 1), draw)


def _rescues(play: CampaignPlay) -> Iterator[Choice]:
    rescues = []
    for vagrant in to_be_saved(play):
        label = msg("Save {name}", name=play.name(vagrant))
        rescues.append(act(label, "rescue", vagrant, code=codes.VAGRANTS[vagrant]))
    if len(rescues) > 1:
        advice = msg("A rescue takes the place of the In-Between card.")
        yield opens(msg("Save a Vagrant"), menu, msg_in("of a Vagrant", "Rescue"), rescues, advice, code="AC")
    elif rescues:
        yield under("AC", rescues[0])


def _broken_junk(play: CampaignPlay) -> Iterator[Choice]:
    group = msg("Broken Junk")
    levels = play.state.junk if play.state.got_on else len(LEVEL_CODES)
    for level, code in enumerate(LEVEL_CODES[:levels], 1):
        yield act(msg("Level {level}", level=level), "cash", level, code=code, group=group)
    yield act(msg("Special"), "cash", play.content.book.special_junk, code="BCA", group=group)


def broken_junk_rule(play: CampaignPlay) -> Message:
    if play.state.got_on:
        return msg("Cash in broken Junk; no repairs.")
    return msg("Cash in broken Junk, or keep it to repair.")


def _wares(play: CampaignPlay) -> Iterator[Choice]:
    for ware, code in zip(WARES, WARE_CODES, strict=True):
        price = play.numbers.number(f"price.{ware}")
        if ware == "seance":
            price *= len(play.state.party)
        if price <= play.state.purse:
            label = msg("{ware} {COIN}{price}", ware=ware_name(play, ware), price=price)
            yield act(label, "spend", price, ware, code=code)


def _who_rests(play: CampaignPlay) -> View:
    choices = []
    for vagrant in play.state.aboard:
        choices.append(typed_ahead(codes.VAGRANTS[vagrant], opens(play.name(vagrant), _who_takes_over, play, vagrant)))
    return menu(CHANGE_VAGRANTS, choices, msg("Who rests?"))


def _who_takes_over(play: CampaignPlay, old: str) -> View:
    choices = [ahead(choice) for choice in vagrants.stand_ins(play, old)]
    return menu(CHANGE_VAGRANTS, choices, msg("Who takes over from {name}?", name=play.name(old)))


def _additions(play: CampaignPlay) -> Iterator[Choice]:
    state, book = play.state, play.content.book
    if state.junk < len(book.junk_maladies):
        if state.got_on:
            brought = maladies_named(book.junk_maladies[state.junk])
            label = msg("Add level {level} Junk, with {maladies}", level=state.junk + 1, maladies=brought)
        else:
            label = msg("Add level {level} Junk", level=state.junk + 1)
        yield act(label, "raise_junk", code=BESIDE_NUMBERS[0])
    lowest = book.optional_malady if state.got_on else 1
    for malady in range(lowest, book.optional_malady + 1):
        if malady not in state.maladies:
            yield act(msg("Add Malady {number}", number=malady), "add_malady", malady, code=number_code(malady))


def _additions_menu(play: CampaignPlay) -> View:
    if play.state.got_on:
        advice = msg("These last for the whole campaign.")
    else:
        advice = msg("Add these when the game tells you to.")
    return menu(JUNK_AND_MALADIES, _additions(play), advice)


def _thinning_menu(play: CampaignPlay) -> View:
    state, choices = play.state, []
    for level in range(1, state.junk):
        for count in range(1, state.removable + 1):
            label = plural("{count} card: {COIN}{coins}", "{count} cards: {COIN}{coins}", count, coins=count * level)
            group = msg("Level {level}", level=level)
            choices.append(act(label, "thin", count, level, code=number_code(count), group=group))
    advice = msg("Up to {most} older cards may leave the deck, for coins.", most=state.removable)
    return menu(THIN_THE_DECK, choices, advice)


def ask_the_way(play: CampaignPlay) -> Choose:
    choices = [*pages.booklets(_travel), moments.read_a_moment(play)]
    if page := play.state.next:
        label = msg("On to {scenario}", scenario=play.content.scenario_title(page))
        choices.insert(0, Choice(label, _travel(page), code=codes.ONWARD))
    return Choose(msg("Where is the next scenario?"), tuple(choices))


def _travel(page: Page) -> Act:
    return Act("travel", (page,))
