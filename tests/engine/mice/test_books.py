"""Wounds, minions, cheese and usual dice on the device. Lives of base-game minions are the public ones."""

import pytest

from engine.language import ENGLISH
from firmware.play import library
from tests.engine.mice import driving as go
from tests.engine.mice.bookkeeping import BOOKS, attack, books_of, hurt, tokens, wound
from tests.handset import Handset


@pytest.fixture
def kept(new):
    return new(**BOOKS, **go.REAL_DICE)


def three_rats(hand):
    return go.set_out(hand, "Rat warriors", "How many", 3)


def test_an_attack_takes_off_one_rat_however_many_wounds_it_does(kept):
    hand = attack(go.turn_of(three_rats(kept), "Nez"), ["sword*"] * 3, ["bow", "bow"])
    assert hand.orders == "Rat warrior falls: take it off. 2 are left."
    assert "3 hits − 0 blocks: Rat warrior takes 3 wounds." in hand.whole_text
    assert tokens(hand, "rat") == "×2"
    assert hand.undo(2).orders == "Put 1 Rat warrior back on the board."
    assert tokens(hand, "rat") == "×3"


def test_the_last_figure_takes_its_card_off_and_clears_the_room(kept):
    hand = wound(go.turn_of(three_rats(kept), "Nez"), "Rat warrior falls")
    attack(wound(hand, "Rat warrior falls"), ["sword*"], ["bow", "bow"])
    assert "rat" not in hand.state.track
    assert "No minions are left." in hand.whole_text
    assert "1 hit − 0 blocks" in hand.whole_text
    assert go.offers(hand, "Explore")
    assert not books_of(hand)
    assert hand.undo(5).orders == "Put the last Rat warrior back on the board. Put 2 Rat warriors back on the board."


def test_a_spider_falls_at_its_third_wound(kept):
    hand = attack(go.turn_of(go.set_out(kept, "Spider"), "Nez"), ["sword*"] * 3, ["shield", "bow", "bow"])
    assert "Spider has life 1 of 3 left." in hand.whole_text
    assert not hand.orders
    assert "spider" not in wound(hand, "Spider", 1).state.track


def test_a_card_that_is_beaten_in_its_own_turn_passes_it_on(kept):
    hand = go.turn_of(go.set_out(kept, "Spider", "Centipede"), "Spider")
    track = hand.state.track
    after = track[(track.index("spider") + 1) % len(track)]
    assert wound(hand, "Spider", 3).state.acting == after


def test_a_mouse_is_captured_when_its_wounds_reach_its_life_and_comes_back_unhurt(kept):
    hand = go.turn_of(go.set_out(kept, "Spider"), "Spider")
    wound(hand, "Nez", 2, life=3)
    assert (tokens(hand, "nez"), hand.state.page) == ("life 1/3", 1)
    go.rolled(hand.choose("Other…", "sword 2 Nez", "1 die"), "sword*", "bow", "bow")
    assert (hand.state.captured, hand.state.page) == (["nez"], 2)
    assert hand.orders == "Nez has no life left: take the figure off."
    assert tokens(wound(hand, "Spider", 3).choose("Rescue Nez"), "nez") == "life 3/3"


def test_a_wound_that_would_lose_carries_the_warning(kept):
    hand = go.capture(wound(go.set_out(kept, "Spider"), "Collin", 1, life=3), "Nez", "Tilda")
    assert hand.choose("Wounds", "Collin").labels[:3] == ["1", "2 (loses)", "3 (loses)"]
    assert hand.choose("2").open_game.result == "lost"
    assert hand.correct("Captured", "Collin was never").open_game.result is None


def test_the_released_flow_gains_no_question_while_life_and_count_are_unknown(new):
    hand = go.turn_of(go.set_out(new(**BOOKS), "Fearies"), "Nez").choose("Attack", "8 dice", "1 die")
    assert hurt(hand, "feary")
    assert (hand.choices["AA"], hand.choices["CBB"]) == ("Next turn", "Life of Feary…")
    assert not hurt(hand.choose("Last Feary defeated"), "feary")


def test_a_life_given_late_takes_off_those_who_had_fallen(kept):
    hand = go.turn_of(go.set_out(kept, "Fearies", "How many", 4), "Nez")
    attack(hand, ["sword*"], ["bow"], "1 die")
    attack(hand, ["sword*"], ["bow"]).choose("Life of Feary", 1)
    assert hand.orders == "2 Fearies fall: take them off. 2 are left."


