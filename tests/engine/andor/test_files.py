"""Legends from a file: the example, each word of the vocabulary, and what the check refuses."""

import random
from itertools import cycle, islice

import pytest

from firmware.errors import UserError
from firmware.play import library
from tests.engine.andor.census import census
from tests.engine.andor.tale import day, markers, seated
from tests.english import spoken
from tests.handset import Handset
from tests.random_play import positions

HEAD = 'game = "andor"\nscenario = "Trial"\n'
WIN = (
    '[moments.win]\nwhen = "told"\noffer = "Done"\nend = "good"\n[endings.good]\nresult = "won"\ntext = "Well done."\n'
)


def legend(body, **values):
    return day(scenario=f"{HEAD}{body}\n{WIN}", **values)


def beat(hand, *creatures):
    for creature in creatures:
        hand.choose(creature, "Beaten at the table").press("C")
    return hand


def test_the_example_is_ours_and_plays_to_a_win_with_the_devices_dice():
    hand = Handset(None, "andor/example", seed=1)
    assert "By Inkeeper" in hand.text
    seated(hand, "Warrior", "Archer")
    for creature in ("Gor 16", "Gor 19", "Toll Keeper"):
        hand.choose(creature)
        while "Fight" in hand.labels[0]:
            hand.press("A")
        hand.choose("2 gold" if "Gor" in creature else "4 gold")
        hand.choose("Warrior", "strength +1", "Archer", "strength +1")
    assert hand.state.beaten == {"gor": 2, "keeper": 1} and "Carry the chest" in hand.text
    assert hand.choose("The chest is home").open_game.result == "won"
    assert "the carts roll again" in spoken(hand.open_game.view().blocks[1].text)


@pytest.mark.parametrize(("heroes", "ending"), [(["Warrior", "Archer", "Dwarf"], "castle"), (["Dwarf"], "time")])
def test_the_example_plays_to_each_loss(heroes, ending):
    hand = seated(Handset(None, "andor/example"), *heroes)
    if len(heroes) == 1:
        hand.choose(6)
    while not hand.open_game.result:
        warned = "Sunrise (loses)" in hand.labels
        hand.choose("Sunrise")
    assert (hand.open_game.result, hand.state.ending, warned) == ("lost", ending, True)


def test_the_example_survives_any_answers_and_corrections():
    for seed in range(4):
        for game, state, _, _ in positions("andor/example", random.Random(seed), steps=80, meddling=0.3):
            census(game, state)


def test_a_letter_places_on_fixed_and_rolled_spaces():
    hand = legend("""
        [moments.b]
        when = "letter"
        letter = "B"
        place = { gor = [21, 21] }
        roll-from = { skral = 50 }
        roll = "troll"
    """)
    assert hand.choose("Sunrise", 4, 2, 1).state.creatures == {21: "gor", 4: "gor", 54: "skral"}
    assert hand.state.invaders == ["troll"]


def test_a_legends_own_creature_scales_stands_still_and_blocks_the_way():
    hand = legend("""
        [creatures.Chief]
        like = "wardrak"
        strength = [10, 20, 30, 40]
        stands-still = true
        [creatures.gor]
        reward = 3
        [moments.a]
        when = "letter"
        letter = "A"
        place = { chief = 16, gor = 36 }
    """).choose("Sunrise")
    assert hand.state.creatures == {16: "Chief", 13: "gor"}
    assert "Chief Willpower 7: strength 20 + 2 black dice" in hand.choose("Chief").text
    assert "3 gold" in hand.choose("Do not fight", "Gor", "Beaten").labels


def test_two_tasks_in_any_order_then_the_win():
    body = """
        [moments.gors]
        when = "beaten"
        creature = "gor"
        count = 2
        [moments.herb]
        when = "told"
        offer = "Herb delivered"
        [moments.both]
        when = "then"
        after = ["gors", "herb"]
        end = "good"
    """
    gors = {16: "gor", 20: "gor", 30: "skral"}
    hand = beat(legend(body, creatures=gors).choose("Herb"), "Gor", "Skral")
    assert "Gor beaten: 1 of 2" in hand.text and beat(hand, "Gor").open_game.result == "won"
    hand = beat(legend(body, creatures=gors, narrator="L"), "Gor", "Gor")
    assert "Was the goal met?" in hand.text and hand.choose("Herb").open_game.result == "won"


def test_a_count_that_was_reached_early_is_not_lost():
    hand = legend(
        """
        [moments.c]
        when = "letter"
        letter = "C"
        goal = "Beat a creature."
        [moments.hunt]
        when = "beaten"
        after = "c"
        end = "good"
    """,
        creatures={16: "gor", 60: "gor"},
    )
    assert not beat(hand, "Gor 16").choose("Sunrise").open_game.result
    assert beat(hand, "Gor").open_game.result == "won"


def test_gains_and_losses_at_each_sunrise_and_no_event_cards():
    body = (
        'events = false\nshields = 1\n[moments.cold]\nwhen = "sunrise"\nevery-time = true\nwillpower = -4\nshields = 1'
    )
    hand = legend(body).choose("Sunrise", "Sunrise")
    assert (markers(hand, "Dwarf"), hand.state.shields) == ((1, 3, 0), 3) and "event" not in hand.orders


def test_a_creature_in_the_castle_can_end_it_and_holding_out_can_win_it():
    body = """
        last-letter = "C"
        [moments.breach]
        when = "castle"
        creature = "gor"
        end = "sacked"
        [endings.sacked]
        result = "lost"
        text = "Sacked."
        [endings.time]
        result = "won"
        text = "Relief has come."
    """
    assert legend(body, creatures={1: "gor"}).choose("Sunrise (loses)").state.ending == "sacked"
    assert legend(body, creatures={1: "skral"}).choose("Sunrise", "Sunrise").open_game.result == "won"


