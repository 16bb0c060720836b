"""Correcting a value gives the position that having had it would."""

import random
from functools import cache

import pytest
from msgspec.structs import replace

from engine.box.numbers import Numbers
from engine.core.answers import Act
from engine.core.step import step
from engine.games.vagrantsong.content import Page
from engine.games.vagrantsong.state import ARRIVING
from tests.engine.vagrantsong.campaigns import GAME, SOULS, Trip, playing, wins, words
from tests.engine.vagrantsong.presses import boarded
from tests.english import spoken
from tests.handset import Handset
from tests.random_play import leaf

NUMBERS = Numbers(GAME.sheet.printed | GAME.sheet.practice)
SETTLING = set(ARRIVING) - {"setup"}
# Each with the answers that themselves read or set its value, so that it matters which comes first.
CORRECTIONS = {
    ("Earlier chapters", "G"): set(),
    ("Earlier chapters", "S"): set(),
    ("Maladies", "4"): {"add_malady", "gain_baggage", "shed_baggage", "name_moment"},
    ("Junk level", "3"): {"raise_junk", "add_malady", "thin", "name_moment"},
    ("Junk level", "1"): {"raise_junk", "add_malady", "thin", "name_moment"},
}


def played(state, answer):
    return step(GAME, state, [answer], NUMBERS)[0]


def answer_of(view, label):
    return next(choice.answer for choice in view.choices if spoken(choice.label).startswith(label))


def corrected(state, entry, item):
    menu = answer_of(GAME.corrections(state, NUMBERS), entry).view()
    return played(state, answer_of(menu, item))


def usual_answer(state):
    """The same for both campaigns, however many questions their scenario's start asks."""
    choices = GAME.question(state, NUMBERS).choices
    if state.phase == "malady":
        return choices[sum(seat.die == 0 for seat in state.party)].answer
    return choices[0].answer


def position(state):
    """Once the set-up is settled, which waits for a Moment that is read in the middle of it."""
    while state.phase in SETTLING or (state.phase, state.resume) == ("reading", "setup"):
        state = played(state, usual_answer(state))
    state = replace(state, posts=sorted(state.posts), lines=[])
    return state, words(GAME.view(state, [], NUMBERS))


@cache
def random_steps(seed):
    """Each is a state, an answer, and the state after it."""
    rng, steps = random.Random(seed), []
    settings = {each.name: rng.choice(list(each.options)) for each in GAME.settings("got-on")}
    state = Trip(legacies=wins("Snow Blindness"), **settings).state
    for _ in range(60):
        if state.ending:
            break
        answer = usual_answer(state) if state.phase in SETTLING else leaf(GAME.question(state, NUMBERS).choices, rng)
        if state.phase == "playing" and rng.random() < 0.5:
            answer = Act("finish")
        if answer:
            before, state = state, played(state, answer)
            steps.append((before, answer, state))
    return steps


@pytest.mark.parametrize("labels", CORRECTIONS, ids=" ".join)
def test_a_correction_may_come_before_a_step_or_after_it(labels):
    phases = set()
    for seed in range(6):
        for before, answer, after in random_steps(seed):
            if answer.trigger in CORRECTIONS[labels]:
                continue
            if before.phase == "setup" and after.phase in ("playing", "westbound"):
                continue  # A scenario that has begun is not set up again.
            early = corrected(before, *labels)
            if before.phase not in SETTLING:
                if early.phase != before.phase:
                    continue
                early = played(early, answer)
            assert position(corrected(after, *labels)) == position(early), answer
            phases.add(after.phase)
    assert phases >= {"malady", "bones", "setup", "playing", "rolling", "westbound", "closing", "reading", "camp"}


@pytest.mark.parametrize(("was", "now"), [("1", "3"), ("3", "2"), ("2", "1")])
def test_a_junk_level_brings_its_maladies(was, now):
    assert playing(junk=was).correct("Junk level", now).state == playing(junk=now).state


def test_the_ending_follows_the_chapters():
    trip = playing().read(8).choose("Continue").read("Hooray-Hooray").correct("Earlier", "S")
    assert "Hooray-Hooray 2" in trip.whole_text and "Hooray-Hooray 1" not in trip.whole_text + str(trip.state.read)
    trip.correct("Route", "Chapter", "Snow")
    assert (trip.state.moment, trip.state.posts) == ("Hooray-Hooray 1", ["First Frost"])


def test_a_chapter_brings_its_deck_and_its_last_scenario():
    trip = playing().correct("Route", "Chapter", "T")
    assert trip.state.deck == 5
    assert trip.read(64).correct("Route", "Chapter", "G").state.next == Page("encore", 79)


def test_a_progress_moment_still_to_come_follows_the_boxes():
    trip = playing(**SOULS).choose("Scenario over", "Everyone").correct("Progress", "Runaway", "1")
    assert trip.choose("Continue").title == "Moment B-58"


def test_a_vagrant_whose_boxes_are_cleared_did_not_begin_westbound():
    trip = Trip(**SOULS).correct("Progress", "Empress", "3").choose("4", "Begin").correct("Progress", "Empress", "0")
    assert "began so" not in trip.choose("Scenario over").whole_text


def test_all_are_westbound_once_the_last_other_player_has_left():
    trip = playing("Empress", "Runaway", "Wayfarer").choose("Scenario over", "2 of us", "Empress and Runaway")
    assert trip.correct("Wayfarer", "This player").choose("A base", "It does not").title == "Moment B-13"


def test_a_roll_that_was_not_made_has_spent_no_bones():
    trip = playing().choose("Empress", "Gain a Bone", "1×4+", "3", "Roll 1 Bone")
    assert trip.correct("The roll", "No roll").seat("Empress").bones == 1


def test_a_corrected_count_of_bones_says_whose_they_are():
    hand = boarded(Handset(None, "vagrantsong")).choose("Begin")
    assert hand.correct("Runaway", "Bones: 0", 2).said == "Corrected: Runaway, Bones 0 → 2."
