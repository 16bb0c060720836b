"""Every word on the pages comes from the catalogue, and what users type stays text."""

import re
from html.parser import HTMLParser
from types import SimpleNamespace

import pytest

from display.panels.models import REFERENCE
from engine.box.fields import toml
from engine.language import ENGLISH
from firmware import languages
from firmware.play import library
from firmware.storage import box_files
from firmware.web.server import application
from tests import pseudo
from tests.manual import ROOT

READ_ATTRIBUTES = ("title", "alt", "aria-label", "placeholder", "data-column", "data-label", "data-busy", "data-off")
BROKEN_WORDS = """() => {
  const broken = [], texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), range = new Range();
  while (texts.nextNode()) {
    for (const word of texts.currentNode.data.matchAll(/\\p{L}+/gu)) {
      range.setStart(texts.currentNode, word.index);
      range.setEnd(texts.currentNode, word.index + word[0].length);
      if (range.getClientRects().length > 1) broken.push(word[0]);
    }
  }
  return broken;
}"""
each_form = pytest.mark.parametrize("game", library.with_a_box(), ids=lambda game: game.id)


class Words(HTMLParser):
    """What people read on a page, apart from the names that are printed on their cards."""

    def __init__(self, page):
        super().__init__()
        self.text, self._skipping = "", False
        self.feed(page)

    def handle_starttag(self, tag, attributes):
        attributes = dict(attributes)
        self._skipping = "hidden" in attributes or attributes.get("lang") == "de"
        for name in READ_ATTRIBUTES:
            self.text += f" {attributes.get(name, '')} "

    def handle_endtag(self, tag):
        self._skipping = False

    def handle_data(self, data):
        if not self._skipping:
            self.text += data


def untranslated(response, *codes):
    """`codes` are the same in every language."""
    text = Words(response.text).text
    assert len(text.split()) > 20
    for code in sorted(codes, key=len, reverse=True):
        text = text.replace(code, "")
    return pseudo.english_in(text)


def file_words(game):
    """A report names a value by its key in a box file, and quotes the words to be typed."""
    words = ["curse, mist, willpower, flip", "note, skull, blank", "cheese, bow, sword, shield, star"]
    numbers = game.sheet.printed | game.sheet.practice
    for key, (_, field) in game.sheet.fields.items():
        words += [f"{field.name}:", *map(toml, getattr(field.kind, "options", ()))]
        if known := numbers.get(key):
            words.append(toml(field.kind.parse(known.value)))
    return words


@pytest.fixture
def client(tmp_path):
    handheld = SimpleNamespace(model=REFERENCE, size=REFERENCE.size)
    return application(handheld, tmp_path, pseudo.language).test_client()


def test_the_handhelds_page(client):
    assert not untranslated(client.get("/"), REFERENCE.name)


@each_form
def test_a_form_with_its_report_and_its_faults(game, client, tmp_path):
    def posted(**fields):
        return client.post(f"/box/{game.id}", data=fields | {"install": ""})

    values = {key: known.value for key, known in game.sheet.practice.items() if key in game.sheet.fields}
    pages = [
        client.get(f"/box/{game.id}"),
        posted(**values),
        posted(**dict.fromkeys(game.sheet.fields, "")),
        posted(**dict.fromkeys(game.sheet.fields, "-99")),
    ]
    assert [page.status_code for page in pages] == [200, 200, 200, 422]
    for page in pages:
        assert not untranslated(page, *file_words(game))


@each_form
def test_a_download_differs_only_in_its_comments(game, client):
    def without_comments(text):
        return re.sub(r"(?m)^#.*\n|  #.*", "", text)

    english, other = box_files.template(game, {}), client.post(f"/box/{game.id}", data={"download": ""}).text
    assert other != english
    assert without_comments(other) == without_comments(english)


@pytest.mark.parametrize("language", [ENGLISH, pseudo.language()], ids=["english", "pseudo"])
def test_what_is_typed_is_escaped(language, tmp_path):
    client = application(None, tmp_path, lambda: language).test_client()
    page = client.post("/box/chada-thorn", data={"gor.copies": '"><b>%(a)s'}).text
    assert "<b>" not in page
    assert page.count("&#34;&gt;&lt;b&gt;%(a)s") == 2


def test_the_scripts_write_no_words_of_their_own():
    for script in (ROOT / "firmware" / "web" / "static").glob("*.js"):
        for written in re.findall(r"\.(?:textContent|alt|placeholder|title) = (.*)", script.read_text("utf-8")):
            assert not re.search(r'"[A-Za-z][^"]*"', written), script.name


@pytest.mark.parametrize(
    ("asked", "tag", "word"),
    [
        ("de-CH,en;q=0.8", "de", "Menü"),
        ("fr,de;q=0.5,en;q=0.4", "de", "Menü"),
        ("en-GB,de", "en", "Menu"),
        ("", "en", "Menu"),
    ],
)
def test_a_phone_follows_its_browser(running, asked, tag, word):
    phone, headers = running.begin("die-jagd").client(), {"Accept-Language": asked}
    assert f'<html lang="{tag}">' in phone.get("/phone/files", headers=headers).text
    menu = phone.post("/phone/play/tap", json={"wish": "menu", "revision": 0}, headers=headers).json
    assert menu["news"].startswith(word)
    assert running.loop.navigator.language.tag == "en"


def test_a_refusal_is_in_the_browsers_language(running):
    refused = running.app.test_client().get("/phone/play/screen", headers={"Accept-Language": "de"})
    english = running.app.test_client().get("/phone/play/screen")
    assert refused.status_code == english.status_code == 401
    assert (
        refused.json["error"] == languages.load("de").catalogue.gettext(english.json["error"]) != english.json["error"]
    )


def test_long_german_words_fit_their_buttons(open_phone):
    page = open_phone("/phone/boxes/chada-thorn/1", locale="de-DE")
    assert page.evaluate(BROKEN_WORDS) == []
    assert page.locator(".areas").bounding_box()["height"] < 50
    page.goto("/phone/maps/chada-thorn/stachelklippen/middle")
    page.get_by_role("button", name="1 Schritt").first.click()
    page.get_by_text("Andere Symbole").click()
    assert page.evaluate(BROKEN_WORDS) == []


def test_a_german_page_has_a_decimal_comma_and_each_name_once(running, tmp_path):
    handheld = SimpleNamespace(model=REFERENCE, size=REFERENCE.size)
    client = application(handheld, tmp_path, lambda: languages.load("de")).test_client()
    assert "0,5 s" in client.get("/").text
    form = client.get("/box/chada-thorn").text
    assert "<legend>Nordskral</legend>" in form
    assert "Hadrisches Stundenglas" in form
    card = running.client().get("/phone/boxes/chada-thorn/25", headers={"Accept-Language": "de"}).text
    assert card.partition("<article")[2].count("Gorain, Fluggors") == 1
