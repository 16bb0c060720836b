"""The players' own dice, decks, bags and kits, made on the phone."""

import tomllib

import pytest
from playwright.sync_api import expect

from engine.games.roller.box import EXAMPLES
from engine.games.roller.forms import RollerForms
from engine.games.scores import box as scores_box
from engine.games.scores.forms import ScoresForms
from firmware.play import library
from tests import pseudo
from tests.firmware.web.test_translated import Words

ENTRIES = "/phone/boxes/roller/entries"


def box_of(text, game="roller"):
    return library.find(game).sheet.read(tomllib.loads(text))


def save(phone, section, name, filled, stored_as=""):
    return phone.post(f"{ENTRIES}/{section}", query_string={"name": stored_as}, json={"name": name, "filled": filled})


def cards(*names):
    return {"cards": [{"name": name, "copies": "1"} for name in names]}


@pytest.mark.parametrize(
    ("game", "kind", "examples"),
    [
        ("roller", RollerForms, EXAMPLES.values()),
        ("scores", ScoresForms, [text for _, text in scores_box.EXAMPLES.values()]),
    ],
    ids=["roller", "scores"],
)
def test_the_forms_hold_all_that_the_templates_examples_say(game, kind, examples):
    forms, box = kind(library.find(game)), box_of("\n".join(examples), game)
    assert {entry.section for entry in forms.entries(box)} == set(forms.sections)
    for entry in forms.entries(box):
        filled = forms.filled(entry, box)
        assert filled.keys() <= {part.name for part in forms.form(entry.section, box)}
        assert forms.read(entry.section, entry.name, filled) == {entry.key: box[entry.key]}


def test_a_deck_with_rules_is_made_changed_and_deleted(running, open_phone):
    page = open_phone("/phone/boxes")
    page.get_by_role("link", name="Dice and decks").click()
    page.get_by_role("link", name="New deck").click()
    page.get_by_label("Its name").click()
    page.keyboard.type("<b>/&?\n+1\nMiss\nBoon\n")
    rows = page.locator(".table li")
    rows.nth(0).get_by_role("button", name="Copies: more").click()
    rows.nth(2).get_by_role("button", name="Copies: less").click()
    rows.nth(1).get_by_text("More").click()
    rows.nth(1).get_by_label("Reshuffle at the round's end").check()
    rows.nth(1).get_by_label("Name").fill("Null")
    page.get_by_label("Where drawn cards go").select_option("discards")
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    page.get_by_role("link", name="Done").click()
    page.get_by_role("link", name="<b>/&?").click()
    assert running.box("roller") == box_of("""[decks."<b>/&?"]
        cards = { "+1" = 2, Null = 1 }
        spare = ["Boon"]
        drawn = "discards"
        reshuffle_after = ["Null"]""")

    rows.nth(1).get_by_label("Values").click()
    page.keyboard.type("lots")
    page.keyboard.press("Tab")
    expect(page.get_by_role("status")).to_contain_text("Not saved: Values, such as +1, x2 or fail, 'Null': expected")
    page.on("dialog", lambda dialog: dialog.accept())
    page.get_by_role("button", name="Delete").click()
    expect(page.get_by_role("link", name="New deck")).to_be_visible()
    assert running.box("roller") == {}


def test_the_players_names_are_typed_straight_through(running, open_phone):
    page = open_phone("/phone/boxes/scores/entries")
    page.get_by_role("link", name="Name the players").click()
    page.get_by_role("textbox").first.click()
    page.keyboard.type("Anna\nBen\nCem")
    page.get_by_role("link", name="Done").click()
    expect(page.get_by_role("link", name="Anna, Ben, Cem")).to_be_visible()
    assert running.box("scores") == {"players": ("Anna", "Ben", "Cem")}


def test_a_new_die_reaches_the_open_roller(running, phone):
    running.begin("roller")
    faces = {"faces": [{"name": "Sun"}, {"name": ""}, {"name": "2 rain"}]}
    assert save(phone, "dice", " Weather ", faces).json == {"address": f"{ENTRIES}/dice?name=Weather"}
    playing = running.session.playing
    (die,) = running.do(lambda: playing.game.dice(playing.numbers))["Weather"].dice
    assert [str(face) for face in die.faces] == ["sun", "", "2 rain"]


def test_a_renamed_entry_keeps_its_place_and_replaces_no_other(running, phone):
    for name in ("One", "Two", "Three"):
        save(phone, "decks", name, cards(name, "Ace"))
    save(phone, "decks", "First", cards("Ace", "King"), stored_as="One")
    assert list(running.box("roller")) == ["decks.First", "decks.Two", "decks.Three"]
    for section, stored_as in (("decks", "First"), ("bags", "")):
        assert "'TWO' is in use" in save(phone, section, "TWO", cards("Ace"), stored_as).json["error"]
    assert running.box("roller")["decks.Two"] == ("Two", "Ace")


def test_a_kit_keeps_the_deck_that_it_holds(running, phone):
    save(phone, "decks", "Loot", cards("Gold", "Ruby"))
    counter = {"name": "Life", "start": "20", "least": "", "for": "each player"}
    kit = {"piles": [{"name": "Loot"}], "players": [{"name": "Ann"}, {"name": ""}], "counters": [counter]}
    assert save(phone, "kits", "Ours", kit).status_code == 200
    assert "take it out of the kit" in phone.delete(f"{ENTRIES}/decks?name=Loot").json["error"]
    assert running.box("roller") == box_of("""decks.Loot.cards = ["Gold", "Ruby"]
        [kits.Ours]
        piles = ["Loot"]
        players = ["Ann"]
        counters.Life = { start = 20, for = "each player" }""")


@pytest.mark.parametrize(
    ("section", "name", "filled", "cause"),
    [
        ("decks", "Empty", cards(""), "There is nothing in it yet."),
        ("decks", "Twice", cards("Ace", "Ace "), "Cards: expected 'Ace' only once"),
        ("decks", "Huge", {"cards": [{"name": "Ace", "copies": "1001"}]}, "Cards, 'Ace': expected 0 to 1,000 copies"),
        ("decks", "Odd", {"cards": True}, "Cards: expected a list"),
        ("bags", "Runes", cards("漢", "B") | {"drawn": "back"}, "font cannot draw"),
        ("dice", "d6", {"faces": [{"name": "1"}, {"name": "2"}]}, "expected a die's name to start with a letter"),
    ],
)
def test_a_wrong_entry_gets_one_line_and_is_not_saved(section, name, filled, cause, running, phone):
    assert cause in save(phone, section, name, filled).json["error"]
    assert running.box("roller") == {}


def test_the_pages_are_translated(switch_on):
    phone = switch_on(language=pseudo.language()).client()
    for game, sections in (("roller", RollerForms.sections), ("scores", ScoresForms.sections)):
        for path in ("", *(f"/{section}" for section in sections)):
            page = phone.get(f"/phone/boxes/{game}/entries{path}")
            assert page.status_code == 200
            assert not pseudo.english_in(Words(page.text).text.replace("Inkeeper", ""))
    assert [phone.get(ENTRIES + path).status_code for path in ("/cups", "/dice?name=gone")] == [404, 404]
