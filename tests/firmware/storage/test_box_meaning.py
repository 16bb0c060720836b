"""A box file is read as its owner meant it, or the cause is named."""

import os
import re

import pytest

from engine.box.fields import toml
from engine.games.chada_thorn.box.walks import Walk, parse_walks
from firmware.errors import UserError
from firmware.play import library
from firmware.storage import box_files
from tests.command import error_of, inkeeper
from tests.english import spoken
from tests.firmware.storage.reports import load_box
from tests.firmware.ui.test_our_box import COPIES, GAME

HEAD, ROLLER = 'game = "chada-thorn"\n', 'game = "roller"\n'
WALKS = HEAD + "[chada-left-sun]\nwalks = "
STAGE = HEAD + '[stages.stachelklippen.{}]\nmist = 2\nfields = "a 1, b 2, c 1, d 1 stop"\n'


@pytest.fixture
def load(tmp_path):
    def load(text):
        (tmp_path / "box.toml").write_text(text, "utf-8")
        return load_box(tmp_path, tmp_path / "box.toml")

    return load


@pytest.mark.parametrize(
    ("typed", "walks"),
    [
        ("4 willpower −2", [Walk(4, willpower=2)]),
        ("4 willpower –2", [Walk(4, willpower=2)]),
        ("4 curse +1", [Walk(4, curse=1)]),
        ("4 curse-1", [Walk(4, curse=1)]),
        ("Walk 2, Walk 6, Curse +2, flip", [Walk(2), Walk(6, curse=2, flip=1)]),
        ("2\n4 mist 1", [Walk(2), Walk(4, mist=1)]),
    ],
)
def test_walks_are_read_with_their_signs(typed, walks):
    assert list(parse_walks(typed)) == walks


@pytest.mark.parametrize("walk", [Walk(3), Walk(4, curse=1), Walk(5, mist=2), Walk(6, 3, 1, 4, 1)], ids=str)
def test_a_walk_may_be_typed_as_the_device_says_it(walk):
    assert parse_walks(spoken(walk.label)) == parse_walks(str(walk)) == (walk,)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (WALKS + '"4 curse -1"', 'makes a gain, but a Walk has only costs; if it is a cost, write "curse 1"'),
        (WALKS + '"4 curse −1"', "makes a gain"),
        (WALKS + '"4 Nebel –2"', 'write "mist 2"'),
        (WALKS + '"4 willpower +2"', "makes a gain"),
        (ROLLER + '[dice.Weather]\nfaces = ["sun, rain, wind"]', "one face; give each face its own quotes"),
        (ROLLER + '[dice.Weather]\nfaces = ["sun rain wind"]', "one face"),
        (ROLLER + '[dice.Odd]\nfaces = ["1,3,5"]', "one face"),
        (ROLLER + '[decks.Loot]\ncards = ["Gold, Ruby"]', "a single card; give each card its own quotes"),
        (STAGE.format("Bay") + 'solid = "in a (curse -1) b c d"', "the minus in 'curse -1' is unclear"),
        (STAGE.format("Bay") + 'solid = "in a b c d"\ndotted = ["a c, b d"]', "give each road its own quotes"),
        (ROLLER + '[bags.Elements]\ncards = ["Air", "火", "水"]', "cannot draw '火' (U+706B)"),
        (ROLLER + '[dice.Elements]\nfaces = ["air", "水"]', "cannot draw '水' (U+6C34)"),
        (ROLLER + '[decks."Deck 火"]\ncards = [1]', "cannot draw '火'"),
        (STAGE.format('"水"') + 'solid = "in a b c d"', "cannot draw '水'"),
        (ROLLER + '[decks.A]\ncards = ["Go\u200bld", "Gold"]', "(U+200B)"),
    ],
    ids=lambda text: text[-24:],
)
def test_what_is_unclear_is_refused_with_its_cause(text, cause, load, tmp_path):
    with pytest.raises(UserError, match=re.escape(cause)):
        load(text)
    assert not any(box_files.installed(tmp_path, game) for game in library.games().values())


def test_names_that_the_font_has_are_taken_and_counted(load, tmp_path):
    cards = ("Bär", "Огонь", "Νερό", "★", "Chada, the archer")
    assert '[decks."Loot"]: 5 cards.' in load(f"{ROLLER}[decks.Loot]\ncards = {toml(cards)}")
    assert box_files.installed(tmp_path, library.find("roller")) == {"decks.Loot": cards}


def test_a_name_that_the_terminal_cannot_show_is_still_loaded(tmp_path):
    (tmp_path / "box.toml").write_text(ROLLER + '[decks."Огонь"]\ncards = [1]', "utf-8")
    done = inkeeper("box", "load", tmp_path / "box.toml", env=os.environ | {"PYTHONIOENCODING": "cp1252"})
    assert (done.returncode, done.stderr) == (0, "")
    assert "1 card" in done.stdout


def test_a_stored_name_that_the_font_lacks_can_be_removed(load, tmp_path):
    roller = library.find("roller")
    box_files.install(tmp_path, roller, {"decks.火": ("水",)})
    load(ROLLER + '[decks."火"]\ncards = []')
    assert box_files.installed(tmp_path, roller) == {}


def test_a_question_mark_forgets_a_value_and_a_missing_line_keeps_it(load, tmp_path):
    load(HEAD + "[Meerestroll]\nstrength = 9\nreward = 2")
    assert "Sea Troll, Strength: forgotten (was 9)." in load(HEAD + '[Meerestroll]\nstrength = "?"')
    assert box_files.installed(tmp_path, GAME) == {"troll.reward": 2}


def test_what_an_old_template_forgets_can_be_had_back(load, tmp_path):
    box = COPIES | {"gor.copies": COPIES["gor.copies"] + 2, "supply.mist": 31, "chada-left-sun.walks": "2, 4 flip"}
    box_files.install(tmp_path, GAME, box)
    report = load(box_files.template(GAME, {"supply.mist": 31}))
    assert box_files.installed(tmp_path, GAME) == {"supply.mist": 31}
    kept = tmp_path / "forgotten-chada-thorn-1.toml"
    assert report.endswith(f'inkeeper box load "{kept}"')
    box_files.load(tmp_path, kept)
    assert box_files.installed(tmp_path, GAME) == box


@pytest.mark.parametrize(
    "words",
    [
        ["odds", "d6+" + "9" * 5000],
        ["odds", "d6", "--score", "hits:" + "9" * 5000],
        ["roll", "d6", "--seed", "9" * 5000],
    ],
    ids=["dice", "score", "seed"],
)
def test_a_huge_number_on_the_command_line_gets_one_short_line(words):
    assert len(error_of(*words)) < 250


def test_a_seed_may_have_the_devices_minus_sign():
    assert inkeeper("roll", "9d20", "--seed", "−5").stdout == inkeeper("roll", "9d20", "--seed", "-5").stdout != ""
