"""A box entered once, on the buttons alone."""

import random

import pytest

from bench import box as bench
from engine.box import visits
from engine.box.numbers import Known
from engine.view import Counters
from firmware.play import library
from firmware.play.own_box import OwnBox
from firmware.storage import box_files
from tests import pseudo
from tests.display.inspection import inspect
from tests.english import spoken
from tests.firmware.ui.test_our_box import GAME, WHOLE, with_box, without
from tests.gallery import CLIFFS
from tests.handset import Handset
from tests.owner import answers_on_screen
from tests.test_text import SIZES, without_printed_names

WITH_A_BOX = library.with_a_box()


def entering(folder, box=None, **more):
    if box:
        box_files.install(folder, GAME, box)
    return Handset(folder, **more).choose("Our box", "Chada", "Enter all that is missing")


def without_cards(*cards):
    return {key: value for key, value in WHOLE.items() if key.partition(".")[0] not in cards}


def stored(hand):
    return hand.saves.box(GAME.id)


def card(hand):
    return dict(next(block for block in hand.view.blocks if isinstance(block, Counters)).values)


@pytest.mark.parametrize("panel", ["waveshare-4.2", "inky-what"])
def test_the_whole_box_takes_at_most_60_refreshes_and_300_presses(panel):
    owner = bench.whole_box(panel)
    assert "Our box is complete." in owner.hand.text
    known = OwnBox(owner.hand.session, GAME, in_play=False).own()
    assert {key: known[key].value for key in WHOLE} == WHOLE
    in_german = bench.Owner(panel, tag="de").repeat(owner)
    assert "Unsere Box ist vollständig." in in_german.hand.text
    for presses, refreshes in (owner.switch_off(), in_german.switch_off()):
        assert presses <= 300
        assert refreshes <= 60


def test_no_adventure_is_interrupted_afterwards():
    owner = bench.whole_box("waveshare-4.2")
    hand = owner.hand.choose("Continue")
    assert "Nothing is missing." in hand.text
    hand.press("menu")
    for name in GAME.variants().values():
        hand.choose("New game of Chada", spoken(name), "Start")
        assert not hand.view.entry
        assert "practice" not in {known.origin for known in hand.open_game.numbers.known.values()}
        assert bench.interruptions(owner, 1)[0] == 0
        hand.menu("Home")
    owner.switch_off()


def test_an_owner_who_starts_at_once_is_at_the_first_turn_within_100_presses():
    owner = bench.first_turn("inky-what")
    assert (owner.hand.title, owner.hand.open_game.step) == ("Chada", 0)
    assert owner.switch_off().presses <= 100


def test_the_cards_come_once_each_as_they_lie_in_the_box(tmp_path):
    hand, titles = entering(tmp_path), []
    while hand.view.entry:
        titles.append(hand.title)
        hand.choose(*answers_on_screen(hand, GAME.sheet, WHOLE))
    kinds = {spoken(face.full_name): face.kind for face in GAME.content.faces.values()}
    in_order = ["hero"] * 12 + ["curse"] * 4 + ["mist"] * 17 + ["friend"] + ["equipment"] * 6 + ["special"] * 2
    assert [kinds[title] for title in titles] == in_order
    assert len(set(titles)) == len(titles)


def test_it_shows_the_card_as_it_grows_and_how_far_we_are(tmp_path):
    hand = entering(tmp_path, without_cards("orril", "troll"))
    assert (hand.view.status, card(hand)) == ("20/45", {"Copies": "?", "Strength": "…", "Reward": "…"})
    assert card(hand.choose(1, 15)) == {"Copies": "1", "Strength": "15", "Reward": "?"}
    assert "Just saved: Copies 1; Strength 15; Reward 2." in hand.choose(2).text
    assert (hand.title, hand.view.status) == ("Sea Troll", "35/45")


def test_undo_takes_back_a_slip_also_on_the_card_before(tmp_path):
    hand = entering(tmp_path).choose(4, 2, 2, "Nothing", 4, "Mist 2", 3)
    assert (hand.undo(2).title, stored(hand)) == ("Chada facing left, sun side", {"chada-left-sun.strength": 4})
    assert "So far: Walk 2; Walk 4." in hand.text
    hand.undo().choose(5, "Mist 1")
    assert stored(hand)["chada-left-sun.walks"] == "2, 5 mist 1"


def test_the_last_value_of_the_box_can_be_taken_back(tmp_path):
    hand = entering(tmp_path, without("warrior.strength")).choose(5)
    assert "Our box is complete." in hand.text
    assert (hand.undo().title, stored(hand)) == ("Unknown Warrior", without("warrior.strength"))


