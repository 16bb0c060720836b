"""What the screens promise: codes that stay, no idle numbers, and one page on a small panel."""

import random
from collections import defaultdict
from itertools import combinations

import pytest

from bench import pages
from display.marks import Label
from engine.games.vagrantsong.screens import codes, moments
from engine.view import Opens
from tests.engine.vagrantsong.campaigns import GAME, SOULS, playing
from tests.engine.vagrantsong.presses import KEPT, boarded, counting
from tests.english import spoken
from tests.handset import Handset
from tests.random_play import positions

SMALLEST = (250, 122)
STARTS = ("vagrantsong/got-on", "vagrantsong/full")
FOUR = ("Cursebearer", "Revivalist", "Songsmith", "Wayfarer")


@pytest.mark.parametrize("start", STARTS)
def test_a_decision_takes_about_one_page_on_every_panel(start):
    reference, small, smallest = pages.means(start)
    assert reference <= 1.02
    assert small <= 1.2
    assert smallest <= 1.5


def choices_within(view, depth=2):
    for choice in view.choices:
        yield choice
        if depth and isinstance(choice.answer, Opens):
            yield from choices_within(choice.answer.view(), depth - 1)


@pytest.mark.parametrize("start", STARTS)
def test_no_code_is_left_to_the_page_and_a_vagrant_or_a_moment_has_only_one(start):
    found = defaultdict(set)
    for seed in range(3):
        for _, _, view, _ in positions(start, random.Random(seed), steps=60):
            for choice in choices_within(view):
                assert choice.code, spoken(choice.label)
                name = spoken(choice.label).partition(":")[0]
                if name in GAME.content.vagrants or name in GAME.content.moments:
                    found[name].add(choice.code)
    assert len(found) > 20
    assert {len(each) for each in found.values()} == {1}


@pytest.mark.parametrize("variant", GAME.variants())
def test_every_scenarios_likely_moments_share_a_page(variant):
    trip = playing(variant=variant)
    trip.state.chapter = "Tunnel Vision" if variant == "got-on" else ""
    for scenario in GAME.content.scenarios.values():
        trip.state.scenario = scenario.page
        play = GAME.play(trip.state, trip.numbers)
        listed = [choice.code for choice in moments.moment_menu(play).choices]
        if not (scenario.opens and trip.state.chapter):  # The opening scenario comes before any chapter.
            assert len(set(listed)) == len(listed), scenario.page


def test_each_group_of_vagrants_has_its_own_code():
    for size in (2, 3):
        groups = list(combinations(reversed(GAME.content.vagrants), size))
        assert len(set(map(codes.of_group, groups))) == len(groups)


def test_one_line_stands_for_the_nine_rolls_and_explain_has_their_odds():
    hand = boarded(Handset(None, "vagrantsong")).choose("Begin", "2×4+")
    assert "A… Roll: ABB is 2 dice at 4+" in hand.text
    assert "%" not in hand.whole_text
    assert "2 dice: 3+ 89% · 4+ 75% · 5+ 56%" in hand.menu("Explain").text
    assert "4+ 50% · 8.3% · 1.4%" in " ".join(hand.choose("Odds of any roll", "1 die").text.split())


@pytest.mark.parametrize("markers", ["off", "on"])
def test_the_rolls_stay_on_the_first_page_of_the_smallest_panel(markers):
    hand = boarded(Handset(None, "vagrantsong", size=SMALLEST, markers=markers, tokens="off"), *FOUR).choose("Begin")
    for code in ("AAA", "ACC", "ABB", "ACA", "ACB"):
        step = hand.open_game.step
        assert hand.press(code).open_game.step == step + 1
        assert hand.choices["CAA"].startswith("Roll 1 Bone")


def test_with_turn_markers_a_vagrants_code_ends_the_turn():
    trip = playing(markers="on").choose("Gain/spend").press("BAB", "A")
    assert "Empress: 1 Bone" in trip.text
    assert trip.press("BAB").seat("Empress").stopped


