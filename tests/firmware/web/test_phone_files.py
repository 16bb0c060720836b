"""Backups, box files and settings, while the handheld runs."""

import sqlite3
from contextlib import closing

import pytest
from playwright.sync_api import expect

import content
from engine.text import msg
from firmware.errors import CannotSaveError
from firmware.hosts import settings
from firmware.hosts.drive import type_line
from firmware.link import restoring
from firmware.storage import scenario_files
from firmware.storage.transfer import export_format
from tests import pseudo
from tests.firmware.storage.reports import export, import_
from tests.firmware.storage.test_scenario_files import MILL
from tests.firmware.web.test_box_form import MAP
from tests.firmware.web.test_translated import Words
from tests.gallery import CLIFFS
from tests.handset import Handset

GAME = "chada-thorn"
MOVES = ("AAB", "A", "BC")


@pytest.fixture(scope="module")
def elsewhere(tmp_path_factory):
    """Another handheld's folder, with Die Jagd, then three steps on the deal of seed 1, exported as games.json."""
    folder = tmp_path_factory.mktemp("elsewhere")
    Handset(folder, "die-jagd").off()
    Handset(folder, CLIFFS).press(*MOVES).off()
    export(folder, folder / "games.json")
    return folder


def send(phone, what, data, name):
    return phone.post(f"/phone/files/{what}", query_string={"name": name}, data=data)


def restore(phone, elsewhere, name="games.json"):
    return send(phone, "backup", (elsewhere / name).read_bytes(), name).json


def games(running):
    return running.do(
        lambda: [(each.setup.game, each.step, each.setup.branch) for each in running.session.saves.games()]
    )


def test_a_backup_is_an_export_and_a_first_step_is_saved_while_it_is_written(
    switch_on, elsewhere, tmp_path, monkeypatch
):
    import_(tmp_path / "handheld", elsewhere / "games.json")
    running, write = switch_on(), export_format.write

    def write_while_someone_plays(tables, file):
        tables.execute("SELECT * FROM games").fetchall()
        running.press("undo")
        write(tables, file)

    monkeypatch.setattr(export_format, "write", write_while_someone_plays)
    with running.client().get("/phone/files/backup") as response:
        assert response.data == (elsewhere / "games.json").read_bytes()
    assert running.step == 2


@pytest.mark.parametrize("name", ["games.json", "backup.db"])
def test_the_open_game_goes_on_to_where_the_backup_stands(name, running, phone, elsewhere):
    running.begin(CLIFFS).press(MOVES[0])
    report = restore(phone, elsewhere, name)["report"]
    assert report[0] == "Imported 2 games; 0 already here."
    assert report[1].startswith("Continued to step 3")
    assert games(running) == [(GAME, 3, False), ("die-jagd", 0, False)]
    there = Handset(elsewhere)
    assert running.text == there.text
    there.off()
    assert restore(phone, elsewhere, name)["report"] == ["Imported 0 games; 2 already here."]
    assert running.press("undo").step == 2


def test_another_open_game_stays_in_hand(running, phone, elsewhere):
    running.begin("mice-portents")
    restore(phone, elsewhere)
    assert [game for game, *_ in games(running)] == ["mice-portents", GAME, "die-jagd"]


def test_the_home_screen_follows(running, phone, elsewhere):
    assert "Continue" not in running.text
    restore(phone, elsewhere)
    assert "Continue" in running.text


def test_a_step_played_during_a_restore_is_not_overwritten(running, phone, elsewhere, monkeypatch):
    running.begin(CLIFFS)
    compare = restoring.Kinship.of

    def compare_while_someone_plays(kinship, theirs):
        if theirs.setup.game == GAME:
            running.press("AAA")
        return compare(kinship, theirs)

    monkeypatch.setattr(restoring.Kinship, "of", compare_while_someone_plays)
    assert "Kept both" in restore(phone, elsewhere)["report"][1]
    assert games(running) == [(GAME, 1, False), ("die-jagd", 0, False), (GAME, 3, True)]


@pytest.mark.parametrize("most", [1, 2, 3])
def test_a_long_game_arrives_in_parts(most, running, phone, elsewhere, monkeypatch):
    monkeypatch.setattr(restoring, "STEPS_AT_ONCE", most)
    restore(phone, elsewhere)
    with phone.get("/phone/files/backup") as response:
        assert response.data == (elsewhere / "games.json").read_bytes()


