"""The map editor's taps, faults and saving, without a page."""

import random

import msgspec
import pytest

from engine.box import map_draft
from engine.box.fields import BoxError
from engine.box.map_draft import Draft, Field, Road
from engine.box.map_editor import after_tap, editor_of
from engine.games.chada_thorn.map.stage_parser import parse_map
from engine.language import ENGLISH
from firmware.play import library

GAME = library.find("chada-thorn")
EDITOR = editor_of(GAME.sheet)
MIDDLE = "next:1 next:2 next:3 +stop"
START = "next:1 +start-curse next:1 +start next:1 +stop"
END = "next:1 +target"


def tapped(taps, place="middle", adventure="stachelklippen", draft=None):
    """`+gain` is a field's symbol, `~curse-1` a road's, and anything else an action with its value."""
    draft = draft or EDITOR.blank(adventure, place)
    for tap in taps.split():
        if tap[0] in "+~":
            action, value = "field-symbol" if tap[0] == "+" else "road-symbol", tap[1:]
        else:
            action, _, value = tap.partition(":")
        draft = after_tap(EDITOR, draft, action, value)
    return draft


def stored(draft):
    (value,) = EDITOR.with_stage({}, draft, "Ridge", "").values()
    return value


@pytest.mark.parametrize(
    ("taps", "lines"),
    [
        ("", ("a 1, b 2, c 3 stop", "in a b c")),
        ("tap:b +gain ~curse-1 steps:more", ("a 1, b 3 gain, c 3 stop", "in a (curse-1) b c")),
        ("tap:a steps:fewer +gain +gain ~curse-1 ~curse-2", ("a 1, b 2, c 3 stop", "in (curse-2) a b c")),
        ("tap:a next:4", ("a 1, b 2, c 3 stop, d 4", "in a d b c")),
        ("tap:b remove-field", ("a 1, c 3 stop", "in a c")),
        ("tap:a beside:2 next:1 join tap:c ~mist-1", ("a 1, b 2, c 3 stop, d 2, e 1", "in a b c", "a d e (mist-1) c")),
        ("tap:a beside:2 next:1 join tap:c tap:d remove-field", ("a 1, b 2, c 3 stop, e 1", "in a b c", "a e c")),
        ("tap:a beside:2 join tap:c tap:d remove-field", ("a 1, b 2, c 3 stop", "in a b c")),
        ("join tap:a", ("a 1, b 2, c 3 stop", "in a b c", "a c")),
        ("join tap:a remove-road remove-road", ("a 1, b 2, c 3 stop", "in a b c")),
        ("join join tap:a tap:in +gain remove-field steps:more", ("a 1, b 2, c 3 stop", "in a b c")),
        ("tap:a +leam-standing", ("a 1 leam, b 2, c 3 stop", "in a b c")),
    ],
)
def test_taps_give_the_lines_of_a_box_file(taps, lines):
    assert stored(tapped(f"{MIDDLE} {taps}")) == ("2", *lines)


def test_a_forgotten_first_field_is_put_in_front():
    draft = tapped("next:1 +start next:1 +stop first:2 +start-curse", "start")
    assert stored(draft) == ("3", "c 2 start-curse, a 1 start, b 1 stop", "c a b")


@pytest.mark.parametrize(
    ("place", "taps", "fields", "advice"),
    [
        ("middle", "", (), "Add the fields"),
        ("middle", "next:1 next:1", ("b",), "must end on a stop field"),
        ("middle", f"{MIDDLE} tap:b ~chada-only", ("b",), "open to Thorn"),
        ("middle", f"{MIDDLE} tap:a beside:1 join tap:c tap:d remove-road", ("d",), "No road leads to d"),
        ("middle", f"{MIDDLE} tap:a +gain +rock +rain +arrows", ("a",), "at most 3 symbols"),
        ("middle", f"{MIDDLE} tap:b ~curse-1 ~mist-1 ~restock ~no-bear", ("a",), "at most 3 symbols"),
        ("middle", f"{MIDDLE} join tap:b", ("b", "c"), "need different symbols"),
        ("middle", f"{MIDDLE} tap:a beside:1 +level-b tap:b remove-field", ("d",), "level-b does not belong"),
        ("middle", "next:1 " * 31, ("f2",), "at most 30 fields"),
        ("start", MIDDLE, (), "Chada's start"),
        ("start", f"{START} tap:a +start-thorn", ("a", "b"), "one field as Thorn's start"),
        ("start", "next:1 +start next:1 +start-curse next:1 +stop", ("b",), "behind both Heroes"),
        ("start", "next:1 +start next:1 +stop tap:a beside:1 +start-curse", ("c",), "start on the solid road"),
        ("end", MIDDLE, (), "Chada's target"),
        ("end", f"{END} next:1", ("b",), "must end on a target"),
    ],
)
def test_a_fault_names_its_fields_and_keeps_the_stage_out_of_the_box(place, taps, fields, advice):
    draft = tapped(taps, place)
    fault = EDITOR.fault(draft)
    assert advice in ENGLISH.say(fault.advice)
    assert fault.fields == fields
    with pytest.raises(BoxError, match=advice):
        stored(draft)