def test_two_holders_of_bones_are_told_apart():
    trip = playing().choose(*["Empress", "Gain a Bone"] * 2, "Runaway", "Gain a Bone", "2×4+", "2", "3", "Roll Bones")
    assert trip.choices == {
        "BAB": "Roll 1 Bone (Empress)",
        "CAB": "Roll 2 Bones (Empress)",
        "BBA": "Roll 1 Bone (Runaway)",
    }


def test_what_bones_add_is_said_once():
    hand = boarded(Handset(None, "vagrantsong", **{"by-hand:dice": "on"})).choose("Begin", "Empress", "Gain a Bone")
    # Two faces of six raise the 2, and one is a note: (1 + 1 + 2) / 6.
    assert "On average: 0.7 more with 1 Bone." in hand.choose("1×4+", "2").text


def test_any_roll_and_a_gain_may_be_typed_straight_through_on_a_slow_panel():
    hand = boarded(Handset(None, "vagrantsong", fast_panel=False)).choose("Begin")
    for first, *rest in (("BCC", "BB", "BC"), ("BAB", "A")):  # 5 dice at 6+, and a Bone for the Empress
        hand.press(first)
        for code in rest:
            assert code in hand.keypad.ahead
            hand.press(code)
        assert not hand.keypad.ahead, "the result must be seen"
    assert (hand.state.roll.size, hand.state.roll.target, hand.state.party[0].bones) == (5, 6, 1)


def test_who_is_westbound_is_not_typed_ahead_past_a_reminder():
    trip = playing(**SOULS)
    trip.state.souls["Empress"].boxes = 3
    trip.camp().choose("On to", "3", "Begin", "Scenario over")
    assert "Empress began so." in trip.text
    assert not any(choice.ahead for choice in trip.view.choices)


def test_a_small_panel_shows_a_refusal_before_the_choices():
    hand = boarded(Handset(None, "vagrantsong", size=SMALLEST), *FOUR).choose("Begin", "3×4+")
    assert "cannot come up here" in hand.choose("Read a Moment", "Another number", "21–", "29").text


def test_what_new_baggage_does_is_read_before_the_scenario_begins():
    hand = boarded(Handset(None, "vagrantsong", size=(264, 176), malady="on"), "Runaway", "Wayfarer")
    assert "Wayfarer takes a random Baggage card" in hand.orders
    assert hand.whole_text.index("leftmost Junk") < hand.whole_text.index("Begin")


def test_the_box_has_words_for_labels():
    assert {"Face 1", "Séance"} <= {spoken(field.label) for _, field in GAME.sheet.fields.values()}


def test_the_keys_of_a_roll_are_spelt_out_before_the_first_and_under_explain():
    keys = "the dice (A 1, B 2, C 3), then the target (A 3+, B 4+, C 5+)"
    hand = boarded(Handset(None, "vagrantsong", size=SMALLEST)).choose("Begin")
    assert keys in " ".join(hand.text.split())
    assert keys in " ".join(hand.press("ABB").menu("Explain").whole_text.split())


def test_undo_names_a_roll_in_words():
    hand = boarded(Handset(None, "vagrantsong")).choose("Begin")
    assert "Roll 3 dice at 5+" in hand.press("ACC", "undo").text
    assert "Roll 1 die at 6+" in hand.choose("Other roll", "1 die", "6+").press("undo").text


def test_a_humanity_of_two_digits_breaks_no_name_on_the_smallest_panel():
    hand = boarded(Handset(None, "vagrantsong", size=SMALLEST, **KEPT), "Runaway", "Empress").choose("Begin")
    counting(hand, 11, 8, 6, 2)
    drawn = [mark.text for page in hand.screen.pages for mark in page.content.marks if isinstance(mark, Label)]
    assert "Runaway" in drawn
