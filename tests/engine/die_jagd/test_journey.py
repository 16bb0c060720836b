"""The device keeps Orfen's board. Distances are counted on the board's map, and the rest is from the cards."""

import random
import re

import pytest

from engine.box.numbers import Numbers
from engine.core.answers import Edit
from engine.core.step import step
from tests.engine.andor.slow_panel import refreshes
from tests.engine.die_jagd.census import census
from tests.engine.die_jagd.position import GUESTS, followed, hunt
from tests.english import spoken
from tests.handset import Handset
from tests.random_play import leaf

KEPT = {"ledger:orfen": "on"}
TAX, HERB, RAIN, KEN_DORR = 1, 3, 5, 6


def walk(game, space):
    return game.choose("Walk", f"{space // 10 * 10}–", f"To {space}")


def gold(game):
    return game.state.journey.gold.value


def switch(game):
    return game.menu("Who keeps what", "Orfen")


def test_the_deal_is_the_same_whoever_keeps_his_board():
    kept, plain = Handset(None, "die-jagd", seed=5, **KEPT).state, Handset(None, "die-jagd", seed=5).state
    assert (kept.scattered, kept.chase) == (plain.scattered, plain.chase) and not plain.is_followed
    assert kept.space == kept.scattered[-1] and sorted(kept.journey.lying) == sorted(set(kept.scattered[:-1]))


def test_with_real_dice_it_asks_for_every_position():
    hand = Handset(None, "die-jagd", **KEPT, **{"by-hand:places": "on"})
    hand.choose(1, 2, 2, 5, 6, 6, *[3, 1] * 5, 10)
    assert hand.state.space == 37 and hand.state.journey.lying == {25: ["herb"], 66: ["herb"], 31: ["stone"] * 5}


def test_a_step_is_an_hour_and_passing_through_fog_does_nothing():
    game = walk(followed(9), 36)  # 7, 11, 13, 16 or 17, 36
    assert (game.state.orfen.hour, game.orders, sum(game.state.fog.values())) == (5, "Orfen 9→36.", 14)
    assert game.undo().orders == "Orfen back to 9."


def test_overtime_costs_2_an_hour_and_never_his_last_willpower():
    game = followed(65, willpower=6, gear={"hour": 6}).choose("Walk", "60–69")
    assert "To 68: 3h Willpower −4" in game.labels and not any(label.startswith("To 69") for label in game.labels)
    assert game.choose("To 68").state.orfen.willpower == 2 and "Walk" not in game.labels


def test_a_space_is_typed_as_its_number_in_one_refresh():
    game = followed(30, fast_panel=False)
    assert refreshes(game, "BA AB CAB") == 1 and game.state.space == 28


def test_a_well_is_drunk_on_arriving_and_stays_dry_while_he_stands_there():
    game = followed(30).press("BA", "CBA")
    assert (game.state.space, game.state.orfen.willpower) == (35, 10)
    assert game.choose("Sunrise", GUESTS).state.journey.dry == [35]
    assert walk(walk(game, 30), 35).state.orfen.willpower == 10
    assert walk(game, 30).choose("Sunrise", GUESTS).state.journey.dry == []


def test_a_well_that_would_be_partly_wasted_is_left_to_him():
    game = walk(followed(30, willpower=18), 35)
    assert game.state.orfen.willpower == 18 and game.choose("Items", "Drink").state.orfen.willpower == 20


def test_fog_is_turned_once_and_its_gor_needs_no_question():
    game = walk(followed(39), 42).choose("Gor")
    assert game.state.creatures == {42: "gor"} and "Gor 42" in game.labels
    assert walk(walk(game, 39), 42).state.phase == "day"
    assert gold(walk(game, 44).choose("1 gold")) == 4


def test_a_clue_is_walked_to_read_and_its_gift_carried():
    game = followed(39).choose("Clue 71: 2h", 2, 5, 6, 1)
    assert game.state.creatures == {25: "gor", 61: "troll"} and game.state.journey.bag == ["torch"]
    assert game.state.clues == [17, 57, 72]


def test_a_shield_leaves_no_room_for_the_bow_until_he_swaps():
    game = followed(14, gear={"shield": 1}).choose("Clue 17")
    assert "Lay the bow on 17." in game.orders and "no room" in game.choose(2, 5, 6, 1).text
    game.choose("Items", "Take the bow", "Damaged shield")
    assert (game.state.journey.bag, game.state.orfen.shield) == (["bow"], 0)
    assert game.state.journey.lying == {17: ["worn-shield"]}


def test_two_stones_of_one_colour_give_the_black_die_until_one_is_put_down():
    game = walk(followed(30, lying={33: ["stone"] * 4}), 33).choose("Blue", "Green")
    assert not game.state.orfen.runes and game.choose("Blue").state.orfen.runes
    assert game.state.journey.lying == {33: ["stone"]}, "he has room for three"
    assert game.choose("Items", "Put down", "Green").state.orfen.runes
    assert not game.choose("Items", "Put down", "Blue").state.orfen.runes