def test_an_uncounted_kind_is_never_taken_for_beaten(kept):
    hand = attack(go.turn_of(go.set_out(kept, "Roaches"), "Nez"), ["sword*"], ["bow"])
    assert hand.orders == "Roach falls: take it off."
    assert hand.choices["CAA"] == "Last Roach defeated"
    assert tokens(hand.choose("How many are left", 2), "roach") == "×2"
    assert "roach" not in hand.undo().choose("How many are left", 0).state.track
    assert tokens(wound(hand.undo(), "How many Roaches", 4), "roach") == "×4"


def test_a_mistyped_life_is_offered_again_after_undo(kept):
    hand = go.turn_of(go.set_out(kept, "Spider"), "Spider")
    go.rolled(hand.choose("Other…", "sword 2 Nez", "1 die"), "sword*", "bow", "bow")
    assert hand.choose("Life of Nez", 1).state.captured == ["nez"]
    hand.undo().choose("Life of Nez", 4)
    assert (hand.state.captured, tokens(hand, "nez")) == ([], "life 3/4")
    assert hand.saves.box(go.GAME)["nez.life"] == 4


def test_so_is_one_given_after_a_wound_with_no_roll(kept):
    hand = wound(go.set_out(kept, "Spider"), "Nez", 2, life=1)
    assert hand.state.captured == ["nez"]
    assert tokens(hand.undo().choose("Next turn", "Life of Nez", 4), "nez") == "life 2/4"


def test_figures_of_one_card_are_told_apart_by_their_wounds(kept):
    hand = go.turn_of(go.set_out(kept, "Froglodytes", "How many", 3), "Nez")
    wound(hand, "Froglodytes", 2, life=3)
    attack(hand, ["sword*"], ["bow"], "1 die", "An unhurt one")
    assert hurt(hand, "froglodyte") == [2, 1]
    attack(hand, ["sword*"], ["bow"], "One with 1 wound")
    assert hurt(hand, "froglodyte") == [2, 2]
    attack(hand, ["sword*"], ["bow"], "One with 2 wounds")
    assert tokens(hand, "froglodyte") == "×2 life 1/3"


def test_a_surge_adds_to_a_kind_that_stands(kept):
    hand = go.surge(three_rats(kept)).choose("More Rat warriors", 2)
    assert "Any others?" in hand.text
    assert tokens(hand.choose("No"), "rat") == "×5"
    assert hand.undo(2).orders == "Take 2 Rat warriors off the board."


def test_the_last_minions_cheese_still_starts_a_surge(kept):
    hand = go.turn_of(go.set_out(kept, "Roaches", "How many", 1), "Nez").press(*"BBBBB")
    attack(hand, ["sword*"], ["cheese"])
    assert (hand.title, hand.state.page) == ("Surge", 2)
    assert tokens(hand.choose("Roaches", "How many", 2, "No"), "roach") == "×2"


def test_a_stand_ins_life_is_neither_boxed_nor_kept_for_the_next(kept):
    hand = wound(go.set_out(kept, "Minion X", "How many", 1), "Minion X", 1, life=2)
    assert tokens(hand, "minion-x") == "×1 life 1/2"
    assert not hand.saves.box(go.GAME)
    wound(hand, "Minion X", 1).menu("New minions", "Minion X")
    assert tokens(hand, "minion-x") == ""


def test_healing_stops_at_unhurt(kept):
    hand = wound(go.set_out(kept, "Spider"), "Tilda", 2, life=4).choose("Wounds", "Tilda", "Heal")
    assert hand.labels == ["1", "2"]
    assert tokens(hand.choose(2), "tilda") == "life 4/4"


def test_cheese_is_rolled_spent_and_given(kept):
    hand = attack(go.turn_of(go.set_out(kept, "Spider"), "Nez"), ["cheese"] * 3, [])
    assert not hand.orders
    assert "Nez takes cheese 1. Nez now has cheese 4." in attack(hand, ["cheese"], []).whole_text
    assert "Spend 5" not in hand.press("CBA").labels
    hand.choose("Spend 2", "Own cheese 2", "Give", "Tilda", 2)
    assert books_of(hand) == {"tilda/cheese": 2}
    assert not hand.undo(6).orders