def test_undo_never_reaches_the_game_meanwhile(tmp_path):
    hand = Handset(tmp_path, CLIFFS).press("BC").menu("Our box", "Enter all").choose(9)
    assert hand.open_game.numbers.known["chada-left-sun.strength"] == Known(9, "yours")
    assert "There is nothing to undo." in hand.undo(3).text
    assert (hand.open_game.step, stored(hand)) == (1, {})
    assert hand.open_game.numbers.known["chada-left-sun.strength"] == Known(4, "practice")


def test_in_play_undo_goes_back_to_the_card_before_and_no_further(tmp_path):
    hand = with_box(tmp_path, without("thorn-left-sun.walks", "thorn-front-sun.walks")).press("BC")
    assert hand.choose(1, 2, "Nothing").title == "Thorn facing front, sun side"
    assert (hand.undo(5).title, hand.open_game.step) == ("Thorn facing left, sun side", 1)
    assert hand.choose(1, 3, "Nothing", 1, 2, "Nothing").title == "Thorn"


@pytest.mark.parametrize("leave", [lambda hand: hand.press("menu"), Handset.unplugged], ids=["left", "unplugged"])
def test_it_is_resumed_at_the_first_missing_value(tmp_path, leave):
    hand = leave(entering(tmp_path).choose(4, 1, 2, "Nothing", 3)).choose("Our box", "Chada")
    assert "89 values are missing." in hand.text
    assert (hand.choose("Enter all").view.status, card(hand)) == ("2/45", {"Strength": "3", "Walks": "?"})


def test_d_leaves_it(tmp_path):
    hand = entering(tmp_path).choose(4, 2)
    assert hand.screen.lines[-1].startswith("D Leave")
    assert "91 values are missing." in hand.press("D").text


def test_a_skipped_card_stays_missing(tmp_path):
    hand = entering(tmp_path, without_cards("warrior", "drukil-bear")).choose("Skip this card", 8, 1)
    assert "That was the last card. 1 value is missing." in hand.text
    assert hand.choose("Continue", "Enter all").title == "Unknown Warrior"


def test_there_is_no_reward_without_a_strength(tmp_path):
    hand = entering(tmp_path, without("orril.strength", "orril.reward")).choose(0)
    assert "Our box is complete." in hand.text
    hand.choose("Continue", "Mist", "Orril", "Strength", 7).press("D", "D")
    assert "1 value is missing." in hand.text


def test_nothing_is_asked_about_a_card_with_no_copies(tmp_path):
    hand = entering(tmp_path, without_cards("orril", "kentar")).choose(0)
    assert hand.title.startswith("Kentar")
    assert "Our box is complete." in hand.choose(2, 7, 1).text


def test_a_hero_card_names_the_codes_of_the_costs_before_they_are_asked_for(tmp_path):
    hand = entering(tmp_path)
    told = hand.text.replace("\xa0", " ").casefold()
    costs = {code: label for code, label in hand.choose(4, 1, 2).choices.items() if len(code) < 3}
    assert len(costs) == 6
    assert all(f"{code} {label}".casefold() in told for code, label in costs.items())


def test_a_total_that_is_reached_ends_its_count_and_says_so(tmp_path):
    box = {key: value for key, value in without("warrior.strength").items() if not key.startswith("curse")}
    hand = entering(tmp_path, box).choose(3, 3)
    assert hand.title == "Unknown Warrior"
    assert "That makes all 6 Curse cards, so there are no others." in hand.text
    assert hand.undo().choose(2).title == "Curse card with Mist and Curse head"


@pytest.fixture
def one_too_many(tmp_path):
    hand = entering(tmp_path, without("amulet.copies", "drukil-bear.reward")).choose(3)
    assert "These make 13 Equipment cards, but a box holds 12. Which is wrong?" in hand.text
    return hand


def test_a_wrong_count_is_mended(one_too_many):
    assert "complete" in one_too_many.choose("Pfeile: 3", 2, 1).text
    assert stored(one_too_many)["arrows.copies"] == 2


def test_a_wrong_total_is_mended(one_too_many):
    assert "complete" in one_too_many.choose("The total is wrong: it is 13", 1).text
    assert stored(one_too_many)["supply.equipment"] == 13


def test_a_count_that_does_not_add_up_can_wait(one_too_many):
    assert "The Equipment cards do not add up." in one_too_many.choose("Leave it for now", 1).text
    assert "These make 13" in one_too_many.choose("Continue", "Enter all").text