def test_a_merchant_sells_at_2_gold():
    game = followed(18, gold=7).choose("Merchant")
    assert [label for label in game.labels if "+" in label] == ["strength +1", "strength +2", "strength +3"]
    game.choose("strength +2", "Merchant", "Buy helm")
    assert (game.state.orfen.strength, game.state.orfen.helm, gold(game)) == (4, True, 1)
    assert "Merchant" not in game.labels and "Merchant" not in followed(19).labels


def test_a_wineskin_gives_two_free_steps_and_a_herb_steps_or_willpower():
    game = followed(65, bag=["wineskin"], gear={"herbs": [3, 4]})
    game.choose("Items", "Wineskin", "Items", "Half wineskin", "Items", "Herb 3: 3 free")
    assert game.choose("Walk", "81–", "To 81").state.orfen.hour == 1  # six steps
    assert game.choose("Items", "Herb 4: Willpower").state.orfen.willpower == 11 and "Items" not in game.labels


def test_the_telescope_shows_the_tiles_beside_him_and_they_stay_what_they_are():
    game = walk(followed(40, bag=["telescope"]), 43).choose("Wineskin")
    assert "on 44" in game.text and "Wineskin" not in game.labels
    walk(game.choose("1 gold"), 42)
    assert game.state.journey.bag == ["telescope", "wineskin"] and game.state.journey.seen == {44: "gold"}


def test_a_fight_counts_the_walk_and_asks_nothing_of_his_board():
    game = followed(51, strength=14, creatures={53: "gor"}, gear={"hour": 2}).choose("Gor 53: 1h")
    assert game.state.space == 51 and "Win from hour 3" in game.text
    game.choose("Walk there and fight", 6, 6, 6, 1, 2, "2 gold")
    assert (game.state.space, game.state.orfen.hour, gold(game)) == (53, 4, 5) and "gold" not in game.orders


def test_the_odds_from_afar_are_those_that_he_has_there():
    afar = followed(38, strength=9, willpower=12, creatures={47: "troll"}, gear={"hour": 5}).choose("Troll 47")
    there = hunt(strength=9, willpower=10, creatures={47: "troll"}, gear={"hour": 8}).choose("Troll 47")
    (chance,) = re.findall(r"Win from hour 8: .*?%", there.text)
    assert chance in afar.text
    assert afar.choose("Walk there: 3h", "1 gold").labels == ["Fight", "Do not fight"] and chance in afar.text


def test_a_creature_out_of_reach_can_still_be_sized_up():
    game = followed(9, creatures={84: "gor"}).choose("Gor 84")
    assert game.labels == ["Do not fight"] and "With the whole day left" in game.text


def test_a_kill_from_afar_warns_by_where_he_would_stand():
    def label(space):
        return followed(38, trolls=2, narrator="K", creatures={space: "troll"}).choose("Troll").labels[0]

    assert "(loses)" in label(28) and "(loses)" not in label(39)  # The king rides 16, 38, 39.


def test_with_the_bow_he_shoots_from_where_he_stands():
    """Case JG-C03."""
    game = followed(17, strength=3, bag=["bow"], grey=(18, 56), creatures={18: "gor"}).choose("Gor 18: bow")
    assert "3 own + 3 wolf + 2 tower = strength 8" in game.whole_text


def test_torch_and_flute_are_offered_only_where_they_work():
    assert not {"Torch", "Flute"} & {*followed(30, bag=["torch", "flute"], creatures={33: "gor"}).labels}
    assert not {"Torch", "Flute"} & {*followed(39, clues=[], creatures={39: "gor"}).labels}
    game = followed(39, bag=["torch", "flute"], creatures={39: "gor"}).choose("Torch", 40, "Flute")
    assert game.labels == ["Grey wolf 43"] and game.choose("Grey").state.chase.grey_wolves == (39, 56)


@pytest.mark.parametrize(
    ("event", "space", "before", "after"),
    [
        (TAX, 30, 3, (2, 4, 7)),
        (TAX, 30, 2, (2, 4, 7)),
        (GUESTS, 30, 2, (2, 4, 7)),
        (HERB, 30, 2, (2, 4, 7)),
        (RAIN, 30, 2, (2, 4, 4)),
        (KEN_DORR, 23, 2, (2, 3, 7)),
        (KEN_DORR, 24, 2, (2, 4, 7)),
    ],
)
def test_an_event_that_leaves_no_choice_asks_nothing(event, space, before, after):
    game = followed(space, gold=before, strength=4).choose("Sunrise", event)
    assert game.state.phase == "day" and (gold(game), game.state.orfen.strength, game.state.orfen.willpower) == after


def test_the_events_that_leave_a_choice():
    game = followed(30, gear={"shield": 2}).choose("Sunrise", TAX, "Use a shield")
    assert (gold(game), game.state.orfen.shield) == (3, 1)
    assert followed(30, gold=1).choose("Sunrise", GUESTS, "Helm").state.journey.lying == {72: ["helm"]}
    game = followed(30, lying={66: ["herb"]}).choose("Sunrise", HERB, "Herb on 66: to Orfen", "Herb 4")
    assert (game.state.orfen.herbs, game.state.journey.lying) == ([4], {})


