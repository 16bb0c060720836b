"""The Heroes' Willpower and strength on the device."""

import icepool

from engine.box.numbers import Numbers
from engine.games.schwarze_kogge.rules import cog
from tests.engine.schwarze_kogge.position import boards, voyage, with_fame, with_heroes
from tests.handset import Handset

ROLL = 3, 3, 3, 5, 6  # counts 9
CREW = "Callem", "Orril", "Krumm"


def pair(*crew, **values):
    return with_heroes(voyage(*crew, **values), warrior=(6, 12), dwarf=(3, 5))


def hours(game):
    return [game.state.party.value(id, "hour") for id in game.state.party.ids]


def test_three_heroes_start_with_the_values_of_cards_o2_and_o4(tmp_path):
    hand = Handset(tmp_path, "schwarze-kogge", **{"by-hand:hero": "on", "ledger:heroes": "on"})
    hand.choose("3 players", "Continue", 4, 1, 6, "Continue", "Continue", "Begin", "Archer", "Kirr")
    assert "Wizard" not in hand.labels, "Kirr has his pieces"
    hand.choose("Warrior", "Kirr")
    assert boards(hand.restarted()) == {"archer": (2, 11), "kirr": (3, 8), "warrior": (2, 13)}


def test_taken_over_in_mid_game_their_values_are_asked_and_handed_back_they_are_told():
    game = with_fame(voyage(narrator="R")).choose("Fight a creature", "Keep them", "Dwarf", 5, 9, "Archer", 3, 16)
    assert boards(game) == {"dwarf": (5, 9), "archer": (3, 16)} and game.state.phase == "day"
    game.choose("Fight a creature", "Gor", 1).menu("Who keeps what", "Willpower")
    assert "Dwarf strength 5 Willpower 9, Archer strength 3 Willpower 16" in game.said and game.state.phase == "day"


def test_the_party_follows_the_number_of_players_and_a_wrong_hero_is_replaced():
    game = pair().correct("Players", 3, "Archer", 2, 7).correct("Players", 2, "Warrior")
    assert list(boards(game)) == ["dwarf", "archer"]
    assert boards(game.correct("Heroes", "Replace Dwarf", "Stinner", 3, 5))["stinner"] == (3, 5)


def test_krumms_four_willpower_are_shared_out_as_the_group_likes():
    game = pair(*CREW).choose("Sunrise", "Dwarf Willpower −1", "Warrior Willpower −3")
    assert boards(game) == {"warrior": (6, 9), "dwarf": (3, 4)} and game.state.phase == "day"
    assert boards(pair(*CREW).choose("Sunrise", "Evenly")) == {"warrior": (6, 10), "dwarf": (3, 3)}


def test_meres_takes_nobodys_last_strength():
    game = with_heroes(voyage("Pero", "Roa", "Meres"), warrior=(1, 7), dwarf=(2, 7)).choose("Narrator +1")
    assert boards(game) == {"warrior": (1, 7), "dwarf": (1, 7)} and game.state.phase == "day"
    assert "no more to lose" in game.choose("Narrator +1").said


def test_the_winter_die_costs_all_but_warms_at_a_flame_and_the_stormshield_spares_the_loss():
    def winter():
        return pair("Pero", narrator="P").choose("Sunrise", 4)

    assert boards(winter().choose("All")) == {"warrior": (6, 8), "dwarf": (3, 1)}
    assert boards(winter().choose("Dwarf", "The others")) == {"warrior": (6, 8), "dwarf": (3, 9)}
    assert boards(winter().choose("Dwarf", "Use the Stormshield")) == {"warrior": (6, 12), "dwarf": (3, 9)}
    assert boards(pair(stolen=["Stormshield"]).choose("Aids", "Winter die", 2)) == {"warrior": (6, 10), "dwarf": (3, 3)}


def test_what_is_still_owed_goes_to_the_table_with_the_boards():
    game = pair(*CREW, narrator="P").choose("Sunrise", "Dwarf Willpower −1").menu("Who keeps what", "Willpower")
    assert "The group loses 3 Willpower in all. Roll the Winter die" in game.said


def test_a_lost_round_costs_each_fighter_the_difference_and_a_defeated_one_leaves():
    game = pair(*CREW).choose("Attack", "Fight", "Bow", *ROLL, "28:")
    assert boards(game) == {"warrior": (6, 7), "dwarf": (2, 3)} and game.state.fighters == ["warrior"]
    assert "Dwarf back to Willpower 5" in game.undo().orders
    assert game.choose("13 or less").state.phase == "day" and boards(game)["warrior"] == (5, 3)


def test_only_the_fighters_pay_orrils_hours_and_their_overtime_until_the_sun_rises():
    game = pair(*CREW).choose("Attack", "Without Dwarf", "Hours", 7, "Fight", "Bow", *ROLL, "33: a tie")
    assert hours(game) == [9, 0] and boards(game) == {"warrior": (6, 8), "dwarf": (3, 5)}
    assert "Warrior cannot fight again today" in game.said and game.state.phase == "day"
    assert hours(game.choose("Sunrise")) == [0, 0]


def test_fighters_who_come_to_the_same_hour_share_an_order():
    game = pair(*CREW).choose("Attack", "Fight", "Bow")
    assert "Warrior, Dwarf to hour 2." in game.text
    assert "Dwarf back to hour 0." in game.undo().text


def test_kentars_herb_is_paid_before_the_total_and_a_corrected_card_gives_all_back():
    game = pair("Kentar", "Orril", "Krumm").choose("Attack", "Hours", 6, 0, "Fight", "Bow", 3, *ROLL)
    assert "Who loses 3 strength?" in game.text and boards(game)["warrior"] == (6, 10)
    game.choose("Warrior strength −1").correct("Stern", "It is Callem")
    assert "Who gains 1 strength?" in game.text
    game.choose("Warrior").correct("Hull", "It is Thogger")
    assert boards(game) == {"warrior": (6, 12), "dwarf": (3, 5)} and hours(game) == [7, 1]
    assert game.labels[0] == "34 or more"


def test_the_fighters_chance_against_the_cog_agrees_with_icepool():
    game = with_heroes(voyage("Kentar", "Orril", "Krumm"), warrior=(9, 14), kirr=(7, 10))
    game.choose("Attack", "Hours", 6, 0)
    # Hour 8 takes the warrior to Willpower 12 and so to 3 dice. On hour 2, Kirr is 2 from Koraph.
    ours = 9 + icepool.d6.highest(3) + 7 + 2 + icepool.d6.highest(2)
    theirs = 18 + icepool.d6.pool(5).expand().map(lambda dice: max(die * dice.count(die) for die in dice), star=False)
    assert cog.fighters_chance(game.game.play(game.state, Numbers(game.known))) == (ours > theirs).probability(True)


def test_the_fullest_screens_fit_one_page():
    game = with_fame(voyage("Kentar", "Roa", "Krumm", narrator="R", by_hand=[]))
    with_heroes(game, warrior=(12, 14), archer=(10, 10), stinner=(11, 17), other=(10, 20))
    for label in "Sunrise", "Evenly", "Attack", "Fight", "Stern", "Evenly":
        assert len(game.choose(label).screen.pages) == 1
