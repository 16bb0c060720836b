"""The campaign sheet, which is also the packed-up screen."""

from collections.abc import Iterator

from engine.games.vagrantsong import party
from engine.games.vagrantsong.campaign import Campaign, Ride, baggage_left, to_be_saved
from engine.games.vagrantsong.machine import ARRIVING
from engine.view import Text, View

FATES = {"saved": "saved", "lost": "always Westbound"}


def heading(state: Campaign) -> str:
    return state.chapter or ("Got On and Got Off" if state.got_on else "Full campaign")


def whereabouts(state: Campaign) -> str:
    if state.ending:
        return state.ending.title()
    if state.phase == "boarding":
        return "Boarding"
    if state.phase in ARRIVING:
        return f"Set up {state.scenario}"
    if state.phase in ("camp", "in_between"):
        place = "Camp" if state.phase == "camp" else "In-Between"
        return f"{place}, then {state.next}" if state.next else f"{place} after {state.scenario}"
    if state.phase in ("reading", "revival"):
        return f"Moment {state.moment}, {state.scenario}"
    return f"{'Playing' if state.phase in ('playing', 'rolling') else 'End of'} {state.scenario}"


def standing(state: Campaign) -> Iterator[tuple[str, str]]:
    yield "Junk", str(state.junk)
    if state.maladies:
        yield "Maladies" if len(state.maladies) > 1 else "Malady", ",".join(map(str, state.maladies))
    if state.chapter:
        yield "In-Between", f"{state.deck} left"
    elif state.card:
        yield "In-Between", f"{state.card} read"
    if state.revivals:
        yield "Revivals", str(state.revivals)


def _details(play: Ride) -> Iterator[str]:
    state = play.state

    def progress(name: str) -> str:
        soul = state.souls[name]
        unsettled = "to be saved" if name in to_be_saved(play) else f"box {soul.boxes}"
        return f"{name} {FATES.get(soul.fate, unsettled)}"

    burdened = state.discards or any(seat.baggage for seat in state.party)
    held = [party.described(seat) for seat in state.party if party.holdings(seat)]
    lines = {
        "Coins for Camp": [str(state.purse)] * bool(state.purse),
        "Progress": [progress(name) for name, soul in state.souls.items() if soul.boxes],
        "Mile Posts": state.posts,
        "Skills from Moments": state.skills,
        "Chapters completed": state.chapters_won,
        "Baggage": [f"{baggage_left(play)} in the deck, {state.discards} discarded"] * bool(burdened),
        "With": ["Save Your Soul"] * state.save_your_soul + ["Bridge of Leaves"] * state.bridge,
    }
    if held:
        yield f"{'. '.join(held)}."
    yield from (f"{name}: {', '.join(values)}" for name, values in lines.items() if values)


def campaign_sheet(play: Ride, *, packed: bool = False) -> View:
    """Packed up, it has one page: the details are left out where there is no room for them."""
    state = play.state
    counts = [*standing(state), *[("Posts", str(len(state.posts)))] * bool(packed and state.posts)]
    essentials = (
        Text(whereabouts(state), "bold"),
        Text(", ".join(state.names) or "Nobody is aboard yet.", "small" if packed else "plain"),
        Text(" · ".join(" ".join(pair) for pair in counts), "small" if packed else "plain"),
    )
    return View(
        heading(state), (*essentials, *(Text(line, "legend" if packed else "plain") for line in _details(play)))
    )