def test_a_losing_sunrise_is_marked_although_its_event_may_ask():
    assert "(loses)" in followed(30, gold=0, king=67, grey=()).labels[0]


def test_he_wins_by_walking_to_the_king_or_when_the_king_rides_to_him():
    assert followed(36, trolls=3).choose("King 16: 1h").open_game.result == "won"
    assert walk(followed(36, king=38, trolls=2), 38).open_game.result is None
    assert followed(39, trolls=3, narrator="K").choose("Sunrise", GUESTS).open_game.result == "won"
    assert followed(30, trolls=3, narrator="K").choose("Sunrise", GUESTS).open_game.result == "lost"


def test_a_corrected_space_decides_the_ending_again_and_sets_nothing_off():
    game = followed(36, trolls=3).choose("King").correct("Orfen", "Space", "40–49", 42)
    assert game.state.phase == "day" and sum(game.state.fog.values()) == 14


def test_a_fight_ends_if_a_correction_puts_him_out_of_reach():
    game = followed(53, creatures={53: "gor"}).choose("Gor").correct("Orfen", "Space", "50–59", 51)
    assert game.state.phase == "day"


def test_taking_over_in_mid_game_asks_only_what_it_cannot_know():
    game = hunt(clues=[17, 57], scattered=[33] * 7 + [9]).choose("Fog", "1 gold")
    switch(game).choose("30–39", 30, "0–9", 4)
    assert (game.state.space, gold(game), game.state.journey.bag) == (30, 4, ["torch", "flute"])
    assert walk(game, 33).state.journey.bag == ["torch", "flute"], "he may have been there before"
    assert "Does a fog tile lie on 32?" in walk(game, 32).text
    assert "What does it show?" in walk(game.choose("No"), 16).text, "the one that was turned is accounted for"


def test_handing_back_says_how_to_set_the_table():
    game = switch(walk(followed(30, bag=["torch"], used=["torch"]), 35))
    assert game.orders == (
        "Set Orfen's board: strength 2 Willpower 10, 3 gold, hour 1. Give him: torch. Turn the torch over. "
        "Turn over the wells on: 35."
    )
    assert "Fog tile" in game.labels


def tokens(state):
    on_the_board = [("Orfen", state.space), *(("fog tile", space) for space in state.journey.fog)]
    for space, lying in state.journey.lying.items():
        on_the_board += [("item", space)] * len(lying)
    return sorted(on_the_board)


def obeyed(orders, on_the_board):
    for order in orders:
        if found := re.match(r"Orfen back to (\d+)", order):
            on_the_board[0] = "Orfen", int(found[1])
        elif found := re.match(r"Put the fog tile back on (\d+)", order):
            on_the_board.append(("fog tile", int(found[1])))
        elif found := re.match(r"Lay the .+ on (\d+)", order):
            on_the_board.append(("item", int(found[1])))
        elif found := re.match(r"Take the (?!gor|skral|troll).+ off (\d+)", order):
            on_the_board.remove(("item", int(found[1])))
    return sorted(on_the_board)


def test_obeying_undo_restores_his_figure_the_fog_and_the_items():
    start = Handset(None, "die-jagd", **KEPT).choose("Continue", "Begin")
    game, numbers = start.game, Numbers(start.open_game.numbers.known)
    for seed in range(12):
        rng, states, steps = random.Random(seed), [start.state], []
        while len(steps) < 40 and not states[-1].ending:
            answer = leaf(game.view(states[-1], [], numbers).choices, rng)
            if answer is None or isinstance(answer, Edit) or (answer.trigger == "sunrise" and rng.random() < 0.7):
                continue
            state, notes = step(game, states[-1], [answer], numbers)
            census(game, state)
            states.append(state)
            steps.append(notes)
            first = rng.randrange(len(steps))
            backs = game.take_back([note for notes in steps[first:] for note in notes], states[first])
            assert obeyed([spoken(back.text) for back in backs], tokens(state)) == tokens(states[first])


def test_the_third_troll_says_what_is_left_to_do():
    def beaten(trolls):
        game = followed(53, strength=14, trolls=trolls, creatures={53: "troll"}, gear={"helm": True})
        return game.choose("Troll", "Fight", 6, 6, 6, 1, 2, 3, "6 gold").said

    assert "must join the king" in beaten(2) and "must join the king" not in beaten(1)


def test_a_restart_in_the_middle_of_an_arrival_goes_on_with_it(tmp_path):
    hand = Handset(tmp_path, "die-jagd", seed=3, **KEPT).choose("Continue", "Begin", "Walk", "Well 35")
    hand = hand.unplugged()
    assert "Turn the rune stone over" in hand.text and not hand.orders
    assert hand.choose("Green").state.journey.bag == ["green-stone"] and hand.state.orfen.willpower == 10


def test_a_listener_hears_his_board_in_words():
    game = followed(38, gold=5, strength=4, willpower=9, gear={"hour": 2})
    assert game.screen.lines[0] == "Orfen 38  strength 4, Willpower 9, 5 gold, hour 2"
