"""Scores, on the buttons and from a box file."""

from collections import Counter

import pytest

from engine.box.numbers import Numbers
from engine.core.answers import Act
from engine.core.step import step
from engine.games import GAMES, TOOLS
from firmware.errors import UserError
from firmware.play import library
from firmware.storage import box_files
from tests.engine.scores.scenes import ON, enter, scored, seated
from tests.english import spoken
from tests.handset import Handset, Position

SCORES = library.find("scores")
OURS = """players = ["Anna", "Ben", "Cem"]
leader = "lowest"
[counters.life]
start = 40
[counters.Poison]
least = 0
most = 2
at_most = "poisoned"
"""


def values(hand):
    return {spoken(counter.name): counter.value for counter in hand.state.counters.counters.values()}


def written(folder, text):
    (folder / "box.toml").write_text(f'game = "scores"\n{text}', "utf-8")
    return folder / "box.toml"


def test_it_starts_with_two_lives_and_a_round():
    hand = Position("scores")
    assert values(hand) == {"Player 1, Life": 20, "Player 2, Life": 20, "Round": 1}
    hand.choose("By more", "Subtract", "10–19", 13, "Player 2", "By more", "Add", "100–", "100–", "100–", 105)
    hand.press(ON).choose("Next round")
    assert list(values(hand).values()) == [7, 125, 2]
    assert list(values(hand.press(ON).choose("Start afresh")).values()) == [20, 20, 1]
    assert list(values(hand.undo()).values()) == [7, 125, 2]


@pytest.mark.parametrize("game", [game for game in GAMES if game not in TOOLS])
def test_one_code_leads_to_it_from_every_game_and_from_home(game):
    hand = Position(game).press("D", "CCA", "B")
    assert hand.menu("Back to").game.id == game
    assert values(hand.menu("Home").press("CCA"))["Player 1, Life"] == 19


def test_the_pad_adds_up_and_names_the_leader():
    hand = scored(seated(Position("scores"), 3), (12, 7, 0), (8, 31, -5))
    assert "Player 1: 20 (12, 8) [Player 2: 38] (7, 31) Player 3: −5 (0, −5) Player 2 leads by 18." in hand.text
    assert values(hand)["Round"] == 3
    assert "Player 1 and Player 2 share the lead." in scored(hand, (18, 0, 1)).text
    assert "Player 3 leads by 42." in hand.press(ON).choose("Set up", "Leader", "Done").text
    assert "Round 2 Player 1 8, Player 2 31, Player 3 −5" in hand.choose("All rounds").whole_text


def test_a_round_survives_a_restart_and_can_be_corrected_or_called_off(tmp_path):
    hand = scored(Handset(tmp_path, "scores"), (3, 4), (10,)).restarted()
    assert "Player 2, round 2" in hand.text
    hand.correct("A score", "Round 2", "Player 1", "0–9", 9).correct("A score", "Round 1", "Strike")
    assert (enter(hand, 2).state.pad, values(hand)["Round"]) == ([{"1": 9, "2": 2}], 2)
    assert scored(hand, (50,)).choose("Cancel").state.pad == [{"1": 9, "2": 2}]


def test_a_counter_is_corrected_within_its_limits():
    hand = Position("scores").correct("A counter", "Player 2")
    assert "Minus" not in hand.labels
    assert "Player 2, Life: 0 (out)." in hand.choose("0–9", 0).text


def test_every_turn_order_is_as_likely():
    numbers, orders = Numbers({}), Counter()
    state, begin = SCORES.start("table", {}, 1)
    state, _ = step(SCORES, state, [begin, Act("set_up"), Act("set_players", (3,)), Act("finish")], numbers)
    for _ in range(3000):
        state, _ = step(SCORES, state, [Act("draw", (3,))], numbers)
        orders["".join(state.order)] += 1
    assert set(orders) == {"123", "132", "213", "231", "312", "321"}
    assert sum((count - 500) ** 2 / 500 for count in orders.values()) < 20.5  # chi-squared, 5 degrees, p = 0.001


