"""A chapter played from its book, with no file, and the parties that it allows."""

import pytest
from msgspec.structs import replace

from engine.box.numbers import Numbers
from engine.codes import clash
from engine.core.step import step
from engine.games.mice.content import Figure
from engine.text import Phrase
from firmware.play import library
from tests.engine.mice import driving as go
from tests.english import spoken
from tests.handset import Handset

SIX = ("Collin", "Nez", "Tilda", "Lily", "Filch", "Maginos")


@pytest.fixture
def hand():
    return Handset(None, "mice")


def test_it_is_played_room_by_room_until_the_players_say_that_it_is_won(hand):
    go.any_chapter(hand, "Spider", end=7)
    assert (hand.state.page, hand.state.end) == (1, 7)
    assert sorted(hand.state.track) == ["collin", "lily", "nez", "spider", "tilda"]
    go.encounter(go.explore(go.defeat(hand, "Spider"), "A new room"), "Malodor")
    assert "Room 2" in hand.text
    assert "surge minions" in go.surge(hand).text
    go.defeat(go.encounter(hand), "Malodor").choose("Explore", "Back to", "Room 1")
    assert (hand.state.phase, hand.state.page) == ("turn", 2)
    assert go.tell(hand, "The chapter is won").open_game.result == "won"
    assert hand.correct("The story", "The chapter is won").open_game.result is None


def test_the_story_moves_both_markers_and_warns_of_the_last_page(hand):
    go.tell(go.tell(go.any_chapter(hand, end=2), "End marker +1"), "Hourglass +1")
    assert (hand.state.page, hand.state.end) == (2, 3)
    assert go.tell(hand, "Hourglass +1 (loses)").open_game.result == "lost"


def test_three_oakguard_take_a_mouses_place_come_along_and_are_rescued(hand):
    go.any_chapter(hand, "Spider", party=("Collin", "3 Oakguard", "Nez"))
    assert "Oakguard 3/3" in hand.text
    assert go.offers(go.turn_of(hand, "Oakguard"), "Ranged 2")
    assert go.capture(hand, *["Oakguard"] * 3).state.page == 1
    go.defeat(hand, "Spider")
    for _ in range(3):
        hand.choose("Rescue Oakguard")
    assert "The fifth figure" in go.explore(hand, "A new room").text
    assert "oakguard" in go.encounter(hand).state.track


def test_free_oakguard_do_not_save_a_party_whose_mice_are_captured(hand):
    go.any_chapter(hand, "Spider", party=("3 Oakguard", "Nez"))
    assert go.capture(hand, "Nez").open_game.result == "lost"


def test_a_party_needs_a_mouse_and_takes_the_oakguard_once(hand):
    hand.choose("3 Oakguard")
    assert not go.offers(hand, "That is everyone")
    assert not go.offers(hand, "3 Oakguard")


def test_portents_has_its_own_oakguard_and_offers_no_alternative(new):
    assert not go.offers(new(), "3 Oakguard")


def test_the_party_can_be_chosen_again_until_the_end_marker_is_placed(hand):
    hand.choose("Nez", "3 Oakguard", "That is everyone").correct("Choose the mice again")
    assert (hand.state.phase, hand.state.party) == ("party", [])


def test_oakguard_who_are_called_in_mid_game_are_entered_under_correct(hand):
    go.any_chapter(hand).correct("Party", "Oakguard", 3)
    assert (hand.state.track[-1], hand.state.figures) == ("oakguard", 7)


@pytest.mark.parametrize("mice", [4, 6])
def test_a_minion_can_attack_each_of_a_large_party_from_one_page(hand, mice):
    hand.choose(*SIX[:mice], *(["That is everyone"] if mice < 6 else []), 6)
    go.turn_of(go.encounter(hand, "Spider"), "Spider")
    if mice == 6:
        hand.choose("Melee 2")
    assert all(any(name in label for label in hand.choices.values()) for name in SIX[:mice])


@pytest.mark.parametrize("id", ["mice", "mice-portents"])
def test_a_further_mouse_in_the_figures_can_be_picked(id):
    files = library.find(id).content.files
    figures = files.figures | {"meeps": Figure(Phrase("Meeps"), side="mouse")}
    game = type(library.find(id))(replace(files, figures=figures))
    numbers = Numbers(game.sheet.printed | game.sheet.practice)
    state, begin = game.start(next(iter(game.variants())), {}, 1)
    state, _ = step(game, state, [begin], numbers)
    choices = {spoken(choice.label): choice for choice in game.view(state, [], numbers).choices}
    codes = [choice.code for choice in choices.values()]
    assert sum(clash(one, other) for one in codes for other in codes) == len(codes)
    assert choices["Nez"].code == "AA"
    assert step(game, state, [choices["Meeps"].answer], numbers)[0].mice[-1] == "meeps"


def test_a_mouse_has_one_code_whoever_the_chapter_requires(hand):
    assert Handset(None, "mice/example").choices.items() <= hand.choices.items()


def test_nobody_has_explored_into_the_first_room(hand):
    assert not hand.choose(*SIX, 6).orders


def test_explain_is_marked_as_practice_only_where_it_tells_a_practice_rule(hand):
    go.any_chapter(hand, "Spider").choose("Next turn")
    assert "Practice numbers" not in hand.menu("Explain").text
    hand.navigator.do(hand.navigator.close)
    assert "Practice numbers" in go.capture(hand, "Nez").menu("Explain").text


def test_with_no_file_a_surge_speaks_of_the_room_also_where_minions_are_counted(hand):
    go.surge(go.any_chapter(hand, "Roaches", "How many", 2))
    assert "Place the room's surge minions. Do any come" in hand.text
