"""The shared piece, as a game's rules and a box file use it."""

import tomllib
from types import SimpleNamespace

import msgspec
import pytest

from engine.box.fields import BoxError
from engine.core import corrections
from engine.core.play import Play
from engine.counters import rules, screens
from engine.counters.amounts import Amount
from engine.counters.box import kind_of, read_counters, template_lines
from engine.counters.state import MOST, CounterKind, CounterSet
from engine.text import msg
from engine.view import Opens
from tests.display.inspection import inspect
from tests.english import laid_out, spoken

WOUNDS = CounterKind("wounds", "Wounds", 0, 0, 3, at_most="captured", each_player=True)
FAME = CounterKind("fame", "Fame", 4, 0, at_least="the legend is lost")
PATH = ("kits", "ours")


def table(*names):
    counters = CounterSet()
    rules.lay_out(counters, [FAME, WOUNDS], {name.lower(): name for name in names})
    return counters, Play(SimpleNamespace(kits={"ours": counters}), None, None)


def view_of(counters):
    return screens.counter_screen(msg("Scores"), counters, PATH, [], screens.put_down(PATH, msg("Done")))


def press(counters, play, code):
    corrections.apply(play, next(choice.answer for choice in view_of(counters).choices if choice.code == code))


def test_a_change_stops_at_a_limit_and_says_what_that_means():
    counters, play = table("Lily")
    rules.change(play, counters.of("wounds", "lily"), 5)
    rules.change(play, counters.of("fame"), -1)
    assert [spoken(note.text) for note in play.notes] == ["Lily, Wounds 0 → 3 (captured).", "Fame 4 → 3."]
    assert spoken(screens.at_limits(counters)) == "Lily, Wounds: 3 (captured)."
    assert not screens.at_limits(counters, play.notes)
    assert msgspec.json.decode(msgspec.json.encode(counters), type=CounterSet) == counters


def test_laying_out_again_keeps_what_was_counted_within_the_new_limits():
    counters, _ = table("Lily", "Nez")
    counters.of("wounds", "lily").value, counters.in_hand = 3, "nez/wounds"
    kinds = [msgspec.structs.replace(WOUNDS, most=2), msgspec.structs.replace(FAME, start=6)]
    rules.lay_out(counters, kinds, {"lily": "Lily", "tilda": "Tilda"})
    assert [counter.value for counter in counters.counters.values()] == [2, 0, 6]
    assert counters.held is None


def test_a_figure_can_come_with_a_limit_of_its_own_and_go_again():
    counters, play = table("Lily")
    brodie = rules.add(counters, msgspec.structs.replace(WOUNDS, most=6), "brodie", "Brodie")
    corrections.apply(play, screens.pick_up(PATH, brodie).answer)
    for _ in range(7):
        press(counters, play, "A")
    assert brodie.value == 6
    rules.remove(counters, brodie.key)
    assert (counters.held, len(counters.counters)) == (None, 2)


def test_the_last_code_goes_round_those_that_have_none_and_done_puts_the_counter_down():
    counters, play = table(*"ABCDEFG")
    counters.in_hand, held = "a/wounds", []
    for _ in range(4):
        press(counters, play, "CBC")
        held.append(counters.in_hand)
    assert held == ["f/wounds", "g/wounds", "/fame", "f/wounds"]
    press(counters, play, "CCC")
    assert counters.held is None


@pytest.mark.parametrize("size", [(400, 300), (264, 176), (250, 122), (300, 400), (800, 480)], ids=str)
@pytest.mark.parametrize("name", ["P", "Maximiliane-Auguste"])
def test_the_fullest_table_fits_with_its_keys_on_page_one(size, name):
    counters = CounterSet()
    kinds = [CounterKind(str(n), f"Commander damage {n}", -MOST, each_player=True) for n in range(10)]
    rules.lay_out(counters, kinds, {str(n): f"{name}{n}" for n in range(8)})
    counters.in_hand = "7/3"
    screen = laid_out(view_of(counters), size)
    assert (screen.labels["A"], screen.labels["B"]) == ("+1", "−1")
    inspect(screen)


def reachable(view, keys=""):
    assert len({choice.code for choice in view.choices}) == len(list(view.choices))
    for choice in view.choices:
        if isinstance(choice.answer, Opens):
            yield from reachable(choice.answer.view(), keys + choice.code)
        else:
            yield choice.answer, keys + choice.code


@pytest.mark.parametrize(("least", "most"), [(-120, 1005), (0, 3), (-7, -2), (15, 23), (95, 100), (5, 5), (-1, 13)])
def test_an_amount_offers_each_value_once_and_any_to_99_in_six_presses(least, most):
    found = sorted(reachable(Amount(msg("Scores"), msg("Add"), int).view(least, most)))
    assert [value for value, _ in found] == list(range(least, most + 1))
    assert all(len(keys) <= 6 for value, keys in found if 0 <= value <= 99)


def read(text):
    return read_counters(tomllib.loads(text)["counters"], "counters")


@pytest.mark.parametrize(
    "text",
    [
        '[counters.Doom]\nfor = "the table"\nstart = 0\nleast = -2\nmost = 7\nat_most = "it wakes"',
        '[counters." Doom "]\nFOR = "Table"\nmin = "−2"\nMax = 7.0\n"at most" = " it  wakes"',
        'counters = { Doom = { for = "table", least = "–2", most = "+7", at-max = "it wakes" } }',
    ],
)
def test_a_counter_as_people_type_it(text):
    (stored,) = read(text).values()
    assert kind_of(stored) == CounterKind("doom", "Doom", 0, -2, 7, "", "it wakes")
    assert read("\n".join(["[counters.Doom]", *template_lines(stored)])) == {"Doom": stored}


def test_a_number_alone_is_a_start_and_a_missing_start_is_the_nearest_to_0():
    gold, level = map(kind_of, read("[counters]\nGold = 5\n[counters.Level]\nleast = 1").values())
    assert (gold.start, gold.least, gold.most, gold.each_player, level.start) == (5, -MOST, MOST, True, 1)


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("[counters.Life]\nstrat = 3", "did you mean start?"),
        ("[counters.Life]\nstart = 30\nmost = 20", "start: expected a whole number from -9999 to 20, not 30"),
        ("[counters.Life]\nstart = true", "not True"),
        ("[counters.Life]\nstart = 2.5", "not 2.5"),
        ("[counters.Life]\nmost = 10000", "to 9999"),
        ("[counters.Life]\nleast = 5\nmost = 1", "least to be below most"),
        ("[counters.Life]\nleast = 0\nmin = 1", "already given"),
        ('[counters.Life]\nat_least = "out"', "add a line least = ..."),
        ('[counters.Life]\nfor = "Anna"', '"each player" or "the table"'),
        ("[counters]\nLife = 1\nlife = 2", "already given"),
        ("[counters]\nstart = 20", '[counters."Its name"]'),
        ('[[counters]]\nname = "Life"', '[counters."Its name"]'),
        ('[counters."Li\\u200bfe"]', "U+200B"),
        (f"[counters.{'x' * 21}]", "up to 20 letters"),
        ("\n".join(f"[counters.c{n}]" for n in range(9)), "8 counters at most"),
    ],
)
def test_a_wrong_counter_is_named(text, fault):
    with pytest.raises(BoxError) as error:
        read(text)
    assert fault in spoken(error.value.message)
