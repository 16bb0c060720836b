import base64
import http.client
import io
import re
import shutil
import subprocess

import pytest
from PIL import Image
from playwright.sync_api import expect, sync_playwright

from tests.command import INKEEPER, drive, error_of
from tests.gallery import CLIFFS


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
def page(sim, needs):
    browsers = map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))
    chromium = needs("Chromium", next(filter(None, browsers), None))
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium)
        page = browser.new_page()
        errors = []
        page.on("pageerror", lambda error: errors.append(error))
        page.goto(f"http://127.0.0.1:{sim}/")
        yield page
        assert not errors
        browser.close()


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
