"""Junk levels, and the Maladies that come with them."""

from collections.abc import Iterator, Sequence

from engine.games.vagrantsong.campaign import Ride, listed
from engine.play import act
from engine.view import Choice, Icon, View, counted, menu


def maladies_named(numbers: Sequence[int]) -> str:
    return f"{'Malady' if len(numbers) == 1 else 'Maladies'} {listed(numbers)}"


def additions(play: Ride) -> Iterator[Choice]:
    state, book = play.state, play.content.book
    if state.junk < len(book.junk_maladies):
        cost = f", with {maladies_named(book.junk_maladies[state.junk])}" * state.got_on
        yield act(f"Add level {state.junk + 1} Junk{cost}", "raise_junk")
    for malady in range(book.optional_malady if state.got_on else 1, book.optional_malady + 1):
        if malady not in state.maladies:
            yield act(f"Add Malady {malady}", "add_malady", malady)


def harder(play: Ride) -> View:
    advice = "These last for the whole campaign." if play.state.got_on else "Add these when the game tells you to."
    return menu("Junk and Maladies", additions(play), advice)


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


def thinning(play: Ride) -> View:
    state = play.state
    choices = (
        act(f"{counted(count, 'card')}: {Icon.COIN}{count * level}", "thin", count, level, group=f"Level {level}")
        for level in range(1, state.junk)
        for count in range(1, state.removable + 1)
    )
    return menu("Thin the Junk deck", choices, f"Up to {state.removable} older cards may leave the deck, for coins.")
