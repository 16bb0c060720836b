import random
from collections import Counter
from itertools import chain

import msgspec
import pytest

from display.marks import Style
from engine.games.chada_thorn.box.stage_section import read_stage
from engine.games.chada_thorn.map.stage_parser import parse_map
from engine.games.chada_thorn.map.symbols import EXPLAINED_AS, ON_FIELDS, ON_ROADS
from engine.language import ENGLISH
from engine.view import Map, Text
from firmware.play import library
from tests.engine.chada_thorn.notation import Position
from tests.english import spoken
from tests.handset import Handset
from tests.random_play import positions

CONTENT = library.find("chada-thorn").content
MAPS = [parse_map((stage.fields, stage.solid, *stage.dotted)) for stage in CONTENT.stages.values()]


def symbols(maps, kind):
    things = chain(*(stage.fields.values() if kind == "fields" else stage.roads for stage in maps))
    return {symbol for thing in things for symbol in thing.symbols}


def test_it_is_what_the_plain_game_begins_and_says_that_it_is_ours(tmp_path):
    hand = Handset(tmp_path, "chada-thorn")
    assert hand.open_game.setup.variant == "practice"
    assert "not the publisher's" in hand.text


@pytest.mark.parametrize("size", [(400, 300), (264, 176), (250, 122)], ids=str)
def test_its_first_screen_states_the_goal(size):
    assert "Goal: get both Heroes home before the Curse" in Handset(None, "chada-thorn", size=size).text


def test_its_stages_would_pass_in_a_box_file():
    for name, stage in CONTENT.stages.items():
        lines = {"mist": stage.mist, "fields": stage.fields, "solid": stage.solid, "dotted": list(stage.dotted)}
        assert read_stage(lines, CONTENT.adventures["practice"], name)[1:] == (stage.fields, stage.solid, *stage.dotted)
    assert Counter(stage.position for stage in MAPS) == {"start": 1, "middle": 5, "end": 1}


def test_the_middle_stages_use_every_symbol():
    middles = [stage for stage in MAPS if stage.position == "middle"]
    assert symbols(middles, "roads") == set(ON_ROADS)
    assert symbols(middles, "fields") == {each for each in ON_FIELDS if not each.startswith(("start", "target"))}


def test_every_symbol_has_its_line_of_guidance():
    used = symbols(MAPS, "fields") | symbols(MAPS, "roads")
    assert {EXPLAINED_AS.get(each, each) for each in used if not each.startswith("start")} <= set(CONTENT.guidance)


def test_each_tip_is_one_line():
    style = Style(400, 1, ENGLISH, roomy=True)
    assert [
        tip for tip in CONTENT.guidance.values() if style.small.width(f"Tip: {ENGLISH.say(tip())}") > style.inner
    ] == []


def test_a_tip_comes_once_and_never_limits_the_choices():
    seen = set()
    for seed in range(10):
        tips = []
        for game, state, view, numbers in positions("chada-thorn/practice", random.Random(seed), steps=100):
            texts = [spoken(block.text) for block in view.blocks if isinstance(block, Text)]
            shown = [text for text in texts if text.startswith(("Tip: ", "Goal: "))]
            assert len(shown) == len(state.tips)
            tips += shown
            expert = msgspec.structs.replace(state, tips=[], tips_given=list(CONTENT.guidance))
            assert list(game.view(expert, [], numbers).choices) == list(view.choices)
        assert len(tips) == len(set(tips))
        seen.update(tips)
    assert len(seen) > len(CONTENT.guidance) / 2


def test_the_gap_is_on_every_screen_and_nothing_is_asked_about_the_table():
    for seed in range(4):
        for _, state, view, _ in positions("chada-thorn/practice", random.Random(seed), steps=100):
            assert " away" in spoken(view.status)
            assert not any(
                "adjacent" in spoken(choice.label) or "Plain" in spoken(choice.label) for choice in view.choices
            )
            assert state.mapped


def test_the_map_is_drawn_for_a_move_and_when_packed_up():
    game = Position(adventure="practice").choose("A: Walk 2")
    (drawn,) = (block for block in game.view.blocks if isinstance(block, Map))
    codes = {spot.name: choice.code for spot in drawn.spots for choice in spot.choices}
    assert codes == {"e": "A", "d": "CA", "c": "CB", "b": "CC"}
    (packed,) = (block for block in game.game.packed_up(game.state).blocks if isinstance(block, Map))
    figures = {spoken(figure.name): spot.name for spot in packed.spots for figure in spot.figures}
    assert figures == {"the Curse": "a", "Chada": "d", "Thorn": "d"}


def test_the_key_to_the_map_fits_a_name_in_front_of_its_field_or_below_it():
    assert "with its name next to it" in Handset(None, "chada-thorn/practice").menu("Map").whole_text