@pytest.mark.parametrize(("cheese", "left", "wounds"), [(3, 1, []), (1, 0, [1])])
def test_a_roach_steals_cheese_in_place_of_wounds(kept, cheese, left, wounds):
    hand = go.turn_of(go.set_out(kept, "Roaches"), "Roaches").choose("Mice's cheese", "Nez", f"Gain {cheese}")
    go.rolled(hand.choose("Other…", "sword 2 Nez", "1 die"), "sword*", "sword*", "bow")
    assert (books_of(hand).get("nez/cheese", 0), hurt(hand, "nez")) == (left, wounds)


def test_a_theft_is_left_to_the_table_that_keeps_the_cheese(new):
    hand = go.turn_of(go.set_out(new(**{"ledger:wounds": "on"}, **go.REAL_DICE), "Roaches"), "Roaches")
    go.rolled(hand.choose("Other…", "sword 2 Nez", "1 die"), "sword*", "sword*", "bow")
    assert "Nez pays 1 cheese for each wound instead." in hand.orders
    assert not hurt(hand, "nez")


def test_undo_takes_off_only_the_wounds_that_a_theft_left(new):
    hand = go.turn_of(go.set_out(new(**{"ledger:cheese": "on"}, **go.REAL_DICE), "Roaches"), "Roaches")
    hand.choose("Mice's cheese", "Nez", "Gain 1", "Other…", "sword 2 Nez", "1 die")
    assert go.rolled(hand, "sword*", "sword*", "bow").undo().orders == "Take 1 wound off Nez."


@pytest.mark.parametrize(("rule", "left"), [("Lost", ""), ("Kept", "cheese 2")])
def test_a_captured_mouses_cheese_goes_by_the_box(kept, rule, left):
    hand = go.turn_of(go.set_out(kept, "Spider"), "Nez").choose("Own cheese", "Gain 2")
    hand.menu("Our box", "Rules", "Base game", "Cheese of a captured", rule).navigator.do(hand.navigator.close)
    assert tokens(go.capture(hand, "Nez"), "nez") == left


def test_dice_and_life_come_back_in_the_next_game_but_not_in_a_scripts(kept, new):
    hand = go.turn_of(go.set_out(kept, "Snake"), "Nez").choose("Other…", "Attack", "Ranged", "3 dice", "2 dice")
    wound(go.rolled(hand, "sword*", "sword*", "sword*"), "Nez", 1, life=5)
    assert not hand.open_game.values_on_offer()
    hand.off()
    again = go.turn_of(go.set_out(new(**BOOKS), "Snake"), "Nez")
    assert again.choices["AC"] == "Ranged 3: 43.2% wound"  # (19·4 + 7·4 + 1·1) / (27·9)
    assert tokens(again, "nez") == "life 5/5"
    assert again.correct("Remembered dice", "Nez").choices["AC"] == "Attack…"
    again.off()
    assert go.turn_of(go.set_out(new(), "Snake"), "Nez").choices["AC"] == "Attack…"


def test_the_box_does_not_miss_what_play_can_do_without(new):
    assert "5 values are missing." in new().menu("Our box").text


def test_the_books_are_handed_to_the_table_and_back(kept):
    hand = wound(go.turn_of(three_rats(kept), "Nez"), "Nez", 2, life=4).choose("Own cheese", "Gain 3")
    assert hand.menu("Who keeps what", "Wounds").orders == "Put these wounds on the table: Nez 2."
    assert hand.menu("Who keeps what", "Mice's cheese").orders == "Give the mice their cheese: Nez 3."
    assert not books_of(hand)
    hand.menu("Who keeps what", "Wounds")
    hand.correct("Wounds and cheese", "Nez", "Nez, wounds", 2)
    hand.correct("Wounds and cheese", "Rat", "Rat warriors, standing", 3)
    assert (tokens(hand, "nez"), tokens(hand, "rat")) == ("life 2/4", "×3")


def test_a_corrected_mouse_keeps_the_seats_totals(kept):
    hand = wound(go.turn_of(three_rats(kept), "Nez"), "Nez", 2, life=4).choose("Own cheese", "Gain 3")
    assert tokens(hand.correct("Party", "Nez", "Lily"), "lily") == "life −2 cheese 3"


def test_the_totals_survive_a_restart_and_are_shown_packed_up(kept):
    hand = wound(three_rats(kept), "Nez", 2, life=4).unplugged().menu("Pack up")
    assert "Nez life 2/4" in hand.text
    assert "Rat warriors ×3" in hand.text


