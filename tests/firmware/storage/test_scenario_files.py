"""An owner's scenario: from its file to the home screen, and with its saves wherever they go."""

import json
import sqlite3
import zlib
from contextlib import closing

import msgspec
import pytest

import content
from engine.box.numbers import Known
from engine.games import ANY_SCENARIO
from engine.language import ENGLISH
from firmware.errors import UserError
from firmware.storage import scenario_files, shelf
from firmware.storage.data_folder import BACKUP, SAVES
from tests.command import drive, error_of, inkeeper
from tests.firmware.storage.reports import export, import_, load_box
from tests.handset import Handset

MILL = """\
game = "mice"
scenario = "Die Mühle"

[party]
mice = 1
with = "tilda"

[rooms.loft]
name = "Loft"
encounter = false

[moments.begun]
when = "starts"
end = "flour"

[endings.flour]
result = "won"
text = "Flour for all."
"""
CHANGED = MILL.replace("loft", "cellar").replace("Loft", "Cellar").replace("Flour for all", "Bread")


def load(folder, text=MILL):
    folder.mkdir(exist_ok=True)
    (folder / "ours.toml").write_text(text, "utf-8")
    return ENGLISH.say(scenario_files.install(folder, scenario_files.read(folder / "ours.toml"))[0])


def texts(folder):
    return [scenario.text for scenario in scenario_files.installed(folder)]


def begun(folder):
    return Handset(folder).press("CAB").choose("Die Mühle", "Start")


def ending(hand):
    for _ in range(10):
        if not hand.open_game.result:
            hand.play()
    return hand.whole_text


@pytest.mark.parametrize("game", ANY_SCENARIO)
def test_a_template_is_ours_and_starts(game, tmp_path):
    text = inkeeper("box", "template", game).stdout
    assert text == content.example(game)
    assert 'by = "Inkeeper' in text
    assert load(tmp_path, text).startswith("Added")
    (scenario,) = scenario_files.installed(tmp_path)
    assert scenario_files.find_start(tmp_path, scenario.id)[0].id == game


def test_the_commands(tmp_path):
    file = tmp_path / "mill.toml"
    file.write_bytes(
        MILL.replace('game = "mice"', 'Spiel = "Maus und Mystik"').replace("\n", "\r\n").encode("utf-8-sig")
    )
    assert inkeeper("box", "load", file).stdout.endswith("Its id is mice/die-mühle.\n")
    assert drive("--start", "Mice/die muehle")[0]["game"] == "mice"
    assert "did you mean mice/die-mühle?" in error_of("box", "remove", "mice/mühle")
    file.write_text(MILL.replace('end = "flour"', 'end = "flower"'), "utf-8")
    assert error_of("box", "check", file).endswith("line 14: moments.begun.end: 'flower' is not one of flour\n")


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ('"mice"', '"die-jagd"', "game: expected one line game = "),
        ("Die Mühle", "Example", "'Example' is built in"),
        ("[party]", "#" * 50_000, "longer than the limit of 50,000 characters"),
        ('scenario = "Die Mühle"', "", "line 1: name it above the first heading"),
    ],
    ids=["game", "name", "size", "no name"],
)
def test_a_refused_file_replaces_nothing(tmp_path, old, new, said):
    load(tmp_path)
    with pytest.raises(UserError, match=said):
        load(tmp_path, MILL.replace(old, new))
    assert scenario_files.holds_a_scenario(tmp_path / "ours.toml")
    assert texts(tmp_path) == [MILL]


@pytest.mark.parametrize(
    ("typed", "cure"),
    [("encounter = False", "in small letters"), ("encounter: false", "write ="), ("Stärke=9", "umlaut")],
)
def test_a_slip_in_the_toml_is_told_with_its_cure(tmp_path, typed, cure):
    with pytest.raises(UserError, match=f"line 10.*{cure}"):
        load(tmp_path, MILL.replace("encounter = false", typed))


def test_chapters_are_listed_as_they_are_counted(tmp_path):
    names = ["Ära", "Kapitel 1: 3 Ratten", "kapitel 2", "Kapitel 10"]
    for name in reversed(names):
        load(tmp_path, MILL.replace("Die Mühle", name))
    assert [each.name for each in scenario_files.installed(tmp_path)] == names


def test_a_chapter_does_not_replace_one_with_another_number(tmp_path):
    load(tmp_path, eleven := MILL.replace("Die Mühle", "Kapitel 11"))
    with pytest.raises(UserError, match="'Kapitel 11' is in use"):
        load(tmp_path, MILL.replace("Die Mühle", "Kapitel 1.1"))
    assert texts(tmp_path) == [eleven]


