"""From the simulator's form to the numbers of a new game."""

import html
import re

import pytest

from engine.language import ENGLISH
from firmware.play import library
from firmware.storage import box_files
from firmware.web.server import application
from tests.firmware.ui.test_our_box import GAME, WHOLE
from tests.gallery import CLIFFS
from tests.handset import Handset

CURSES = next(total.parts for total in GAME.sheet.totals if total.key == "supply.curse")
SIX_CURSES = {"curse-mist.copies": 4, "curse-head.copies": 2}
MAP = """game = "chada-thorn"
[stages.stachelklippen.Wreck]
mist = 2
fields = "a 1, b 2 leam, c 1 stop"
solid = "in a b c"
"""


class Page:
    """An open form, which posts all its fields as a browser does."""

    def __init__(self, folder, game="chada-thorn"):
        self.client, self.address = application(None, folder, lambda: ENGLISH).test_client(), f"/box/{game}"
        self.show(self.client.get(self.address))

    def show(self, response):
        self.status, self.text = response.status_code, html.unescape(response.text)
        found = re.findall(r'<input name="([^"]*)" value="([^"]*)"', response.text)
        found += re.findall(r'<textarea name="(shown)"[^>]*>(.*?)</textarea>', response.text)
        self.fields = {name: html.unescape(value) for name, value in found}

    def install(self, typed):
        self.show(self.client.post(self.address, data=self.fields | typed | {"install": ""}))
        return self

    def download(self, typed, file):
        file.write_bytes(self.client.post(self.address, data=self.fields | typed | {"download": ""}).data)
        return file


def installed(folder):
    return box_files.installed(folder, GAME)


@pytest.mark.parametrize("way", ["install", "download"])
@pytest.mark.parametrize("numbers", ["practice", "ours"])
def test_kinds_left_empty_in_a_full_count_are_not_dealt(way, numbers, tmp_path):
    typed = {key: value for key, value in WHOLE.items() if key not in CURSES} | SIX_CURSES
    if way == "install":
        Page(tmp_path).install(typed)
    else:
        box_files.load(tmp_path, Page(tmp_path / "simulator").download(typed, tmp_path / "box.toml"))
    hand = Handset(tmp_path, CLIFFS, numbers=numbers)
    counts = {key: hand.open_game.setup.numbers[key].value for key in CURSES}
    assert counts == dict.fromkeys(CURSES, 0) | SIX_CURSES
    deck = {kind: copies for kind, copies in hand.open_game.state.unseen_curses.items() if copies}
    assert deck == {"curse-mist": 4, "curse-head": 2}
    assert "Lay out" in hand.text
    assert "Practice" not in hand.text


def test_a_count_that_is_only_begun_says_what_will_be_dealt(tmp_path):
    page = Page(tmp_path).install({"curse-mist.copies": "4"})
    assert "The Curse cards do not add up to 6 yet" in page.text
    numbers = Handset(tmp_path, CLIFFS).open_game.setup.numbers
    assert {numbers[key].origin for key in CURSES} == {"practice"}


@pytest.mark.parametrize("game", library.with_a_box(), ids=lambda g: g.id)
def test_every_field_of_every_form_reaches_a_new_game(game, tmp_path):
    typed = {key: known.value for key, known in game.sheet.practice.items() if key in game.sheet.fields}
    assert Page(tmp_path, game.id).install(typed).status == 200
    numbers = Handset(tmp_path, game.id, numbers="ours").open_game.setup.numbers
    assert {key: known.value for key, known in numbers.items()} == typed


@pytest.mark.parametrize("blank", ["", " ", "?"])
def test_an_emptied_field_is_forgotten(blank, tmp_path):
    page = Page(tmp_path).install({"troll.strength": "19", "troll.reward": "2"}).install({"troll.strength": blank})
    assert "Sea Troll, Strength: forgotten (was 19)." in page.text
    assert page.fields["troll.strength"] == ""
    assert installed(tmp_path) == {"troll.reward": 2}
    assert Handset(tmp_path, CLIFFS).open_game.setup.numbers["troll.strength"].origin == "practice"


def test_an_emptied_field_goes_back_to_the_books_value_and_says_so(tmp_path):
    page = Page(tmp_path).install({"gor.strength": "7"}).install({"gor.strength": ""})
    assert "Gor, Strength: now 4 (was 7)." in page.text
    assert "Gor, Strength: stays 4" in page.install({"gor.strength": ""}).text


def test_an_open_form_leaves_newer_values_alone(tmp_path):
    box_files.install(tmp_path, GAME, {"troll.strength": 9, "skral.reward": 1})
    page = Page(tmp_path)
    box_files.install(tmp_path, GAME, {"troll.strength": 11, "gor.strength": 5, "troll.reward": 3}, ["skral.reward"])
    page.install({"skral.strength": "6"})
    assert installed(tmp_path) == {"troll.strength": 11, "gor.strength": 5, "troll.reward": 3, "skral.strength": 6}
    assert page.fields["troll.strength"] == "11"


@pytest.mark.parametrize(("typed", "box"), [("10", {"troll.strength": 10}), ("", {})])
def test_a_value_changed_in_both_places_is_put_to_the_owner(typed, box, tmp_path):
    page = Page(tmp_path).install({"troll.strength": "9"})
    box_files.install(tmp_path, GAME, {"troll.strength": 11})
    assert "this has become 11" in page.install({"troll.strength": typed}).text
    assert (page.status, installed(tmp_path)) == (422, {"troll.strength": 11})
    page.install({})
    assert installed(tmp_path) == box


def test_a_fault_changes_nothing_and_keeps_what_was_typed(tmp_path):
    page = Page(tmp_path).install({"troll.strength": "9", "troll.reward": "9" * 5000})
    assert (page.status, installed(tmp_path)) == (422, {})
    page.install({"troll.reward": "2"})
    assert installed(tmp_path) == {"troll.strength": 9, "troll.reward": 2}


def test_the_download_holds_the_maps_and_installs_nothing(tmp_path):
    (tmp_path / "map.toml").write_text(MAP)
    box_files.load(tmp_path, tmp_path / "map.toml")
    maps = installed(tmp_path)
    file = Page(tmp_path).download({"troll.strength": "9"}, tmp_path / "box.toml")
    box_files.load(tmp_path / "handheld", file)
    assert list(maps) == ["stages.stachelklippen.Wreck"]
    assert installed(tmp_path / "handheld") == maps | {"troll.strength": 9}
    assert installed(tmp_path) == maps
