import json

import pytest

from firmware import box_files, library
from firmware.database import SAVES
from firmware.errors import UserError
from firmware.transfer import export, import_
from tests.engine.chada_thorn.notation import ahead
from tests.gallery import CLIFFS
from tests.handset import Handset


@pytest.fixture
def exported(tmp_path):
    hand = Handset(tmp_path / "old", "chada-thorn/mauerberge").menu("Home", "New game", "Stachel", "Start")
    hand.press("AAB", "A", "BC", "undo").off()
    export(tmp_path / "old", tmp_path / "all.json")
    return tmp_path / "all.json"


@pytest.mark.parametrize("resave", [str, lambda text: "\ufeff" + json.dumps(json.loads(text), indent=2)])
def test_everything_moves_with_its_history(exported, tmp_path, resave):
    exported.write_text(resave(exported.read_text("utf-8")), "utf-8")
    assert import_(tmp_path / "new", exported) == ["Imported 2 games; 0 already here."]
    old, new = Handset(tmp_path / "old"), Handset(tmp_path / "new")
    assert new.saves.count() == 2
    for presses in ([], ["D", "BA"], ["undo"], ["undo"], ["undo"], ["AAB", "A"]):
        assert new.press(*presses).screen.draw() == old.press(*presses).screen.draw()


def test_import_never_overwrites_a_game(exported, tmp_path):
    assert import_(tmp_path / "old", exported) == ["Imported 0 games; 2 already here."]
    Handset(tmp_path / "old").press("AAA").off()
    assert "Kept both" in import_(tmp_path / "old", exported)[1]
    assert [saved.step for saved in Handset(tmp_path / "old").saves.games()] == [2, 3, 0]


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda text: "", "not a whole"),
        (lambda text: text[:-500], "not a whole"),
        (lambda text: "[1, 2]", "not a whole"),
        (lambda text: "[" * 99999, "not a whole"),
        (lambda text: text.replace('"willpower":2', '"willpower":9'), "checksum"),
        (lambda text: text.replace('"inkeeper":1', '"inkeeper":2'), "newer"),
    ],
)
def test_a_bad_file_changes_nothing(exported, tmp_path, spoil, message):
    Handset(tmp_path / "new", CLIFFS).off()
    before = (tmp_path / "new" / SAVES).read_bytes()
    exported.write_text(spoil(exported.read_text("utf-8")), "utf-8")
    with pytest.raises(UserError, match=message):
        import_(tmp_path / "new", exported)
    assert (tmp_path / "new" / SAVES).read_bytes() == before


def test_export_does_not_write_over_the_saves(exported, tmp_path):
    with pytest.raises(UserError, match="the saves themselves"):
        export(tmp_path / "old", tmp_path / "old" / SAVES)


def test_export_replaces_only_an_export(exported, tmp_path):
    exported.write_bytes(exported.read_bytes()[:50])
    assert "Exported 2" in export(tmp_path / "old", exported)
    (tmp_path / "box.toml").write_text('game = "roller"')
    with pytest.raises(UserError, match="no Inkeeper export"):
        export(tmp_path / "old", tmp_path / "box.toml")
    assert (tmp_path / "box.toml").read_text() == 'game = "roller"'
    with pytest.raises(UserError, match="the saves themselves"):
        export(tmp_path / "old", tmp_path / "old" / f"{SAVES}-wal")


@pytest.mark.parametrize("since", [["undo"], ["D", "BA", "BC"]])
def test_an_older_export_of_the_same_game_is_skipped(since, exported, tmp_path):
    exported.write_text(json.dumps(json.loads(exported.read_text("utf-8")), sort_keys=True))
    Handset(tmp_path / "old").press(*since).off()
    assert import_(tmp_path / "old", exported) == ["Imported 0 games; 2 already here."]


def stages(start):
    return {"stages": {"stachelklippen": {start: ahead("a 1", "a")["Start"]}}}


@pytest.mark.parametrize(
    ("game", "theirs", "ours"),
    [
        ("roller", {"bags": {"Loot": {"cards": ["theirs"]}}}, {"decks": {"Loot": {"cards": ["ours"]}}}),
        ("roller", {"dice": {"Weather": {"faces": [1]}}}, {"dice": {"weather": {"faces": [2]}}}),
        ("chada-thorn", stages("Shore"), stages("Beach")),
        ("chada-thorn", {"Arrows": {"copies": 7}}, {"Hammer": {"copies": 7}}),
    ],
)
def test_where_boxes_clash_this_devices_stays(game, theirs, ours, tmp_path):
    game = library.find(game)
    box_files.install(tmp_path / "theirs", game, game.sheet.read(theirs))
    box_files.install(tmp_path / "ours", game, game.sheet.read(ours))
    export(tmp_path / "theirs", tmp_path / "all.json")
    assert import_(tmp_path / "ours", tmp_path / "all.json")[-1].startswith("Kept this device's")
    assert box_files.installed(tmp_path / "ours", game) == game.sheet.read(ours)


def test_missing_saves_are_not_taken_for_none(exported, tmp_path):
    (tmp_path / "old" / SAVES).unlink()
    with pytest.raises(UserError, match="restores the backup"):
        export(tmp_path / "old", exported)
    with pytest.raises(UserError, match="restores the backup"):
        box_files.installed(tmp_path / "old", library.find("roller"))