def test_a_full_shelf_still_takes_a_mended_file(tmp_path, monkeypatch):
    monkeypatch.setattr(shelf, "MOST_SCENARIOS", 1)
    load(tmp_path)
    with pytest.raises(UserError, match="limit of 1 scenarios"):
        load(tmp_path, MILL.replace("Mühle", "Scheune"))
    assert load(tmp_path, CHANGED.replace("Mühle", "MUEHLE")).startswith("Replaced")


def test_a_save_keeps_its_file_once_through_a_change_a_removal_and_a_rematch(tmp_path):
    load(tmp_path)
    begun(tmp_path).off()
    load(tmp_path, CHANGED)
    scenario_files.remove(tmp_path, "mice/die-mühle")
    hand = Handset(tmp_path)
    assert "Flour for all." in ending(hand)
    assert not hand.database.rows("SELECT 1 FROM steps WHERE CAST(body AS TEXT) LIKE '%[rooms.loft]%'")
    assert "Flour for all." in ending(hand.choose("Rematch"))
    load(tmp_path, CHANGED)
    assert "Bread." in ending(hand.choose("New game", "Die Mühle", "Start"))


def test_an_export_brings_the_saves_and_the_files_but_replaces_none(tmp_path):
    here, there, file = tmp_path / "here", tmp_path / "there", tmp_path / "all.json"
    load(there)
    Handset(there, scenario=MILL, seed=1).off()
    export(there, file)
    assert "Imported the scenario Die Mühle." in import_(tmp_path / "empty", file)
    assert texts(tmp_path / "empty") == [MILL]
    load(here, CHANGED)
    Handset(here, scenario=CHANGED, seed=1).off()  # The same seed, but no kin of the other.
    assert import_(here, file) == ["Imported 1 game; 0 already here.", "Kept this device's own file of Die Mühle."]
    assert texts(here) == [CHANGED]
    assert "Flour for all." in ending(Handset(here))
    scenario_files.remove(there, "mice/die-mühle")
    assert "is kept as" in export(there, file)[-1]


def test_an_export_whose_scenario_is_spoilt_changes_nothing(tmp_path):
    Handset(tmp_path, scenario=MILL).off()
    export(tmp_path, file := tmp_path / "all.json")
    whole = json.loads(file.read_text("utf-8"))
    whole["contents"]["games"][0]["setup"]["scenario"] = MILL.replace("tilda", "nobody")
    whole["checksum"] = zlib.crc32(msgspec.json.encode(whole["contents"], order="sorted"))
    file.write_text(json.dumps(whole), "utf-8")
    with pytest.raises(UserError, match="a game's scenario cannot be read: line 6"):
        import_(tmp_path / "other", file)


def test_the_backup_restores_a_file_but_not_a_removed_one(tmp_path):
    load(tmp_path)
    load(tmp_path, MILL.replace("Mühle", "Scheune"))
    scenario_files.remove(tmp_path, "mice/die-scheune")
    begun(tmp_path).backed_up().off()
    (tmp_path / SAVES).write_bytes(b"spoilt" * 1000)
    assert "Flour for all." in ending(Handset(tmp_path).choose("Continue"))
    assert texts(tmp_path) == [MILL]


def test_a_save_that_has_lost_its_set_up_finds_its_file_again(tmp_path):
    load(tmp_path)
    begun(tmp_path).off()
    (tmp_path / BACKUP).unlink()
    with closing(sqlite3.connect(tmp_path / SAVES)) as db, db:
        db.execute("UPDATE games SET crc = 0")
    assert next(Handset(tmp_path).saves.games()).setup.scenario == MILL


def test_a_file_that_is_no_longer_sound_says_why_on_the_buttons():
    hand = Handset()
    with hand.database.writing():
        shelf.put(hand.saves, shelf.Shelved("mice", "Die Mühle", MILL.replace("tilda", "nobody")))
    assert "add it again: line 6" in hand.press("CAB").choose("Die Mühle").whole_text


def test_the_chapters_share_one_box_which_takes_no_figure_of_a_file(tmp_path):
    (tmp_path / "box.toml").write_text('game = "mice"\n[Tilda]\nlife = 4', "utf-8")
    load_box(tmp_path, tmp_path / "box.toml")
    hand = Handset(tmp_path, scenario=MILL + '[figures.owl]\nname = "Owl"')
    assert hand.open_game.numbers.number("tilda.life") == 4
    assert "owl.life" in hand.game.sheet.fields
    hand.session.learn({"owl.life": Known(3, "yours"), "rat.battle": Known(5, "yours")})
    assert hand.saves.boxes() == {"mice-portents": {"tilda.life": 4, "rat.battle": 5}}
    assert hand.restarted().open_game.numbers.number("owl.life") == 3
