"""The map editor on a phone."""

import re

import pytest
from playwright.sync_api import expect

from engine.games.chada_thorn.map.stage_parser import parse_map
from firmware.play import library
from firmware.storage import box_files
from tests import pseudo
from tests.firmware.web.test_translated import Words

GAME = library.find("chada-thorn")
NEW = "/phone/maps/chada-thorn/stachelklippen/middle"
RIDGE = {"mist": 2, "fields": "a 1, b 2 gain, c 1 stop", "solid": "in a b c"}
END = {"mist": 1, "fields": "a 1 target", "solid": "in a"}


def install(running, adventure="stachelklippen", **stages):
    box_files.install(running.folder, GAME, GAME.sheet.read({"stages": {adventure: stages}}))


class Owner:
    """Finds each control by what it says, and counts the taps."""

    def __init__(self, page):
        self.page, self.taps = page, 0

    def tap(self, name, within="body", role="button"):
        self._tap(self.page.locator(within).get_by_role(role, name=re.compile(f"^{re.escape(name)}")))

    def _tap(self, target):
        target.tap()
        self.taps += 1
        self.page.wait_for_selector("#editor[aria-busy=false], .stages:not([hidden])")

    def add(self, row, *steps):
        for each in steps:
            self._tap(self.page.get_by_role("group", name=row).get_by_role("button", name=f"{each} step"))

    def save_as(self, name):
        self.tap("A name", role="textbox")
        self.page.keyboard.type(name)
        self.tap("Save")
        self.page.wait_for_url("**/phone/maps#*")

    @property
    def fields(self):
        return sorted(self.page.locator(".spot").evaluate_all("spots => spots.map((spot) => spot.dataset.spot)"))


def test_eleven_fields_with_a_side_road_take_at_most_45_taps_and_are_then_played_on(running, open_phone):
    install(running, "sturmweiden", Ridge=RIDGE, Wreck=RIDGE, Harbour=END)
    page = open_phone()
    owner = Owner(page)
    owner.tap("Maps", "nav", role="link")
    expect(page.locator("#chada-thorn-sturmweiden")).to_contain_text("it still needs the start stage.")
    owner.tap("Describe the start stage", "#chada-thorn-sturmweiden", role="link")
    owner.add("The first field", 1)
    owner.tap("Curse starts")
    owner.add("Next after", 1, 1)
    owner.tap("Both start")
    owner.add("Next after", 1, 1)
    owner.tap("Gain 1")
    owner.add("Next after", 3)
    owner.tap("1 head", "#road")
    owner.tap("Black +1")
    owner.add("Next after", 2, 2)
    owner.tap("Mist 1", "#road")
    owner.tap("Stop field")
    owner.tap("Field d,")
    owner.add("Side road from d", 1)
    owner.tap("Lose 1")
    owner.add("Next after", 2)
    owner.tap("Hourglass")
    owner.add("Next after", 1)
    expect(page.locator("#verdict")).to_contain_text("The side road ends at k")
    owner.tap("Join to")
    owner.tap("Field g,")
    owner.tap("2 heads", "#road")
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    owner.save_as("Shore")
    assert owner.taps <= 45
    expect(page.locator("#chada-thorn-sturmweiden")).to_contain_text("A new game is refereed.")
    expect(page.locator("#unsaved")).to_be_hidden()

    mist, *lines = running.box("chada-thorn")["stages.sturmweiden.Shore"]
    card = (
        "a 1 start-curse, b 1, c 1 start, d 1, e 1 gain, f 3 black-1, g 2, h 2 stop, i 1 lose, j 2 hourglass, k 1",
        "a b c d e (curse-1) f g (mist-1) h",
        "d i j k (curse-2) g",
    )
    assert (mist, parse_map(tuple(lines))) == ("2", parse_map(card))

    running.begin("chada-thorn/sturmweiden", friends="none")
    assert "2 away" in running.text
    running.press("BAA")
    assert "To e (2 steps), Willpower +1 To i (2 steps), Willpower −1 To d (1 step)" in running.text
    running.press("BA")
    chada = running.state.heroes[0]
    assert (chada.on_field, chada.willpower) == ("i", 1)


def test_a_slip_is_shown_on_its_field_and_can_be_taken_back_after_a_reload(running, open_phone):
    page = open_phone(NEW)
    owner = Owner(page)
    owner.add("Next after", 1, 2, 3)
    expect(page.locator(".faulty")).to_have_attribute("data-spot", "c")
    owner.tap("Stop field")
    expect(page.locator(".faulty")).to_have_count(0)
    owner.tap("Field b,")
    owner.tap("Remove", "#field")
    page.get_by_role("textbox").fill("Wreck")

    page.goto("/phone/maps")
    owner.tap("Wreck", "#unsaved", role="link")
    page.wait_for_selector(".spot")
    assert owner.fields == ["a", "c", "in"]
    page.context.set_offline(True)
    owner.tap("Undo")
    expect(page.get_by_role("alert")).to_contain_text("does not answer")
    page.context.set_offline(False)
    owner.tap("Undo")
    owner.tap("Save")
    page.wait_for_url("**/phone/maps#*")
    assert running.box("chada-thorn") == {"stages.stachelklippen.Wreck": ("2", "a 1, b 2, c 3 stop", "in a b c")}