def test_undo_never_draws_anew_and_an_order_can_be_corrected():
    hand = seated(Position("scores"), 6).press(ON).choose("Draw a turn order")
    drawn = hand.state.order
    assert hand.undo().press(ON).choose("Draw a turn order").state.order == drawn
    assert hand.correct("The turn order", "Place 1", f"Player {drawn[2]}").state.order[:3] == [drawn[2], *drawn[:2]]
    (first,) = hand.press(ON).choose("Draw a first").state.order
    assert f"Player {first} goes first." in hand.text


def test_names_and_a_counter_of_our_own_are_set_up_on_the_buttons():
    hand = Position("scores").press("BB", ON).choose("Set up", "Players", 3, "Names", "Player 1", "Green")
    hand.choose("Names", "Player 2", "Leaves", "Change a", "Life", "Start", "40–", 40, "Add a", "Points")
    hand.choose("Change a", "Points", "Upper", "0–9", 2, "Change a", "Points", "Words at the upper", "wins")
    hand.choose("Change a", "Round", "Remove", "Done", "Player 3", "Next: Points").press("AAA")
    assert values(hand) == {"Green, Life": 18, "Green, Points": 0, "Player 3, Life": 40, "Player 3, Points": 2}
    assert hand.said == "Player 3, Points 0 → 2 (wins)."


def test_a_box_sets_the_table_up(tmp_path):
    box_files.load(tmp_path, written(tmp_path, OURS))
    hand = Handset(tmp_path, "scores").press("CAC", "CCA", "AAA")
    assert (values(hand)["Ben, life"], hand.said) == (40, "Cem, Poison 0 → 2 (poisoned).")
    assert hand.state.lowest_leads
    assert "has changed" not in hand.whole_text


def test_a_counter_on_the_screen_can_be_added_though_the_box_has_just_lost_it(tmp_path):
    hand = Handset(tmp_path, "scores")
    box_files.load(tmp_path, written(tmp_path, "[counters.Mana]\nstart = 3"))
    hand.press(ON).choose("Set up", "Add a counter")
    box_files.load(tmp_path, written(tmp_path, "[counters]\nMana = []"))
    assert hand.choose("Mana").state.kinds["mana"].start == 3


def test_a_box_that_comes_later_is_offered_and_loses_no_count(tmp_path):
    hand = scored(Handset(tmp_path, "scores").press("BBB"), (5, 6))
    box_files.load(tmp_path, written(tmp_path, OURS))
    assert "Our box has changed" in hand.press("D", "D").text
    hand.press(ON).choose("Set up", "Use our box", "Done")
    assert [values(hand)[f"{name}, life"] for name in ("Anna", "Ben", "Cem")] == [17, 40, 40]
    box_files.load(tmp_path, written(tmp_path, 'players = ["Dora", "Ben", "Anna"]\n[counters]\nRound = []'))
    hand.press(ON).choose("Set up", "Use our box", "Done")
    assert hand.screen.lines[4:7] == ["[Dora: 0]", "Ben: 6", "Anna: 5"]
    assert ("Round" in values(hand), values(hand)["Anna, life"]) == (False, 17)


def test_a_box_comes_back_through_its_template_and_an_empty_list_removes(tmp_path):
    _, box = box_files.read(written(tmp_path, OURS + "[counters]\nRound = []"))
    (tmp_path / "again.toml").write_text(box_files.template(SCORES, box), "utf-8")
    assert box_files.read(tmp_path / "again.toml")[1] == box
    _, news = box_files.read(written(tmp_path, "players = []\ncounters.POISON = []"))
    assert set(SCORES.sheet.merged(box, news)) == {"leader", "counters.life", "counters.Round"}


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ('player = ["Anna"]', "did you mean players?"),
        ('players = "Anna, Ben"', "expected a list of up to 8 names"),
        ('players = ["Anna, Ben"]', "would be one player"),
        ('players = ["Anna", "anna"]', "is there twice"),
        ('players = ["火"]', "cannot draw"),
        ('leader = "least"', '"highest" or "lowest"'),
        ('[counters.Gold]\nstart = 1\nplayers = ["Anna"]', "above the first heading"),
    ],
)
def test_a_wrong_box_is_named(text, fault, tmp_path):
    with pytest.raises(UserError) as error:
        box_files.read(written(tmp_path, text))
    assert fault in spoken(error.value.message)
