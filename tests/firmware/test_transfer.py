import json

import pytest

from firmware.database import SAVES
from firmware.errors import UserError
from firmware.transfer import export, import_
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