def test_a_dead_end_is_pointed_out_but_can_be_saved():
    draft = tapped(f"{MIDDLE} tap:a beside:1")
    assert EDITOR.fault(draft).fields == ("d",)
    assert stored(draft)[-1] == "a d"


def test_a_mist_count_that_the_rulebook_leaves_open_is_asked_for():
    draft = tapped(MIDDLE, adventure="sturmweiden")
    with pytest.raises(BoxError, match="number of Mist cards"):
        stored(draft)
    assert stored(tapped("count:1", draft=draft))[0] == "1"


@pytest.mark.parametrize("name", GAME.content.stages)
def test_a_reopened_stage_is_saved_as_the_same_map(name):
    own = GAME.content.stages[name]
    lines = (own.fields, own.solid, *own.dotted)
    box = {f"stages.sturmweiden.{name}": (str(own.mist), *lines)}
    (value,) = EDITOR.with_stage(box, EDITOR.reopened(box, "sturmweiden", name), "Renamed", name).values()
    assert (int(value[0]), parse_map(value[1:])) == (own.mist, parse_map(lines))


def test_saving_replaces_no_other_stage():
    box = EDITOR.with_stage({}, tapped(START, "start"), "Shore", "")
    assert EDITOR.with_stage(box, tapped(START, "start"), "Shore", "") == box  # sent twice
    with pytest.raises(BoxError, match="Another stage is called “Shore”"):
        EDITOR.with_stage(box, tapped(MIDDLE), " shore ", "")
    with pytest.raises(BoxError, match="“Shore” already has this place"):
        EDITOR.with_stage(box, tapped(START, "start"), "Beach", "")
    with pytest.raises(BoxError, match="Give the stage a name"):
        EDITOR.with_stage(box, tapped(MIDDLE), " ", "")


def test_the_starting_adventure_is_one_map_with_few_symbols():
    draft = tapped("next:1 +start-curse next:1 +start next:1 +mist-1 +grenolin next:1 +target", "whole", "starting")
    assert stored(draft) == ("0", "a 1 start-curse, b 1 start, c 1 bard, d 1 target", "a b c d")


@pytest.mark.parametrize("place", ["start", "middle", "end"])
def test_any_taps_leave_a_draft_that_can_be_drawn_and_judged(place):
    rng = random.Random(place)
    for _ in range(15):
        draft = EDITOR.blank("stumme-wald", place)
        for _ in range(40):
            name = rng.choice(["in", *"abcdef"])
            taps = ["next:1", "beside:2", "first:3", f"tap:{name}", f"join tap:{name}", "remove-field", "remove-road"]
            draft = tapped(rng.choice([*taps, "road:2", "+stop", "+start", "+target", "~thorn-only"]), draft=draft)
            assert msgspec.json.decode(msgspec.json.encode(draft), type=Draft) == draft
            map_draft.check(draft)
            names = {spot.name for spot in EDITOR.drawing(draft).spots}
            assert names == {field.name for field in draft.fields}
            if fault := EDITOR.fault(draft):
                assert names >= set(fault.fields)


@pytest.mark.parametrize(
    "roads", [[("a", "x")], [("a", "b"), ("b", "a")], [("a", "b"), ("a", "c")]], ids=["no field", "circle", "fork"]
)
def test_a_damaged_draft_is_refused(roads):
    fields = tuple(Field(name, 1) for name in "abc")
    draft = Draft("sturmweiden", "start", fields=fields, roads=tuple(Road(*ends) for ends in roads), selected="a")
    with pytest.raises(BoxError, match="damaged"):
        map_draft.check(draft)