def test_a_step_played_between_two_parts_is_not_overwritten(running, phone, elsewhere, monkeypatch):
    running.begin(CLIFFS)
    add_steps = restoring.Restoring.add_steps

    def add_after_someone_played(self, theirs, rest):
        if rest.row.id == running.session.playing.id:
            running.loop.navigator.undo()
            running.loop.navigator.catch_up()
            type_line(running.loop, list("AAA"))
        return add_steps(self, theirs, rest)

    monkeypatch.setattr(restoring, "STEPS_AT_ONCE", 1)
    monkeypatch.setattr(restoring.Restoring, "add_steps", add_after_someone_played)
    restore(phone, elsewhere)
    assert games(running) == [(GAME, 1, False), ("die-jagd", 0, False), (GAME, 3, True)]


def test_a_restore_that_is_cut_short_says_so_and_can_be_finished(running, phone, elsewhere, monkeypatch):
    insert = running.session.saves.insert

    def insert_until_full(setup, *rest, **more):
        if setup.game == GAME:
            raise CannotSaveError(msg("the disk is full"))
        return insert(setup, *rest, **more)

    with monkeypatch.context() as patch:
        patch.setattr(running.session.saves, "insert", insert_until_full)
        assert restore(phone, elsewhere)["error"].startswith("only part was restored, because the disk is full")
    assert restore(phone, elsewhere)["report"] == ["Imported 1 game; 1 already here."]


def test_a_bad_file_changes_nothing_and_gets_one_line_with_its_name(running, phone, elsewhere):
    whole, revision = (elsewhere / "games.json").read_bytes(), running.desk.revision
    bad = [
        ("backup", whole[:-500], "is not a whole Inkeeper export"),
        ("backup", b"", "is not a whole Inkeeper export"),
        ("backup", b"\xff\xd8\xff\xe0 a photo", "is not a whole Inkeeper export (it is not UTF-8 text)"),
        ("backup", MAP.encode(), "is a box file, not a backup. Choose Add a box file."),
        ("backup", b"SQLite format 3\0" + bytes(5000), "no game or box can be read"),
        ("box", b"", "expected one line game"),
        ("box", whole[:2000], "is a backup, not a box file. Choose Restore a backup."),
        ("box", b'{"game": "roller"}', "not valid TOML"),
        ("box", (MAP + "[Gor]\nstrength = 99").encode(), "expected a whole number from 0 to 20"),
    ]
    for what, data, cause in bad:
        response = send(phone, what, data, "../my file")
        assert response.status_code == 422
        assert cause in response.json["error"]
        assert "../my file" in response.json["error"]
        assert "in-transit" not in response.json["error"]
    assert send(phone, "box", b"#" * 1_000_001, "big.toml").status_code == 413
    assert (games(running), running.box(GAME), running.desk.revision) == ([], {}, revision)


def test_damaged_saves_are_not_passed_off_as_a_backup(running, phone):
    running.begin(CLIFFS)
    with closing(sqlite3.connect(running.folder / "inkeeper.db")) as db, db:
        db.execute("UPDATE steps SET crc = 1")
    assert "restart Inkeeper, and it mends it" in phone.get("/phone/files/backup").json["error"]


def test_one_owners_box_serves_another_and_forgets_nothing_of_theirs(switch_on, tmp_path):
    first = switch_on(tmp_path / "first")
    phone = first.client()
    send(phone, "box", MAP + "[Meerestroll]\nstrength = 9", "ours.toml")
    box = first.box(GAME)
    assert box.keys() == {"stages.stachelklippen.Wreck", "troll.strength"}
    with phone.get(f"/phone/files/box/{GAME}") as response:
        file = response.data
    second = switch_on(tmp_path / "second").begin(CLIFFS)
    phone = second.client()
    send(phone, "box", 'game = "chada-thorn"\n[Meerestroll]\nstrength = 8\nreward = 2', "mine.toml")
    assert "Sea Troll, Strength: now 9 (was 8)." in send(phone, "box", file, "theirs.toml").json["report"]
    assert second.box(GAME) == box | {"troll.reward": 2}
    assert second.do(second.session.playing.values_on_offer).keys() == {"troll.strength", "troll.reward"}


