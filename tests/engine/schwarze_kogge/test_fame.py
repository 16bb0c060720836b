"""Fame on the device: its costs, its gains and the loss at 0."""

from tests.engine.schwarze_kogge.position import attack, voyage, with_fame
from tests.handset import Handset

ROLL = 3, 3, 3, 5, 6
NIRON = "Pero", "Roa", "Niron"


def fame(game):
    return game.state.counters.of("fame").value


def test_it_starts_at_ten_with_no_question_more_and_outlasts_a_restart(tmp_path):
    hand = Handset(tmp_path, "schwarze-kogge", **{"ledger:fame": "on"})
    assert "The device keeps Fame, from 10." in hand.text
    hand.choose("2 players", *["Continue"] * 3, "Begin", "Change Fame", "+3", "Change Fame", "−2")
    assert "Fame 13 → 11." in hand.text
    assert "Change Fame: −2" in hand.menu("History").text
    assert "Fame 11" in hand.restarted().menu("Pack up").text


def test_each_use_of_the_helm_or_the_hammer_costs_one_and_the_round_goes_on():
    game = with_fame(attack()).choose("Aids", "Use the Helm", "Bow", *ROLL, "Aids", "Use both")
    assert fame(game) == 7 and game.labels[0] == "34 or more"
    assert fame(game.undo()) == 9


def test_a_stolen_item_cannot_be_used():
    labels = with_fame(attack(stolen=["Helm"])).choose("Aids").labels
    assert [label for label in labels if label.startswith("Use")] == ["Use the Hammer"]


def test_niron_takes_one_at_each_narrator_step_and_the_table_has_nothing_to_do():
    game = with_fame(voyage(*NIRON)).choose("Narrator +1")
    assert fame(game) == 9 and game.orders == "Narrator to P."
    assert game.undo().orders == "Narrator back to O." and fame(game) == 10


def test_the_last_fame_loses_at_once_and_is_warned_of():
    game = with_fame(voyage(*NIRON), 1)
    assert "sunk to 0 Fame" in game.choose("Sunrise (loses)").text
    game = with_fame(attack(), 2).choose("Bow", *ROLL, "Aids")
    assert "Use the Helm" in game.labels and game.choose("Use both (loses)").state.ending == "fame"


def test_that_ending_lasts_as_long_as_its_reason():
    def disgraced():
        return with_fame(attack(), 1).choose("Bow", *ROLL).menu("Change Fame", "−1 (loses)")

    assert disgraced().correct("Wood", 1).state.ending == "fame"
    assert disgraced().correct("Fame", "0–9", 4).state.phase == "day"
    game = disgraced().correct("The legend is not over")
    assert (game.state.phase, fame(game)) == ("day", 1)


def test_handed_back_it_is_put_on_the_table():
    game = with_fame(voyage(), 4).menu("Who keeps what", "Fame")
    assert "Put the Bard on Fame 4." in game.said
