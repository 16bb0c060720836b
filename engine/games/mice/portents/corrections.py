"""Correcting where the captive is, and what other corrections mean for him."""

from collections.abc import Iterator

from engine.core.corrections import correction
from engine.games.mice.portents import captive
from engine.games.mice.portents.state import (
    BARREL,
    DEEPER_DARK,
    FATES_IN_DEEPER_DARK,
    FATES_IN_THE_LAIR,
    IN_THE_BARREL,
    JOINED,
    LAIR,
    LAIR_ELITE,
    SAVED,
    Captive,
    Portents,
    PortentsState,
)
from engine.games.mice.rules import corrections, initiative
from engine.games.mice.screens import codes, correct
from engine.text import Message, msg
from engine.view import Choice, under

FATES: dict[Captive, tuple[Message, Message]] = {  # each as a choice, and as its outcome
    "barrel": (msg("In the barrel, in the Lair"), msg("the captive is in the barrel, in the Lair")),
    "rolled-on": (msg("In the barrel, in Deeper Dark"), msg("the captive is in the barrel, in Deeper Dark")),
    "smashed": (msg("Freed from the barrel"), msg("the captive is freed from the barrel")),
    "water": (msg("In the water"), msg("the captive is in the water")),
    "swept": (msg("Swept away"), msg("the captive is swept away")),
    "pulled": (msg("Pulled out"), msg("the captive is pulled out")),
    "recovered": (msg("Rescued after being swept away"), msg("the captive is rescued after being swept away")),
    "unseen": (msg("Not seen yet"), msg("the captive is not seen yet")),
}


def _elite_has_fallen(state: PortentsState) -> bool:
    return LAIR in state.visited and LAIR_ELITE not in state.track


@correction
def put_captive(play: Portents, fate: Captive) -> None:
    """The end marker and the number of Oakguard follow."""
    state = play.state
    state.end += (fate in SAVED) - (state.captive in SAVED)
    initiative.set_allies(state, state.allies + (fate in JOINED) - (state.captive in JOINED))
    state.captive = fate
    if fate in IN_THE_BARREL:
        initiative.put_on(state, BARREL)
    elif BARREL in state.track:
        corrections.take_off(play, BARREL)


def elite_taken_off(play: Portents, card: str) -> bool:
    if card != LAIR_ELITE or play.state.captive != "unseen":
        return False
    captive.elite_becomes_barrel(play.state)
    play.say(msg("The barrel takes its place: see story moment 3."), "barrel")
    return True


def elite_put_on(play: Portents, card: str) -> bool:
    """While he stands, no barrel has started."""
    state = play.state
    if card != LAIR_ELITE or BARREL not in state.track:
        return False
    if state.acting == BARREL:
        corrections.start_turn(play, BARREL)
    state.track[state.track.index(BARREL)] = LAIR_ELITE
    state.captive = "unseen"
    corrections.drop_rolls_of(state, BARREL)
    return True


def room_forgotten(play: Portents, room: str) -> None:
    state = play.state
    if room == LAIR and state.captive in FATES_IN_THE_LAIR:
        put_captive(play, "water" if DEEPER_DARK in state.visited else "unseen")
    elif room == DEEPER_DARK and state.captive in FATES_IN_DEEPER_DARK:
        put_captive(play, "barrel" if _elite_has_fallen(state) else "unseen")


def choices(play: Portents) -> Iterator[Choice]:
    if _possible_fates(play.state):
        yield correct.submenu(codes.OWN, msg("The captive…"), _fates, play, prompt=msg("Where is he?"))


def _possible_fates(state: PortentsState) -> list[Captive]:
    fates: list[Captive] = []
    if _elite_has_fallen(state):
        fates += FATES_IN_THE_LAIR
    if DEEPER_DARK in state.visited and state.captive != "smashed":
        fates += FATES_IN_DEEPER_DARK
    if state.captive != "unseen":
        fates.append("unseen")
    return fates


def _fates(play: Portents) -> Iterator[Choice]:
    for fate in _possible_fates(play.state):
        label, outcome = FATES[fate]
        code = codes.by_place(list(FATES).index(fate), len(FATES))
        yield under(code, correct.edit_with_markers(play, label, outcome, put_captive, fate))
