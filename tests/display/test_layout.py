import random

import pytest
from PIL import Image, ImageDraw, ImageFont

from display.glyphs import BLEED, FONTS
from display.marks import Key
from display.panels.models import MODELS
from display.pen import Pen, stamp
from engine.text import Icon, verbatim
from engine.view import CardFace, Choice, Choices, Front, Fronts, Opens, Text, View, menu
from tests import gallery
from tests.display.inspection import inspect
from tests.english import laid_out
from tests.handset import Handset
from tests.random_play import VARIANTS, positions

SIZES = sorted({model.size for model in MODELS.values()} | {(300, 400), (480, 800)})


@pytest.mark.parametrize("subject", gallery.SUBJECTS)
def test_the_gallery_is_unchanged(subject):
    drawn, folder = dict(gallery.pictures(subject)), gallery.FOLDER / subject
    assert sorted(drawn) == sorted(file.name for file in folder.glob("*.png"))
    changed = [name for name, frame in drawn.items() if Image.open(folder / name).tobytes() != frame.tobytes()]
    assert not changed, "run `make gallery`, and look at these before committing them"


@pytest.mark.parametrize("subject", gallery.SUBJECTS)
def test_every_kind_of_screen_fits(subject, tmp_path):
    for build in gallery.screens(subject, gallery.REFERENCE, tmp_path).values():
        view = build().view
        for size in SIZES:
            inspect(laid_out(view, size))


@pytest.mark.parametrize("name", VARIANTS)
def test_every_screen_of_random_games_fits_every_size(name, tmp_path):
    rng = random.Random(name)
    for game, state, view, numbers in positions(name, rng, steps=70, meddling=0.1):
        aside = rng.choice([game.explain(state, [], numbers), game.corrections(state, numbers)])
        while rng.random() < 0.6 and (deeper := [c.answer for c in aside.choices if isinstance(c.answer, Opens)]):
            aside = rng.choice(deeper).view()
        for size in SIZES:
            inspect(laid_out(view, size))
        inspect(laid_out(aside, rng.choice(SIZES)))
        assert len(laid_out(game.packed_up(state), (250, 122)).pages) == 1


@pytest.mark.parametrize("size", [(250, 122), (400, 300)], ids=str)
def test_long_lists_and_unbroken_names_are_paged_and_wrapped(size):
    name = verbatim("Ä" + "W" * 39)
    inspect(laid_out(menu(name, [Choice(f"{n}", n) for n in range(100)], name), size))
    inspect(laid_out(menu("Names", [Choice(name, n, group=name) for n in range(30)]), size))
    inspect(laid_out(View(name, (), status=name), size))


def test_a_cards_corner_stays_on_it_when_its_name_needs_smaller_print():
    for letters in range(1, 25):
        card = CardFace(verbatim("Nor " + "d" * letters), verbatim(Icon.SWORD + "10"))
        inspect(laid_out(View(verbatim("Turn"), (Fronts((Front(card),) * 3),)), (480, 800)))


def print_size(screen):
    return max(mark.pen.size for mark in screen.page.content.marks if isinstance(mark, Key))


def test_a_larger_panel_uses_its_room(tmp_path):
    sizes = [(400, 300), (800, 480), (1600, 1200)]
    screens = [Handset(tmp_path / str(size), gallery.CLIFFS, size=size).screen for size in sizes]
    assert [print_size(screen) for screen in screens] == [14, 19, 42]


def test_print_is_large_only_where_it_costs_no_page():
    screens = [
        laid_out(menu("Pick", [Choice("A label that takes most of a line", n) for n in range(count)]), (400, 300))
        for count in (3, 12)
    ]
    assert [(print_size(screen), len(screen.pages)) for screen in screens] == [(17, 1), (14, 1)]


def test_a_long_status_stays_beside_a_title_that_leaves_it_room():
    def header(status):
        view = View(verbatim("Jagd"), (), status=verbatim(status))
        return laid_out(view, (250, 122)).lines[0]

    assert header("Trolle 0/3 · noch 11 Schritte") == "Jagd  Trolle 0/3 · noch 11 Schritte"
    assert header("Trolle 0/3 · noch 11 Erzählerschritte") == "Jagd"


def test_a_line_does_not_break_between_a_word_and_its_number():
    pen = Pen(14)
    assert pen.wrap("Gor 1→2. Troll 31→35.", pen.width("Gor 1→2. Troll 3")) == ["Gor 1→2.", "Troll 31→35."]
    assert pen.wrap("Troll 31", pen.width("Troll ")) == ["Troll", "31"]


@pytest.mark.parametrize("text", ["Meerestroll 9", "Bär", "Ba\u0308r"])
def test_letters_set_one_by_one_are_as_pillow_sets_the_word(text):
    pen = Pen(14)
    font = ImageFont.truetype(FONTS / "DejaVuSans.ttf", 14, layout_engine=ImageFont.Layout.BASIC)
    whole = Image.new("1", (200, 40))
    ImageDraw.Draw(whole).text((10, 10), text, 1, font)
    ours = stamp(pen, text)
    assert ours.crop(ours.getbbox()).tobytes() == whole.crop(whole.getbbox()).tobytes()


def test_a_listener_hears_a_paragraph_whole_and_only_this_page_of_it():
    words = [f"w{n}" for n in range(100)]
    screen = laid_out(View("Title", (Text(" ".join(words)),)), (250, 122))
    heard = [page.content.said for page in screen.pages]
    assert len(heard) > 1
    assert {len(said) for said in heard} == {4}  # title, paragraph, More and D
    assert " ".join(said[1] for said in heard).split() == words


def test_a_summary_stands_for_choices_that_keep_their_codes():
    rolls = tuple(Choice(f"Roll {code}", code, code=code) for code in ("AAA", "AAB", "ABA"))
    screen = laid_out(View("Title", (Choices(rolls, summary="Roll: dice, then target"),)), (250, 122))
    inspect(screen)
    assert screen.labels == {"AAA": "Roll AAA", "AAB": "Roll AAB", "ABA": "Roll ABA"}
    assert screen.lines[1:-1] == ["A… Roll: dice, then target"]


@pytest.mark.parametrize("bold", [False, True])
@pytest.mark.parametrize("size", range(12, 41))
def test_a_capitals_dots_stay_within_its_line_and_apart_from_it(size, bold):
    for letter in "ÄÖÜ":
        ink = stamp(Pen(size, bold), letter)
        _, top, _, bottom = ink.getbbox()
        assert top >= BLEED
        assert any(not ink.crop((0, row, ink.width, row + 1)).getbbox() for row in range(top, bottom))
