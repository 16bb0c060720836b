"""The README's picture of one move, on the simulator's handheld and on a linked phone. It needs Chromium."""

import io
import tempfile
import threading
from contextlib import closing
from pathlib import Path

from PIL import Image, ImageDraw
from playwright.sync_api import sync_playwright

from engine.language import ENGLISH
from firmware.web import server
from firmware.web.phone import app as phone
from firmware.web.phone.serving import WebServer
from tests.engine.chada_thorn.scenes import far_on
from tests.firmware.web.conftest import PHONE, chromium_path
from tests.firmware.web.running import Running
from tests.gallery import FOLDER
from tests.handset import Handset

FILE = FOLDER / "handheld-and-phone.png"
CASE, RIM, GAP = "#2f3438", 10, 24


def screenshots(scratch):
    far_on(Handset(scratch, "chada-thorn/practice", seed=3), 14).off()
    phones = phone.application(scratch / "link", ENGLISH)
    with sync_playwright() as playwright:
        running = Running(scratch, scratch / "link", phones, ENGLISH)
        own = server.application(running.handheld, scratch, running.handheld.language)
        with closing(WebServer(server.with_the_phones_pages(own, phones), "127.0.0.1", 0)) as web:
            threading.Thread(target=web.run, daemon=True).start()
            browser = playwright.chromium.launch(executable_path=chromium_path())
            page = browser.new_page(base_url=f"http://127.0.0.1:{web.port}", **PHONE)
            page.goto(f"/phone/pair/{running.secret}")
            on_the_phone = page.screenshot()
            page.set_viewport_size({"width": 501, "height": 560})  # This leaves the panel unscaled.
            page.goto("/")
            page.wait_for_selector("#panel[src]:not(.busy)")
            handheld = page.locator(".handheld").screenshot()
        running.off()
    return Image.open(io.BytesIO(handheld)), Image.open(io.BytesIO(on_the_phone))


def rounded(size, radius):
    mask = Image.new("L", (4 * size[0], 4 * size[1]))
    ImageDraw.Draw(mask).rounded_rectangle((0, 0, *mask.size), 4 * radius, fill=255)
    return mask.reduce(4)


def side_by_side(handheld, screen):
    case = Image.new("RGB", (screen.width + 2 * RIM, screen.height + 2 * RIM), CASE)
    case.paste(screen, (RIM, RIM), rounded(screen.size, 16))
    handheld.putalpha(rounded(handheld.size, 26))
    case.putalpha(rounded(case.size, 26))
    picture = Image.new("RGBA", (handheld.width + GAP + case.width, case.height))
    picture.paste(handheld, (0, (case.height - handheld.height) // 2))
    picture.paste(case, (handheld.width + GAP, 0))
    return picture


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        side_by_side(*screenshots(Path(scratch))).save(FILE, optimize=True)
    print(f"The picture is {FILE}")
