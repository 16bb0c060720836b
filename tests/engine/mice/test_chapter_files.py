"""Chapters from files: the example, each word of the vocabulary, and what is refused."""

import random
from pathlib import Path

import pytest

import content
from engine.box.numbers import Numbers
from engine.core.step import step
from firmware.errors import UserError
from firmware.play import library
from tests.display.inspection import inspect
from tests.engine.mice import driving as go
from tests.engine.mice.census import census
from tests.engine.mice.wandering import ONWARD
from tests.english import laid_out, spoken
from tests.handset import Handset
from tests.random_play import leaf

EXAMPLE = content.example("mice")
EVERY_FIELD = Path(__file__).with_name("every_field.toml").read_text("utf-8")
SMALLEST = (250, 122)


@pytest.fixture
def example():
    return Handset(None, "mice/example")


def in_the_yard():
    return Handset(None, scenario=EVERY_FIELD).choose("Tilda", "Filch", "Collin")


def at_the_well():
    return go.encounter(go.explore(go.defeat(in_the_yard(), "Last Wasp"), "W…"))


def with_the_key():
    return go.turn_of(at_the_well(), "Nez").choose("Other…", "Found: Key")


def test_the_example_is_marked_as_ours_and_plays_to_a_win(example):
    assert "by Inkeeper (our own example)" in example.text
    assert example.choose("Nez").state.room == "scullery"
    go.explore(go.encounter(example), "Pantry")
    assert example.orders == "Place 3 Roaches."
    go.defeat(example, "Last Roach").choose("Explore")
    assert example.labels == ["Scullery (again)"], "the Belfry is shut"
    go.turn_of(example.press("D"), "Tilda").choose("Other…", "Found")
    assert example.state.end == 6
    assert go.explore(example, "Belfry").orders == "Place Bell Warden and 2 Rat warriors."
    assert not go.offers(go.turn_of(example, "Tilda"), "The bell")
    go.defeat(example, "Bell Warden").choose("The bell is rung")
    assert (example.open_game.result, "The castle wakes!" in example.text) == ("won", True)


def test_the_example_is_lost_by_time_and_sounds_its_alarm_on_the_way(example):
    go.surge(go.in_the_pantry(example))
    assert example.orders == "Special surge: place Spider."
    assert go.surge(example).orders == "Place 2 Rat warriors."
    assert "Time has run out." in go.surge(go.surge(example)).text


def test_the_example_is_lost_by_its_own_ending_with_a_warning_and_correct_reopens_it(example):
    go.capture(go.in_the_belfry(example), "Tilda captured (loses)")
    assert (example.open_game.result, "Only Tilda knew the peal." in example.text) == ("lost", True)
    assert example.correct("Captured", "Tilda was never").open_game.result is None
    assert example.correct("Captured", "Tilda is captured").open_game.result == "lost"


def test_the_oakguard_fill_one_place_of_a_files_party(example):
    state = example.choose("3 Oakguard").state
    assert (state.phase, state.party, state.figures) == ("encounter", ["tilda", "oakguard"], 4)


def test_a_fixed_party_is_not_asked_for_and_the_layout_is_still_shown():
    hand = Handset(None, scenario=EXAMPLE.replace('["tilda"]', '["tilda", "nez"]'))
    assert "The party: Tilda, Nez. Lay out Scullery, Pantry, Belfry." in hand.whole_text
    assert "Lay out" not in go.encounter(hand).whole_text


def test_a_corrected_find_brings_and_takes_back_what_its_moment_gave(example):
    before = go.in_the_pantry(example).state
    assert example.correct("Rooms", "Pantry", "Bell rope found").state.end == 6
    assert example.correct("Rooms", "Pantry", "Bell rope not found").state == before


def test_a_chapters_own_minion_counts_as_defeated_when_correct_takes_it_off(example):
    go.in_the_belfry(example).correct("Initiative", "Bell Warden", "Is not on")
    assert go.offers(go.turn_of(example, "Tilda"), "The bell")
    assert not go.offers(example.correct("Add minions", "Bell Warden"), "The bell")


def test_the_start_a_defeat_and_a_round_set_their_moments_off():
    hand = in_the_yard()
    assert ("Dawn breaks." in hand.text, hand.state.wheel, "cart" in hand.state.track) == (True, 2, True)
    assert "Take Runaway cart off the board." in go.defeat(hand, "Last Wasp").orders
    assert "Put Runaway cart back on the board." in hand.undo().orders
    assert "a difficult one" in go.explore(go.defeat(hand, "Last Wasp"), "W…").text
    wheel = go.encounter(hand, "Snake").state.wheel
    for _ in hand.state.track:
        hand.choose("Next turn")
    assert hand.state.wheel == wheel + 1


def test_a_find_brings_allies_and_an_ambush_that_waited_for_it():
    hand = with_the_key()
    assert (hand.state.allies, hand.state.end, hand.state.track[-2:]) == (2, 10, ["mole", "rat"])
    assert "Stand 2 Mole" in hand.orders
    assert go.capture(hand, "Mole", "Mole").state.page == 3
    assert go.capture(hand, "Nez").state.page == 5
    assert "Place Centipede." in hand.orders


def test_a_surge_brings_its_moment_once_and_each_of_the_rooms_minions():
    hand = go.surge(at_the_well())
    assert "Snuff a candle." in hand.orders
    assert hand.state.track[-2:] == ["wasp", "spider"]
    assert "Snuff" not in go.surge(hand).orders


def test_a_defeat_can_win_while_other_minions_stand():
    hand = go.encounter(go.explore(go.defeat(with_the_key(), "Last Rat"), "Nest"), "Snake")
    assert go.defeat(hand, "Queen").open_game.result == "won"


