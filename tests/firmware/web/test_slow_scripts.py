"""On a slow Wi-Fi a page shows before its script has come."""

import pytest
from playwright.sync_api import expect

from tests.display.gated_panel import eventually

NEW_DECK = "/phone/boxes/roller/entries/decks"


def open_without_script(open_phone, path):
    """The page, and the held requests for its script."""
    page, held = open_phone("/phone/boxes"), []
    page.route("**/*.js", lambda route: held.append(route), times=1)
    page.goto(path, wait_until="commit")
    eventually(lambda: page.evaluate("document.readyState") == "interactive" and held)
    return page, held


def takes_the_focus(control):
    control.focus()
    return control.evaluate("control => control === document.activeElement")


@pytest.mark.parametrize(
    ("path", "control"),
    [
        ("/phone/play", "button[data-choice]"),
        ("/phone/boxes/chada-thorn/1", "input"),
        (NEW_DECK, "li input"),
        ("/phone/maps/chada-thorn/stachelklippen/middle", "#name"),
        ("/phone/files", "#settings input"),
    ],
    ids=["play", "card", "entry", "stage", "files"],
)
def test_a_page_takes_no_input_until_its_script_can_keep_it(path, control, open_phone):
    page, held = open_without_script(open_phone, path)
    control = page.locator(control).first
    assert not takes_the_focus(control)
    held.pop().continue_()
    page.wait_for_load_state()
    assert takes_the_focus(control)


def test_a_new_deck_opens_at_its_name_however_late_the_script(running, open_phone):
    page, held = open_without_script(open_phone, NEW_DECK)
    held.pop().continue_()
    expect(page.get_by_label("Its name")).to_be_focused()
    page.keyboard.type("Loot\nGold\nRuby")
    page.get_by_role("link", name="Done").click()
    expect(page.get_by_role("link", name="Loot")).to_be_visible()
    assert running.box("roller") == {"decks.Loot": ("Gold", "Ruby")}
