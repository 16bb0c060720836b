"""Fights alone and together. The sums follow the reference manual."""

import pytest

from engine.andor.fight import rolling, rules
from tests.engine.andor.tale import day, markers


def skral(**more):
    return day({16: "skral"}, **more).choose("Skral")


def test_fighters_add_up_and_the_creature_counts_equal_dice():
    hand = skral(Warrior=(3, 9), Dwarf=(4, 7)).choose("Fight", 5, 4, 4, 4)  # 3+5 and 4+4, against 6+4+4
    assert "16 against 14." in hand.text and hand.state.fight.willpower == 4
    assert (markers(hand, "Warrior"), markers(hand, "Dwarf")) == ((3, 9, 1), (4, 7, 1))


def test_each_loses_the_whole_difference_and_the_defeated_one_is_out():
    hand = skral(Warrior=(2, 9), Dwarf=(2, 4)).choose("Fight", 2, 1, 6, 1)  # 7 against 12
    assert (markers(hand, "Warrior"), markers(hand, "Dwarf")) == ((2, 4, 1), (1, 3, 1))
    assert hand.orders == "Warrior Willpower 9→4. Dwarf is defeated: strength 1 Willpower 3."
    assert hand.state.fight.fighters == ["warrior"] and "With Dwarf" not in hand.labels


def test_undo_puts_every_marker_back():
    hand = skral(Warrior=(2, 9), Dwarf=(2, 4)).choose("Fight", 2, 1, 6, 1).undo()
    assert hand.orders == "Dwarf back to strength 2. Dwarf back to Willpower 4. Warrior back to Willpower 9."


def test_a_creature_that_is_left_alive_recovers():
    hand = skral().choose("Fight", 6, 6, 5, 6, "Break off")  # 16 against 12
    assert "recovers" in hand.said and hand.choose("Skral").state.fight.willpower == 6


def test_overtime_costs_two_and_never_the_last_willpower():
    hand = skral(Warrior=(3, 9, 7), Dwarf=(3, 2, 7))
    assert hand.state.fight.fighters == ["warrior"]
    assert markers(hand.choose("Fight", 6, 3, 1), "Warrior") == (3, 7, 8)
    assert "Fight on, in overtime" in hand.labels


def test_the_fight_ends_with_the_day():
    hand = skral(Warrior=(3, 9, 9), Dwarf=(3, 7)).choose("Without Dwarf", "Fight", 6, 3, 1)
    assert hand.state.phase == "day" and "Warrior 3+6. Skral: 6 strength + 3 die." in hand.said


def test_the_hours_of_all_fighters_are_one_step():
    hand = skral()
    before = hand.open_game.step
    hand.choose("Hours", 3, 5)
    assert (markers(hand, "Warrior")[2], markers(hand, "Dwarf")[2], hand.open_game.step) == (3, 5, before + 1)


def test_the_chance_of_a_single_round():
    """With one hour left the wizard's 4, 5 or 6, plus 6, must beat the gor's 2 and dice by 4.

    Two red dice count at most 4, 5 and 6 in 14, 22 and 33 of their 36 cases: (14 + 22 + 33) / 108.
    """
    hand = day({16: "gor"}, Wizard=(6, 9, 9), Dwarf=(1, 1, 10)).choose("Gor")
    assert "Win: 0%, with overtime: 63.9%" in hand.text


@pytest.mark.parametrize(
    ("hero", "gear", "dice", "points"),
    [
        ("Warrior", {}, [4, 4, 5], 5),
        ("Warrior", {"helm": True}, [4, 4, 5], 8),
        ("Warrior", {"runes": True}, [10], 10),
        ("Wizard", {}, [2], 5),
        ("Wizard", {}, [4], 4),
        ("Wizard", {"runes": True}, [6], 6),
        ("Archer", {}, [4, 5], 5),
        ("Archer", {}, [4, 4, 4], 4),
        ("Archer", {"helm": True}, [3, 3, 3, 1], 1),
    ],
)
def test_what_the_devices_dice_count(hero, gear, dice, points):
    hand = skral(**{hero: (1, 7)}, gear={hero: gear})
    play = hand.game.play(hand.state, hand.open_game.numbers)
    rules.begin_round(play)
    for die in dice:
        assert not rolling.heroes_have_rolled(play)
        rolling.lay_ours(play, die)
    assert play.state.fight.rolls[0].points == points


def test_a_bow_takes_the_place_of_the_helm():
    hand = skral(gear={"Warrior": {"helm": True, "bow": True}})
    assert "3 dice, equals add up" in hand.text and "last of 3 dice" in hand.choose("Warrior shoots").text


def test_brew_and_herb_come_before_the_creatures_roll():
    hand = skral(Dwarf=(2, 7), gear={"Dwarf": {"brew": 2, "herbs": [3]}}).choose("Fight", 5)
    hand.choose("Dwarf, brew +5", "Dwarf, herb +3", 3, 4)
    dwarf = hand.state.party.hero("dwarf")
    assert "15 against 10." in hand.text and (dwarf.brew, dwarf.herbs) == (1, [])


def test_a_shield_spares_only_its_bearer():
    hand = skral(gear={"Dwarf": {"shield": 2}}).choose("Fight", 1, 1, 4, 1, "Shield: Dwarf")  # 6 against 10
    assert (markers(hand, "Warrior")[1], markers(hand, "Dwarf")[1], hand.state.party.hero("dwarf").shield) == (3, 7, 1)


def test_a_wounded_wardrak_has_one_black_die():
    hand = day({16: "wardrak"}, Warrior=(9, 7), Dwarf=(9, 7)).choose("Wardrak", "Fight", 3, 3, 6, 6)  # 24 against 22
    assert hand.state.fight.willpower == 5
    assert "1 black die" in hand.choose("Fight on", 3, 3).text and hand.labels == ["6", "8", "10", "12"]


def test_the_reward_is_shared_as_willpower_and_gold():
    hand = skral(Warrior=(9, 19), Dwarf=(9, 7)).choose("Fight", 6, 6, 1, 2, "Willpower for Warrior")
    assert len(hand.labels) == 1, "the track ends at 20"
    hand.play().choose("Willpower for Dwarf", "Willpower +2", "1 gold")
    assert (markers(hand, "Warrior")[1], markers(hand, "Dwarf")[1]) == (20, 9)
    assert (hand.state.creatures, hand.state.narrator) == ({}, "B")
    assert "Dwarf: Willpower +2" in hand.menu("History").text


def test_a_correction_in_mid_round_counts_and_other_dice_are_rolled_again():
    hand = skral().choose("Fight", 5, 4).correct("Hero boards", "Warrior", "Strength", 6)
    assert hand.state.phase == "creature_rolls" and hand.state.fight.our_total == 6 + 5 + 2 + 4
    assert "Dwarf: roll the black die" in hand.correct("Hero boards", "Dwarf", "Rune stones").text


def test_an_ally_and_a_stronger_creature():
    hand = skral().choose("Change values", "Extra", 4, "Change values", "Its strength", "1–10", 9)
    assert "18 against 14." in hand.choose("Fight", 5, 5, 5, 1).text