def test_explain_tells_the_rule_just_applied(kept):
    assert "A card leaves the track with its last figure." in wound(three_rats(kept), "Rat").menu("Explain").text


def test_the_lairs_elite_falls_to_an_attack_and_the_barrel_wounds_the_rats(kept):
    hand = go.turn_of(go.in_the_lair(kept), "Nez")
    assert tokens(hand, "rat") == "×3"
    attack(hand, ["sword*"], ["bow", "bow"], "Elite rat")
    assert hand.state.captive == "barrel"
    go.rolled(go.turn_of(hand, "Barrel").choose("Other…", "A figure is hit", "Rat warrior"), "bow", "bow")
    assert tokens(hand, "rat") == "×2"


def test_the_sixth_rat_on_the_tree_wins_portents(kept):
    hand = go.on_the_tree(kept)
    for rat in ["Rat warrior"] * 3 + ["Elite rat"] * 3:
        assert not hand.open_game.result
        wound(hand, rat)
    assert hand.open_game.result == "won"


def test_a_files_own_minion_falls_and_its_moment_follows():
    hand = go.turn_of(go.in_the_belfry(Handset(None, "mice/example")).menu("Real dice", "Action"), "Nez")
    assert tokens(hand, "rat") == "×2"
    assert "The bell is unguarded." in attack(hand, ["sword*"], ["bow", "bow"], "Bell Warden").whole_text


def test_with_no_file_the_oakguard_are_captured_one_by_one_and_portents_learns_their_life(tmp_path):
    hand = go.any_chapter(Handset(tmp_path, "mice"), "Spider", party=("Nez", "3 Oakguard"))
    wound(hand, "Oakguard", 1, life=2)
    wound(hand, "Oakguard", "An unhurt one", 2)
    assert hand.orders == "An Oakguard has no life left: take the figure off."
    assert (hand.state.free("oakguard"), hurt(hand, "oakguard")) == (2, [1])
    hand.off()
    assert tokens(go.set_out(Handset(tmp_path, go.GAME, **BOOKS)), "oakguard") == "life 2/2"


def test_counted_minions_are_not_offered_for_defeat_all_at_once(new):
    hand = go.turn_of(three_rats(new(**BOOKS)), "Nez")
    assert "CAA" not in hand.choices
    assert tokens(hand.press("CBB", "BBC"), "rat") == "×2"
    assert "rat" not in hand.press("CC", "CAA").state.track


def test_the_box_names_a_late_figure_only_once_it_has_one_of_its_values():
    sheet = library.find(go.GAME).sheet
    assert not {"Malodor", "Pheasia"} & {item.heading for item in sheet.items}
    assert "Malodor" not in "".join(sheet.template({}, ENGLISH))

    box = sheet.read({"Malodor": {"life": 5}, "Pheasia": {"life": "?"}})
    assert box == {"malodor.life": 5}
    written = "\n".join(sheet.template(box, ENGLISH))
    assert '["Malodor"]\nlife = 5' in written
    assert "Pheasia" not in written


def test_a_mouse_that_was_picked_by_mistake_does_not_pass_on_its_usual_dice(tmp_path):
    hand = Handset(tmp_path, "mice").choose("Nez", "Lily", "That is everyone", 6, "Rat", "No")
    go.turn_of(hand, "Nez").choose("Attack…", "4 dice")
    go.turn_of(hand, "Lily").choose("Attack…", "Ranged…", "2 dice")
    box = hand.saves.box("mice")
    hand.off()
    hand = Handset(tmp_path, "mice", seed=2).choose("Nez", "That is everyone", 6, "Rat", "No")
    go.turn_of(hand.correct("Party", "Nez", "Lily"), "Lily").choose("Ranged 2")
    assert box and hand.saves.box("mice") == box


def test_a_stand_in_does_not_keep_the_last_minions_dice():
    hand = Handset(None, "mice").choose("Nez", "That is everyone", 6, "Minion X", "No")
    go.turn_of(hand, "Minion X").choose("Attack…", "1 die", "8 dice")
    go.turn_of(hand, "Nez").choose("Attack…", "1 die", "7 dice")
    go.defeat(hand, "Minion X")
    hand.choose("Explore", "A new room", "Minion X", "No")
    assert (hand.state.attacks.keys(), hand.state.defences.keys()) == ({"nez"}, {"nez"})