@pytest.mark.parametrize("text", [EXAMPLE, EVERY_FIELD], ids=["example", "every field"])
def test_random_play_stays_whole_and_fits_the_smallest_panel(text, seeds=3):
    game = library.from_scenario(text)
    numbers = Numbers(game.sheet.printed | game.sheet.practice)
    for seed in range(seeds):
        rng = random.Random(seed)
        state, answer = game.start("chapter", {}, seed)
        state.ledgers = [ledger.name for ledger in game.ledgers(state) if seed % 3]
        state.by_hand = ["dice"] * (seed % 2)
        for n in range(100):
            if answer:
                state, notes = step(game, state, [answer], numbers)
            view = game.view(state, notes, numbers)
            census(game, state)
            game.take_back(notes, state)
            leaf(game.explain(state, notes, numbers).choices, rng)
            if n % 10 == 0 and not game.result(state):
                inspect(laid_out(view, SMALLEST))
                assert len(laid_out(game.packed_up(state), SMALLEST).pages) == 1
            onward = [choice for choice in view.choices if ONWARD.search(spoken(choice.label))]
            if game.result(state) or rng.random() < 0.1:
                answer = leaf(game.corrections(state, numbers).choices, rng)
            else:
                answer = leaf(onward if onward and rng.random() < 0.5 else view.choices, rng)


@pytest.mark.parametrize(
    ("right", "wrong", "fault"),
    [
        ("minions = { roach = 3 }", "minions = { raoch = 3 }", "roach"),
        ("minions = { roach = 3 }", "minions = { nez = 3 }", "nez is no minion"),
        ('with = ["tilda"]', 'with = ["rat"]', "rat is no mouse"),
        ('with = ["tilda"]', 'with = ["tilda", "tilda"]', "named twice"),
        ('with = ["tilda"]', 'with = ["tilda", "nez", "lily"]', "more than the party's 2 mice"),
        ('like = "elite"', 'like = "warden"', "no values of its own"),
        ('from = ["scullery"]', 'from = ["belfry"]', "can never get here"),
        ('after = ["rope-found"] # shut until then', 'after = ["warden-falls"]', "can never get here"),
        ('room = "pantry"', 'room = "belfry"', "has a special search"),
        ('figure = "warden"', 'figure = "nez"', "nez is no minion"),
        ('name = "Pantry"', f'name = "{"Pantry" * 5}"', "limit of 24"),
        ("achievement = true", "page = 1", "write pages"),
        ("achievement = true", "every-time = true", "only once"),
    ],
)
def test_a_fault_is_named_with_its_line(right, wrong, fault):
    line = EXAMPLE.splitlines().index(right) + 1
    with pytest.raises(UserError) as refusal:
        library.from_scenario(EXAMPLE.replace(right, wrong))
    assert fault in spoken(refusal.value.message)
    assert spoken(refusal.value.message).startswith(f"line {line}:")


@pytest.mark.parametrize(
    ("right", "wrong", "fault"),
    [
        ('result = "won"', 'result = "lost"', "cannot be won"),
        ("warden = 1, ", "", "never comes about"),
        ("page = 3", "page = 6", "never comes about"),
        ("mice = 2", 'mice = 2\nwithout = ["tilda"]', "named twice"),
        ('when = "page"\npage = 3', 'when = "surge"\nevery-time = true\ncheese = 6', "without end"),
    ],
)
def test_what_cannot_be_played_out_is_refused(right, wrong, fault):
    with pytest.raises(UserError) as refusal:
        library.from_scenario(EXAMPLE.replace(right, wrong))
    assert fault in spoken(refusal.value.message)


@pytest.mark.parametrize("typed", ["Schergen = { Schabe = 3 }", 'Minions = { "Roaches" = 3 }'])
def test_a_minion_may_be_named_as_on_its_card_or_in_german(typed):
    game = library.from_scenario(EXAMPLE.replace("minions = { roach = 3 }", typed))
    assert game.content.chapter.rooms["pantry"].minions == {"roach": 3}


def test_portents_own_file_passes_as_an_owners():
    text = (content.ROOT / "mice-portents" / "scenario.toml").read_text("utf-8")
    hand = go.on_the_tree(Handset(None, scenario=f'game = "mice"\n{text}'))
    assert go.defeat(hand, "Last Rat", "Last Elite").open_game.result == "won"


def carts_turn_at_the_bottom(effects):
    """Nothing but the cart is in the yard, and a moment takes it away."""
    text = EVERY_FIELD.replace("{ cart = 1, wasp = 2 }", "{ cart = 1 }")
    text = text.replace('pages = -1, remove = ["wasp"]', f'remove = ["cart"], {effects}')
    hand = Handset(None, scenario=text).choose("Tilda", "Filch", "Collin")
    hand.correct("Initiative", "Runaway cart", "Lies in place 6")
    return go.turn_of(hand, "Runaway cart")


def test_a_round_ends_when_a_moment_removes_the_last_card_in_its_own_turn():
    hand = carts_turn_at_the_bottom('say = "Gone."')
    wheel = hand.state.wheel
    go.tell(hand, "We rest")
    assert (hand.state.wheel, hand.state.place) == (wheel + 1, 0)
    assert "A round ends" in hand.said
    assert hand.choose("Next turn").state.wheel == wheel + 1


def test_minions_that_take_the_last_cards_place_act_before_the_round_ends():
    hand = go.tell(carts_turn_at_the_bottom("place = { spider = 1 }"), "We rest")
    assert hand.title == "Spider"
    assert hand.choose("Next turn").state.place == 0
