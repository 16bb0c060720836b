import base64
import http.client
import io
import re
import subprocess

import pytest
from PIL import Image
from playwright.sync_api import expect

from firmware.play import library
from firmware.storage import box_files
from tests.command import INKEEPER, drive, error_of, inkeeper
from tests.gallery import CLIFFS
from tests.handset import Handset


@pytest.fixture
def sim(tmp_path):
    drive("--start", CLIFFS, "--seed", 1, "--frames", tmp_path / "frames")
    with subprocess.Popen(
        [*INKEEPER, "sim", "--port", "0", "--no-browser"], stdout=subprocess.PIPE, text=True
    ) as server:
        yield int(re.search(r"http://127\.0\.0\.1:(\d+)/", server.stdout.readline())[1])
        server.terminate()
        assert server.wait(30) == 0


@pytest.fixture
def page(sim, open_page):
    page = open_page()
    page.goto(f"http://127.0.0.1:{sim}/")
    return page


def shows(page, text):
    expect(page.locator("#panel")).to_have_attribute("alt", re.compile(text), timeout=30_000)


def test_clicks_keys_and_holding_d_play_on_the_same_frames(page, tmp_path):
    shows(page, "Lay out")
    png = base64.b64decode(page.get_attribute("#panel", "src").partition(",")[2])
    assert Image.open(io.BytesIO(png)).tobytes() == Image.open(tmp_path / "frames/0001.png").tobytes()
    for key in "AAA":
        page.click(f"#{key}")
    shows(page, "How does it end")
    page.keyboard.press("a")
    shows(page, "Chada walked")
    page.keyboard.down("d")
    shows(page, "Undone")
    page.keyboard.up("d")
    page.keyboard.press("4")
    shows(page, "History")


@pytest.mark.parametrize(
    "headers", [{"Origin": "https://example.com"}, {"Host": "example.com"}, {"Sec-Fetch-Site": "cross-site"}], ids=str
)
def test_other_sites_are_refused(sim, headers):
    def status(method, path, headers):
        connection = http.client.HTTPConnection("127.0.0.1", sim)
        connection.request(method, path, headers=headers)
        return connection.getresponse().status

    assert status("POST", "/buttons/A/up", {}) == 204
    assert {status("POST", "/buttons/A/down", headers), status("GET", "/face", headers)} <= {400, 403}


def test_a_busy_port_and_a_second_player_get_a_clear_message(sim, tmp_path):
    assert "--port" in error_of("sim", "--no-browser", "--port", sim, "--data", tmp_path / "other")
    assert "another Inkeeper is playing" in error_of("drive")


def test_the_form_downloads_a_whole_box_that_loads(page, tmp_path):
    page.click("text=Our box")
    sheet = library.find("chada-thorn").sheet
    page.fill('[name="gor.copies"]', "<b>many</b>")
    page.click("text=Download")
    expect(page.get_by_role("alert")).to_contain_text(
        "Gor, Copies: expected a whole number from 0 to 12, not '<b>many</b>'"
    )
    page.locator("input").first.focus()
    for name in page.locator("input").evaluate_all("inputs => inputs.map(input => input.name)"):
        page.keyboard.press("Control+a")
        page.keyboard.insert_text(str((sheet.printed | sheet.practice)[name].value))
        page.keyboard.press("Enter")
    expect(page.locator("output").first).to_have_text("Mist cards 29/29")
    with page.expect_download() as download:
        page.keyboard.press("Enter")
    assert download.value.suggested_filename == "chada-thorn.toml"
    assert inkeeper("box", "load", download.value.path(), "--data", tmp_path / "other").returncode == 0
    assert "Practice numbers" not in drive("--start", CLIFFS, "--data", tmp_path / "other")[0]["text"]
    page.click("text=Use in this simulator")
    expect(page.get_by_role("status").first).to_contain_text(f"now holds {len(sheet.practice)} values")


def test_the_form_at_a_phones_width_leads_to_a_new_game(page, tmp_path):
    folder, game = tmp_path / "default-data", library.find("chada-thorn")
    page.set_viewport_size({"width": 360, "height": 640})
    page.click("text=Our box")
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    page.fill('[name="curse-mist.copies"]', "4")
    page.fill('[name="curse-head.copies"]', "2")
    expect(page.locator("output.done")).to_have_text("Curse cards 6/6")
    expect(page.locator('[name="curse-willpower.copies"]')).to_have_attribute("placeholder", "0")
    box_files.install(folder, game, {"gor.strength": 7})
    page.click("text=Use in this simulator")
    expect(page.locator('[name="gor.strength"]')).to_have_value("7")
    page.fill('[name="gor.strength"]', "")
    page.click("text=Use in this simulator")
    expect(page.get_by_role("status").first).to_contain_text("Gor, Strength: now 4 (was 7).")
    with page.expect_download() as download:
        page.click("text=Download")
    box_files.load(tmp_path / "handheld", download.value.path())
    numbers = Handset(tmp_path / "handheld", CLIFFS).open_game.setup.numbers
    dealt = {key: known.value for key, known in numbers.items() if key.startswith("curse-") and known.value}
    assert dealt == {"curse-mist.copies": 4, "curse-head.copies": 2}
