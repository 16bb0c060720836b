"""Our box on the phone, one card at a time."""

import pytest
from playwright.sync_api import expect

from engine.language import ENGLISH
from firmware.play import library
from firmware.web.server import application
from tests import pseudo
from tests.firmware.web.test_translated import Words
from tests.gallery import CLIFFS

GAME = "chada-thorn"
HERO = "chada-left-sun"


def page_of(key, game=GAME):
    sheet = library.find(game).sheet
    return f"/phone/boxes/{game}/{sheet.items.index(sheet.fields[key][0]) + 1}"


def enter(phone, key, number):
    rows = [] if number is None else [{"number": number}]
    return phone.post(f"{page_of(key)}/values", json={"key": key, "rows": rows})


def value(page, key):
    return page.locator(f'[data-key="{key}"]')


def tap(place, *names):
    for name in names:
        place.get_by_role("button", name=name).click()


def is_saved(place):
    expect(place.get_by_role("status")).to_have_text("Saved")


def width(page):
    return page.evaluate("document.documentElement.scrollWidth")


def test_a_hero_card_is_entered_by_taps_alone_and_cleared(running, open_phone):
    page = open_phone("/phone/boxes")
    page.get_by_role("link", name="Chada & Thorn").click()
    page.get_by_role("link", name="Enter all that is missing").click()
    strength, walks = value(page, f"{HERO}.strength"), value(page, f"{HERO}.walks")
    tap(strength, "more", "more", "more", "less")
    first, second = walks.locator(".row").nth(0), walks.locator(".row").nth(1)
    tap(first, "more", "more")
    tap(walks, "Add a Walk")
    tap(second, "Mist", "Willpower", "Willpower", "Flip", "Flip")
    expect(walks.get_by_role("status")).to_have_text("Saved as soon as it is whole")
    tap(second, "more", "more", "more", "more")
    assert width(page) == 360
    page.get_by_role("link", name="Next", exact=True).click()
    expect(page.get_by_role("heading")).to_have_text("Chada facing left, rain side")
    assert running.box(GAME) == {f"{HERO}.strength": 2, f"{HERO}.walks": "2, 4 mist 1 willpower 2"}

    page.get_by_role("link", name="Previous").click()
    tap(walks, "Remove Walk option 1")
    is_saved(walks)
    tap(strength, "Clear")
    expect(page.locator(".corner")).to_have_text("?")
    assert running.box(GAME) == {f"{HERO}.walks": "4 mist 1 willpower 2"}


def test_totals_are_live_and_a_card_follows_other_screens(running, phone, open_phone):
    page = open_phone(page_of("curse-mist.copies"), desktop=True)
    copies, total = value(page, "curse-mist.copies"), page.locator(".total")
    copies.get_by_role("spinbutton").fill("4")
    expect(total).to_have_text("Curse cards: 4 of 6")
    enter(phone, "curse-head.copies", 3)
    expect(total).to_have_text("Curse cards: 7, but a box holds 6")
    enter(phone, "curse-mist.copies", 3)
    expect(copies.get_by_role("spinbutton")).to_have_value("3")
    expect(total).to_have_class("total done")

    copies.get_by_role("spinbutton").fill("70")
    expect(copies.get_by_role("status")).to_have_text("Not saved: expected a whole number from 0 to 6")
    assert running.box(GAME) == {"curse-mist.copies": 3, "curse-head.copies": 3}


def test_a_tap_without_the_link_is_saved_before_the_page_turns(running, open_phone):
    page = open_phone(page_of("gor.strength"))
    strength = value(page, "gor.strength")
    expect(strength.get_by_role("status")).to_have_text("From the rulebook")
    page.route("**/values", lambda route: route.abort())
    tap(strength, "more")
    expect(strength.get_by_role("status")).to_have_text("Not saved yet")
    page.unroute("**/values")
    with page.expect_navigation():
        page.get_by_role("link", name="Next", exact=True).click()
    assert running.box(GAME) == {"gor.strength": 5}
    page.get_by_role("link", name="Previous").click()
    tap(strength, "Clear")
    expect(strength.get_by_role("spinbutton")).to_have_value("4")