def test_the_page_is_translated_and_outlasts_a_wrong_settings_file(switch_on):
    running = switch_on(language=pseudo.language())
    phone = running.client()
    assert not pseudo.english_in(Words(phone.get("/phone/files").text).text.replace("Inkeeper", ""))
    (running.folder / "settings.toml").write_text("rotaton = 90")
    page = phone.get("/phone/files")
    assert (page.status_code, "rotaton" in page.text, "/phone/files/backup" in page.text) == (200, True, True)


def test_files_and_settings_in_a_browser(running, open_phone, elsewhere):
    page = open_phone("/phone/files")

    def pick(button, name, data):
        with page.expect_file_chooser() as chooser:
            page.get_by_role("button", name=button).click()
        chooser.value.set_files({"name": name, "mimeType": "text/plain", "buffer": data})

    pick("Restore a backup", "<b>&.json", b"nonsense")
    expect(page.locator("#backup .fault")).to_contain_text("<b>&.json is not a whole Inkeeper export")
    pick("Restore a backup", "games.json", (elsewhere / "games.json").read_bytes())
    expect(page.locator("#backup .done")).to_have_text("Imported 2 games; 0 already here.")
    pick("Add a box file", "maps.toml", MAP.encode())
    with page.expect_download() as download:
        page.get_by_role("link", name="Download Chada & Thorn").click()
    assert "Wreck" in download.value.path().read_text("utf-8")

    page.get_by_label("Seconds of holding D").fill("1.5")
    page.get_by_label("Rotation").select_option("180")
    page.get_by_role("button", name="Save the settings").click()
    expect(page.locator("#when-rotation")).to_have_text("In force from the next start; until then 0")
    expect(page.locator("#when-hold_seconds")).to_have_text("In force")
    assert settings.load(running.folder) == settings.Settings(hold_seconds=1.5, rotation=180)
    assert running.do(lambda: running.loop.settings) == settings.Settings(hold_seconds=1.5)
    assert page.evaluate("document.documentElement.scrollWidth") == 360


def test_a_setting_is_typed_with_a_decimal_comma(running, open_phone):
    page = open_phone("/phone/files", locale="de-DE")
    field = page.locator('[name="hold_seconds"]')
    expect(field).to_have_value("0,6")
    field.clear()
    field.press_sequentially("0,4\n")
    expect(page.locator("#settings .done")).to_have_text("Gespeichert")
    assert settings.load(running.folder).hold_seconds == 0.4
    page.locator('[name="phone_minutes"]').fill("1,000")
    field.press("Enter")
    expect(page.locator("#settings .fault")).to_contain_text("1,000")


def test_a_scenario_in_a_browser(running, open_phone):
    page = open_phone("/phone/files")

    def pick(button, data):
        with page.expect_file_chooser() as chooser:
            page.get_by_role("button", name=button).click()
        chooser.value.set_files({"name": "ours.toml", "mimeType": "text/plain", "buffer": data.encode()})

    def fetch(link):
        with page.expect_download() as download:
            page.get_by_role("link", name=link, exact=True).click()
        return download.value.path().read_text("utf-8")

    assert fetch("Example for Mice and Mystics") == content.example("mice")
    ours = MILL.replace("Die Mühle", "<b>Mühle</b> 1/2 & 'mehr'?")
    pick("Restore a backup", ours)
    expect(page.locator("#backup .fault")).to_have_text("ours.toml is a scenario, not a backup. Choose Add a scenario.")
    pick("Add a scenario", ours.replace("tilda", "tilde"))
    expect(page.locator("#scenario-files .fault")).to_contain_text("ours.toml: line 6: party.with: there is no 'tilde'")
    pick("Add a scenario", ours)
    expect(page.locator(".scenario")).to_contain_text("<b>Mühle</b> 1/2 & 'mehr'?")
    assert fetch("Download") == ours
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    page.on("dialog", lambda dialog: dialog.accept())
    page.get_by_role("button", name="Remove").click()
    expect(page.locator(".scenario")).to_have_count(0)
    assert not scenario_files.installed(running.folder)