def test_the_whole_box_is_offered_before_the_deal_and_the_game_follows(tmp_path):
    hand = with_box(tmp_path, without("troll.copies", "vypera.copies", "warrior.strength"))
    hand.choose("Enter all that is missing", 2, 2, 5, "Continue")
    assert (hand.title, stored(hand)) == ("Chada", WHOLE)


def test_it_is_offered_in_play_too(tmp_path):
    hand = with_box(tmp_path, without("thorn-left-sun.walks", "warrior.strength")).press("BC")
    hand.choose("Enter all that is missing", 1, 2, "Nothing", 5, "Continue")
    assert (hand.title, hand.open_game.numbers.known["warrior.strength"].value) == ("Thorn", 5)


def test_a_card_that_was_skipped_is_asked_about_when_the_game_needs_it(tmp_path):
    hand = with_box(tmp_path, without("chada-left-sun.walks")).choose("Enter all", "Skip", "Continue")
    assert hand.choose(1, 2, "Nothing").title == "Chada"


def test_practice_counts_serve_one_game_and_leave_the_box_alone(tmp_path):
    hand = with_box(tmp_path, without("orril.copies", "troll.copies")).choose(2, "Use practice counts")
    assert hand.open_game.setup.numbers["orril.copies"] == Known(1, "practice")
    assert stored(hand)["orril.copies"] == 2


def test_a_practice_value_stands_for_the_whole_card(tmp_path):
    hand = with_box(tmp_path, without_cards("chada-left-sun")).choose("Use a practice value")
    assert hand.open_game.numbers.known["chada-left-sun.strength"] == Known(4, "practice")


def test_a_question_mark_is_filled_in_from_explain(tmp_path):
    hand = with_box(tmp_path, without("chada-left-sun.strength"))
    hand.menu("Explain", "Fill in Chada facing left, sun side", 11)
    assert (hand.title, hand.open_game.step, stored(hand)["chada-left-sun.strength"]) == ("Chada", 0, 11)
    assert "strength 11" in hand.text
    assert not [label for label in hand.menu("Explain").labels if label.startswith("Fill in")]


def test_several_are_filled_in_one_by_one_or_together(tmp_path):
    hand = with_box(tmp_path, without(*(f"chada-{pose}-sun.strength" for pose in ("left", "front", "right"))))
    hand.menu("Explain", "Fill in", "Chada facing front", 4)
    assert hand.menu("Explain", "Fill in", "All of these", 4, 5).title == "Chada"
    assert stored(hand) == WHOLE


def test_explain_takes_what_the_box_has_learned_since_without_asking(tmp_path):
    hand = with_box(tmp_path, without("chada-left-sun.strength"))
    hand.saves.learn(GAME.id, {"chada-left-sun.strength": Known(11, "yours")})
    assert "strength 11" in hand.menu("Explain", "Fill in").text


def test_a_device_with_an_own_box_defaults_to_it(tmp_path):
    assert "Numbers: practice" in Handset().choose("New game", "Stachel").text
    hand = entering(tmp_path).choose(9).press("menu").choose("New game", "Stachel")
    assert "Numbers: our box" in hand.text
    assert hand.choose("Numbers", "Practice", "Start").title == "Chada"


def test_a_game_begun_by_a_script_takes_our_values_and_asks_nothing(tmp_path):
    hand = entering(tmp_path).choose(9)
    hand.navigator.do(lambda: hand.navigator.begin(*library.find_variant(CLIFFS), 1))
    assert hand.title == "Chada"
    assert "strength 9" in hand.text


@pytest.mark.parametrize("size", SIZES, ids=str)
@pytest.mark.parametrize("game", WITH_A_BOX, ids=lambda game: game.id)
def test_every_games_box_can_be_entered_in_a_longer_language(game, size):
    hand, rng = Handset(size=size, language=pseudo.language()), random.Random(game.id)
    hand.choose(pseudo.translated("Our box"), hand.language.say(game.name)).press("A")
    while hand.navigator.box_entry:
        inspect(hand.screen)
        assert not pseudo.english_in(without_printed_names(hand.whole_text)), hand.whole_text
        choices = list(hand.view.choices)
        if hand.view.entry:
            hand.take(rng.choice([choice for choice in choices if choice.code != "CCC"]))
        else:
            hand.take(choices[-1])
    known = OwnBox(hand.session, game, in_play=False).own()
    assert not [item.label for item in game.sheet.items if visits.to_enter(game.sheet, item, known)]