def test_dice_faces_are_picked_by_their_pictures(running, open_phone):
    page = open_phone(page_of("die.face-1", "mice-portents"))
    face = value(page, "die.face-1")
    tap(face, "Cheese", "Star", "3", "Sword", "2")  # The public source has cheese on this face.
    is_saved(face)
    assert (running.box("mice-portents")["die.face-1"], width(page)) == ("2 sword star", 360)

    page.goto(page_of("white.faces", "schwarze-kogge"))
    faces = value(page, "white.faces")
    for place, number in enumerate("431220"):
        faces.get_by_role("spinbutton").nth(place).fill(number)
    is_saved(faces)
    expect(faces.get_by_role("spinbutton").first).to_have_value("4")  # They are not sorted under one's fingers.
    assert (running.box("schwarze-kogge"), width(page)) == ({"white.faces": "0, 1, 2, 2, 3, 4"}, 360)


def test_the_released_forms_ask_in_words_and_fit_a_phone(open_page, tmp_path):
    client, page = (
        application(None, tmp_path, lambda: ENGLISH).test_client(),
        open_page(viewport={"width": 360, "height": 640}),
    )

    def answer(route):
        response = client.get(route.request.url)
        route.fulfill(body=response.data, content_type=response.content_type)

    page.route("**", answer)
    for game in library.with_a_box():
        page.goto(f"http://localhost/box/{game.id}")
        text = page.inner_text("form")
        assert all(ENGLISH.say(field.question) in text for _, field in game.sheet.fields.values())
        assert width(page) == 360, game.id


def test_the_open_game_takes_a_value_and_gets_its_practice_value_back(running, phone):
    def troll():
        return running.do(lambda: running.session.playing.numbers.known["troll.strength"])

    running.begin(CLIFFS)
    practice = troll()
    enter(phone, "troll.strength", 19)
    assert (troll().value, troll().origin, running.step) == (19, "yours", 0)
    enter(phone, "troll.strength", None)
    assert (troll(), running.box(GAME)) == (practice, {})


def test_what_follows_from_other_values_is_not_stored(running, phone):
    fields = enter(phone, "troll.strength", 0).json["fields"]
    assert fields["troll.reward"]["note"] == "Follows from your other values"
    assert enter(phone, "gor.strength", 4).json["fields"]["gor.strength"]["note"] == "From the rulebook"
    assert running.box(GAME) == {"troll.strength": 0}


def test_a_wrong_request_changes_nothing(running, phone):
    address = f"{page_of('troll.strength')}/values"
    assert enter(phone, "troll.strength", 21).json == {"error": "Strength: expected a whole number from 0 to 20"}
    for posted in ([], {}, {"key": "gor.strength", "rows": []}, {"key": "troll.strength", "rows": [{"number": 1.5}]}):
        assert phone.post(address, json=posted).status_code in (400, 404)
    for path in ("chess", f"{GAME}/0", f"{GAME}/999"):
        assert phone.get(f"/phone/boxes/{path}").status_code == 404
    assert running.box(GAME) == {}


@pytest.mark.parametrize("game", library.with_a_box(), ids=lambda game: game.id)
def test_every_card_asks_its_questions_in_the_readers_language(game, switch_on):
    language = pseudo.language()
    phone = switch_on(language=language).client()
    for address in ("/phone/boxes", f"/phone/boxes/{game.id}"):
        assert not pseudo.english_in(Words(phone.get(address).text).text.replace("Inkeeper", ""))
    for number, item in enumerate(game.sheet.items, 1):
        text = Words(phone.get(f"/phone/boxes/{game.id}/{number}").text).text
        for field in item.fields:  # Its first word may be bold, which parts it from the rest here.
            assert language.say(field.question).replace(" ", "") in text.replace(" ", "")
        assert not pseudo.english_in(text.replace("Inkeeper", ""))


def test_a_card_that_play_can_do_without_is_neither_missing_nor_complete(phone):
    cards = " ".join(phone.get("/phone/boxes/mice-portents").text.split())
    assert "<span>Collin</span> <small>Optional</small>" in cards