def test_taps_faster_than_the_handheld_answers_all_count_in_their_order(open_phone):
    page = open_phone(NEW)
    page.wait_for_selector(".spot")
    page.evaluate("[3, 1, 2].forEach((n) => document.querySelector(`[data-action=next][data-value='${n}']`).click())")
    for name in ("Field a, 3 steps", "Field b, 1 step", "Field c, 2 steps"):
        expect(page.get_by_role("button", name=name)).to_be_visible()


def test_a_stored_stage_is_changed_renamed_deleted_and_put_back_by_keyboard(running, open_phone):
    name = "<b>R&D?</b> #1/2"
    install(running, **{name: RIDGE})
    page = open_phone("/phone/maps", desktop=True)
    page.get_by_role("link", name=name).press("Enter")
    page.get_by_role("button", name="Field b,").press("Enter")
    gain = page.get_by_role("button", name="Gain 1")
    expect(gain).to_have_attribute("aria-pressed", "true")
    gain.press("Enter")
    expect(gain).to_have_attribute("aria-pressed", "false")
    expect(gain).to_be_focused()
    page.get_by_role("textbox").fill("Ridge")
    page.get_by_role("textbox").press("Enter")
    page.get_by_role("link", name="Ridge").press("Enter")
    changed = {"stages.stachelklippen.Ridge": ("2", "a 1, b 2, c 1 stop", "in a b c")}
    assert running.box("chada-thorn") == changed

    page.wait_for_selector(".spot")
    page.get_by_role("button", name="Delete stage").press("Enter")
    expect(page.get_by_text("It is deleted")).to_be_visible()
    assert running.box("chada-thorn") == {}
    page.reload()
    page.wait_for_selector(".spot")
    page.get_by_role("button", name="Save").press("Enter")
    page.wait_for_url("**/phone/maps#*")
    assert running.box("chada-thorn") == changed


def opened(phone, stored_as="Ridge"):
    asked = {"adventure": "stachelklippen", "place": "middle", "stored_as": stored_as}
    return phone.post("/phone/maps/chada-thorn/open", json=asked)


@pytest.mark.parametrize(
    ("change", "line"),
    [
        ({"name": "山"}, "font cannot draw"),
        ({"name": "x" * 25}, "up to 24 letters"),
        ({"name": "harbour"}, "Another stage is called “Harbour”"),
        ({"draft": {"adventure": "practice", "place": "middle"}}, "no adventure 'practice'"),
        ({"draft": {"adventure": "starting", "place": "whole", "selected": "q"}}, "damaged"),
        ({"draft": None}, "did not understand"),
    ],
)
def test_a_save_that_is_refused_changes_nothing(change, line, running, phone):
    install(running, Ridge=RIDGE, Harbour=END)
    before = running.box("chada-thorn")
    asked = {"draft": opened(phone).json["draft"], "name": "Ridge", "stored_as": "Ridge"}
    answer = phone.post("/phone/maps/chada-thorn/save", json=asked | change)
    assert answer.status_code in range(400, 500)
    assert line in answer.json["error"]
    assert running.box("chada-thorn") == before


def test_the_pages_are_translated(switch_on):
    running = switch_on(language=pseudo.language())
    install(running, Ridge=RIDGE)
    phone = running.client()
    drawn = opened(phone).json
    pages = [phone.get("/phone/maps").text, phone.get(NEW).text, drawn["html"]]
    for action, value in (("beside", "1"), ("join", ""), ("tap", "in"), ("tap", "in")):
        asked = {"draft": drawn["draft"], "action": action, "value": value}
        drawn = phone.post("/phone/maps/chada-thorn/tap", json=asked).json
        pages.append(drawn["html"])
    for page in pages:
        assert set(pseudo.english_in(Words(page).text)) <= {"Ridge", "in"}


def test_what_is_not_there_is_named(phone):
    assert "no stage 'Ridge'" in opened(phone).json["error"]
    assert "has no maps" in phone.get("/phone/maps/roller/a/b").json["error"]
    assert "no stage 'middle'" in phone.get("/phone/maps/chada-thorn/starting/middle").json["error"]
    assert phone.post("/phone/maps/chada-thorn/tap", json=[]).status_code == 400
