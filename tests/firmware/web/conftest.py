"""A running simulator with the link started, and phones that are paired with it.

The web server and the browser are shared. Each test has a handheld of its own, behind the same socket.
"""

import shutil
import tempfile
import threading
from contextlib import closing
from pathlib import Path

import pytest
from playwright.sync_api import sync_playwright

from display.panels.models import REFERENCE
from engine.language import ENGLISH
from firmware.link.rates import Allowance
from firmware.web.phone.app import application
from firmware.web.phone.serving import WebServer
from tests.firmware.web.running import Running

PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
DESKTOP = {"viewport": {"width": 1280, "height": 800}}


@pytest.fixture(scope="session")
def link_socket():
    with tempfile.TemporaryDirectory() as folder:  # The path of a Unix socket must be short.
        yield Path(folder, "link")


def unhurried(link_socket, language):
    """Tests ask faster than any phone may."""
    app = application(link_socket, language)
    app.config["ALLOWANCE"] = Allowance(10**9, 0)
    return app


@pytest.fixture(scope="session")
def phone_app(link_socket):
    return unhurried(link_socket, ENGLISH)


@pytest.fixture(scope="session")
def phone_address(phone_app):
    with closing(WebServer(phone_app, "127.0.0.1", 0)) as server:
        threading.Thread(target=server.run, daemon=True).start()
        yield f"http://127.0.0.1:{server.port}"


@pytest.fixture
def switch_on(tmp_path, link_socket, phone_app, monkeypatch):
    """`switch_on(panel=..., language=...)`, one at a time. Only a panel that is named takes time over a refresh."""
    started = []
    monkeypatch.setattr("firmware.hosts.settings.REFERENCE", REFERENCE._replace(seconds=0))

    def start(folder=tmp_path / "handheld", language=ENGLISH, **settings):
        if started:
            started.pop().off()
        app = phone_app if language is ENGLISH else unhurried(link_socket, language)
        started.append(Running(folder, link_socket, app, language, **settings))
        return started[0]

    yield start
    if started:
        started.pop().off()


@pytest.fixture
def running(switch_on):
    return switch_on()


@pytest.fixture
def phone(running):
    """A paired Flask test client. `running.client()` gives another."""
    return running.client()


def chromium_path():
    return shutil.which("chromium") or shutil.which("chromium-browser") or shutil.which("google-chrome")


@pytest.fixture(scope="session")
def chromium(needs):
    path = needs("Chromium", chromium_path())
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path)


@pytest.fixture
def open_page(chromium):
    """A page with cookies of its own. An error in a script, or anything that the CSP blocks, fails the test."""
    pages, errors = [], []

    def heard(message):
        if "Content Security Policy" in message.text:
            errors.append(message.text)

    def open_page(**options):
        pages.append(page := chromium.new_page(**options))
        page.on("pageerror", lambda error: errors.append(error))
        page.on("console", heard)
        return page

    yield open_page
    for page in pages:
        page.context.close()
    assert not errors


@pytest.fixture
def open_phone(running, phone_address, open_page):
    """`open_phone("/phone/maps", desktop=True, color_scheme="dark")` is a newly paired Playwright page."""

    def open_phone(path="/phone/play", *, desktop=False, **options):
        page = open_page(base_url=phone_address, **(DESKTOP if desktop else PHONE) | options)
        page.request.get(f"/phone/pair/{running.secret}", max_redirects=0)
        page.goto(path)
        return page

    return open_phone