HERB = '[moments.herb]\nwhen = "told"\noffer = "The herb is home"\n'
CURE = '[moments.cure]\nwhen = "then"\nafter = "{}"\nend = "good"\n'
BREW = '[moments.brew]\nafter = "herb"\n'


@pytest.mark.parametrize(
    "body",
    [
        CURE.format("herb"),
        BREW + 'when = "then"\n' + CURE.format("brew"),
        BREW + 'when = "letter"\nletter = "N"\nend = "good"',
        BREW + 'when = "letter"\nletter = "N"\nevery-time = true\n' + CURE.format("brew"),
    ],
    ids=["next", "two steps on", "on the last letter", "after the last letter's card"],
)
@pytest.mark.parametrize(("answer", "result"), [("The herb is home", "won"), ("Too late", "lost")])
def test_a_task_that_would_have_won_is_asked_for_on_the_last_letter(body, answer, result):
    assert legend(HERB + body, narrator="M").choose("Sunrise", answer).open_game.result == result


def test_a_task_for_an_earlier_letter_is_not_asked_for():
    hand = legend(HERB + BREW + 'when = "letter"\nletter = "L"\nend = "good"', narrator="M")
    assert hand.choose("Sunrise").labels == ["Done", "Too late (loses)"]


def test_a_missed_moment_can_be_made_up_and_a_wrong_one_forgotten():
    hand = day(start="andor/example").correct("Moments", "trail")
    assert hand.state.creatures[39] == "keeper" and "Beat the Toll Keeper" in hand.text
    assert "Beat two gors" in hand.correct("Moments", "trail").text


def test_a_german_file():
    hand = legend('"Stärke" = 2\n[moments.b]\nwenn = "Buchstabe"\nBuchstabe = "b"\nstelle = { Trolle = [40] }')
    assert hand.choose("Sunrise").state.creatures == {40: "troll"}


@pytest.mark.parametrize(
    ("body", "fault"),
    [
        ('[moments.a]\nwhen = "start"\nplace = { gor = [73] }', "line 5: .*73"),
        ('[moments.a]\nwhen = "start"\nroll = ["gorr"]', "line 5: .*gorr"),
        ('[moments.a]\nwhen = "sunrise"\nletter = "C"', "line 5: .*only with when = letter"),
        ('[moments.a]\nwhen = "letter"', "line 4: .*add letter"),
        ('last-letter = "D"\n[moments.a]\nwhen = "letter"\nletter = "E"', "line 6: .*ends on D"),
        ('last-letter = "A"', "line 3: .*later letter"),
        ('[moments.a]\nwhen = "then"\nafter = "win"\nevery-time = true', "line 6: .*for ever"),
        ('[moments.a]\nwhen = "beaten"\ncreature = "troll"', "line 5: .*no moment places a troll"),
        ('[moments.a]\nwhen = "beaten"\ncreature = "troll"\nroll = "troll"', "line 4: .*never"),
        (
            '[moments.a]\nwhen = "beaten"\ncreature = "troll"\ncount = 2\n[moments.b]\nwhen = "start"\nroll = "troll"',
            "line 4: .*never",
        ),
        (
            '[moments.a]\nwhen = "letter"\nletter = "C"\nafter = "b"\n[moments.b]\nwhen = "letter"\nletter = "D"',
            "line 4: .*never",
        ),
        (
            '[moments.a]\nwhen = "letter"\nletter = "C"\nafter = "b"\n[moments.b]\nwhen = "letter"\nletter = "C"',
            "line 4: .*never",
        ),
        ('[moments.a]\nwhen = "start"\nafter = "b"\n[moments.b]\nwhen = "start"', "line 5: .*waits for b"),
        ('[moments.b]\nwhen = "sunrise"\n[moments.a]\nwhen = "start"\nafter = "b"', "line 7: .*waits for b"),
        ('[moments.a]\nwhen = "beaten"\ncount = 14', "line 5: .*13"),
        ("[creatures.chief]\nstrength = 9", "line 3: .*add like"),
        ('[creatures.chief]\nlike = "gor"\nstrength = [9, 12]', "line 5: .*4"),
    ],
)
def test_the_check_names_the_line(body, fault):
    with pytest.raises(UserError) as refused:
        library.from_scenario(f"{HEAD}{body}\n{WIN}")
    assert refused.match(fault)


@pytest.mark.parametrize("when", ['when = "start"', 'when = "letter"\nletter = "B"'])
def test_a_moment_may_wait_for_one_above_it_of_the_same_event(when):
    hand = legend(f'[moments.a]\n{when}\n[moments.b]\n{when}\nafter = "a"')
    assert hand.choose("Sunrise").state.story.happened == ["a", "b"]


def test_a_legend_must_have_a_good_ending():
    with pytest.raises(UserError, match="cannot be won"):
        library.from_scenario(HEAD)


@pytest.mark.parametrize(("plain", "own"), [(16, 0), (11, 1), (4, 2), (13, 2), (40, 8)])
def test_a_crowded_board_is_packed_up_on_one_page_of_the_smallest_panel(plain, own):
    body = "".join(f'[creatures."Warden of the Moor {n}"]\nlike = "gor"\n' for n in range(own))
    kinds = [*islice(cycle(["gor", "skral", "wardrak", "troll"][: 2 if own else 4]), plain)]
    kinds += [f"Warden of the Moor {n}" for n in range(own)]
    heroes = dict.fromkeys(("Warrior", "Archer", "Dwarf", "Wizard"), (14, 20))
    hand = legend(body, creatures=dict(enumerate(kinds, 20)), size=(250, 122), **heroes).menu("Pack up")
    assert len(hand.screen.pages) == 1 and "Wizard" in hand.text
