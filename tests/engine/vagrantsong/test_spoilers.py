"""Nothing is shown before the players reach it."""

from pathlib import Path

import pytest

from engine.view import Opens, menu
from tests.engine.vagrantsong.campaigns import GAME, SOULS, Trip, words

CONTENT = GAME.content
SECRETS = {
    *(moment.post for moment in CONTENT.moments.values()),
    *(chapter.last_card for chapter in CONTENT.chapters.values()),
    *(scenario.name for scenario in CONTENT.scenarios.values()),
    *CONTENT.chapters,
    *CONTENT.cadence.values(),
    "lumberjack",
    "Thirteenth Son",
    "Last Chord",
} - {"", "What a Meeting!", "Shelter from the Storm", "Bridge of Leaves"}  # The rules themselves name these.


def everything_within_reach(trip):
    state, numbers = trip.state, trip.numbers
    views = [trip.view, GAME.explain(state, trip.notes, numbers), GAME.corrections(state, numbers)]
    views += [GAME.packed_up(state), menu(GAME.summary(state), GAME.free_actions(state, numbers))]
    for view in views:
        views += [choice.answer.view() for choice in view.choices if isinstance(choice.answer, Opens)]
    return " ".join([*map(words, views), str(GAME.house_rules(state))])


def secrets_in(text):
    return {secret for secret in SECRETS if secret in text}


@pytest.mark.parametrize("variant", GAME.variants())
def test_no_menu_gives_anything_away(variant):
    trip = Trip(variant=variant, **SOULS)
    for label in ("Begin", "Scenario over", "Empress", "Continue", "A base", "It does not say"):
        assert not secrets_in(everything_within_reach(trip))
        trip.choose(label)
    assert not secrets_in(everything_within_reach(trip))


def test_a_moment_gives_away_only_its_own():
    text = everything_within_reach(Trip().choose("Begin").read(66))
    assert secrets_in(text) == {"Snow Blindness", "The Call of the Howling Wind", "So Far Away"}


def test_nor_does_the_manual():
    assert not secrets_in((Path(__file__).parents[3] / "docs" / "vagrantsong.md").read_text("utf-8"))
