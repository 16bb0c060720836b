"""Camp, from the broken Junk to the In-Between card."""

from collections.abc import Iterator

from engine.game import Choose
from engine.games.vagrantsong import party, pickers
from engine.games.vagrantsong.box import PRICES
from engine.games.vagrantsong.campaign import GIFTS_DISCARDED, Ride, keep_on_screen, listed, to_be_saved
from engine.games.vagrantsong.content import Page
from engine.play import Act, act
from engine.view import Choice, Icon, View, counted, menu, number_menu, opens


def make_camp(play: Ride) -> None:
    state = play.state
    for seat in state.party:
        seat.bones = seat.coins = 0
        if GIFTS_DISCARDED in state.house_rules:
            seat.kept_bones = seat.kept_coins = 0
    gifts = any(seat.kept_bones or seat.kept_coins for seat in state.party)
    play.say("Clean the train, and discard Bones and Common Coins." + " The Moment's gifts wait." * gifts, "camp")
    state.roll, state.lasting = None, []


def ask_in_camp(play: Ride) -> Choose:
    state, content = play.state, play.content
    instead = "Or a rescue, with no In-Between card"
    rescues = (
        act(f"Save {name}: {content.rescue_of(name)}", "rescue", name, group=instead) for name in to_be_saved(play)
    )
    levels = range(1, (state.junk if state.got_on else len(content.book.junk_maladies)) + 1)
    group = "Cash in broken Junk" + ("; none can be repaired" if state.got_on else ", or keep it to repair")
    choices = (
        *_ways_on(play),
        opens("Spend coins", _shop, play),
        act("Ritual coin +1", "earn", 1, "A Ritual"),
        opens("Change Vagrants", _who_changes, play),
        *[opens("Junk and Maladies", _harder, play)] * any(_harder_choices(play)),
        *[opens("Thin the Junk deck", _thin, play)] * bool(state.removable and state.junk > 1),
        opens("Read a Moment", pickers.moment_menu, play),
        *(act(f"Level {n}", "earn", n, "Broken Junk", group=group) for n in levels),
        act("Special", "earn", content.book.special_junk, "Broken Junk", group=group),
        *rescues,
    )
    return Choose("", choices)


def _ways_on(play: Ride) -> Iterator[Choice]:
    state = play.state

    def another() -> View:
        cards = range(1, play.content.book.in_between_cards + 1)
        return number_menu("In-Between", "Which card do you read?", cards, lambda n: Act("draw", (n,)))

    if state.no_card or (state.got_on and not state.deck):
        yield act(f"On to {state.next or 'the next scenario'}", "break_camp", key="A")
    elif state.got_on:
        yield act("Draw In-Between", "draw", 0, key="A")
    else:
        if state.card < play.content.book.in_between_cards:
            yield act(f"In-Between card {state.card + 1}", "draw", state.card + 1, key="A")
        yield opens("Another card", another)


def earn(play: Ride, coins: int, source: str) -> None:
    play.state.purse += coins
    play.say(f"{source} brings {counted(coins, 'coin')}: {play.state.purse} for Camp.", "camp")


def _shop(play: Ride) -> View:
    purse, offers, too_dear = play.state.purse, [], []
    for key, ware in PRICES.items():
        price = play.numbers.number(f"price.{key}") * (len(play.state.party) if key == "seance" else 1)
        if price <= purse:
            offers.append(act(f"{ware}: {Icon.COIN}{price}", "spend", price, ware))
        else:
            too_dear.append(f"{ware} {price}")
    out_of_reach = f"Too dear: {', '.join(too_dear)}." * bool(too_dear)
    return menu("Spend coins", offers, f"You have {counted(purse, 'coin')}.", out_of_reach)


def spend(play: Ride, coins: int, ware: str) -> None:
    play.state.purse -= coins
    play.say(f"{ware} costs {counted(coins, 'coin')}.", "camp")


def _who_changes(play: Ride) -> View:
    def to_whom(old: str) -> View:
        return menu("Change Vagrants", party.stand_ins(play, old), f"Who takes over from {old}?")

    return menu("Change Vagrants", (opens(name, to_whom, name) for name in play.state.names), "Who rests?")


def maladies_named(numbers: tuple[int, ...] | list[int]) -> str:
    return f"{'Malady' if len(numbers) == 1 else 'Maladies'} {listed(numbers)}"


def _harder_choices(play: Ride) -> Iterator[Choice]:
    state, book = play.state, play.content.book
    if state.junk < len(book.junk_maladies):
        cost = f", with {maladies_named(book.junk_maladies[state.junk])}" * state.got_on
        yield act(f"Add level {state.junk + 1} Junk{cost}", "raise_junk")
    for malady in range(book.optional_malady if state.got_on else 1, book.optional_malady + 1):
        if malady not in state.maladies:
            yield act(f"Add Malady {malady}", "add_malady", malady)


def _harder(play: Ride) -> View:
    advice = "These last for the whole campaign." if play.state.got_on else "Add these when the game tells you to."
    return menu("Junk and Maladies", _harder_choices(play), advice)


def raise_junk(play: Ride) -> None:
    state = play.state
    state.junk += 1
    play.say(f"Shuffle in the level {state.junk} Junk of both boxes.", "junk", urgent=True)
    if state.got_on:
        add_malady(play, *play.content.book.junk_maladies[state.junk - 1])


def add_malady(play: Ride, *maladies: int) -> None:
    state = play.state
    if new := [malady for malady in maladies if malady not in state.maladies]:
        state.maladies = sorted(state.maladies + new)
        play.say(f"Put {maladies_named(new)} in play.", "junk", urgent=True)
    if state.got_on and state.junk > 1:
        state.removable += play.content.book.junk_removed


def _thin(play: Ride) -> View:
    state = play.state
    choices = (
        act(f"{counted(count, 'card')}: {Icon.COIN}{count * level}", "thin", count, level, group=f"Level {level}")
        for level in range(1, state.junk)
        for count in range(1, state.removable + 1)
    )
    return menu("Thin the Junk deck", choices, f"Up to {state.removable} older cards may leave the deck, for coins.")


def thin(play: Ride, count: int, level: int) -> None:
    play.state.removable -= count
    earn(play, count * level, "Removed Junk")


def draw(play: Ride, number: int) -> None:
    state, since = play.state, len(play.notes)
    if state.got_on:
        state.deck -= 1
        last = state.chapter and not state.deck
        card = f"the last card, {play.content.chapters[state.chapter].last_card}" if last else "the top card"
        play.say(f"Read {card}." + f" That leaves {state.deck}." * bool(state.deck), "in-between")
    else:
        state.card = number
        play.say(f"Read In-Between card {number}.", "in-between")
    keep_on_screen(play, since)


def way_is_known(play: Ride) -> bool:
    return play.state.next is not None


def ask_the_way(play: Ride) -> Choose:
    def go(page: Page) -> Act:
        return Act("travel", (page,))

    page = play.state.next
    known = [Choice(f"On to {play.content.titled(page)}", go(page))] if page else []
    moment = opens("Read a Moment", pickers.moment_menu, play)
    return Choose("Where is the next scenario?", (*known, *pickers.booklets(go), moment))
