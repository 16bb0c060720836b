"""Each catalogue is whole and fresh, and each way of choosing a language works."""

import re

import pytest

from content import LANGUAGES
from firmware import languages
from firmware.cli.terminal_dice import pool_of
from firmware.errors import UserError
from tests import catalogue
from tests.command import drive, error_of, inkeeper
from tests.handset import Handset

CATALOGUES = sorted(LANGUAGES.glob("*.po"))
BLANK = re.compile(r"\{\w+\}|%\(\w+\)[sd]|</?\w+")  # arguments, icons and markup
OPTIONAL = {"{count}", "{printed}"}  # One may be a word, and a German card needs no second name in German.


@pytest.fixture(scope="module", params=CATALOGUES, ids=lambda path: path.stem)
def translated(request):
    return request.param, catalogue.read(request.param)


def test_a_catalogue_has_every_message_and_no_other_and_is_compiled(translated):
    (path, translations), known = translated, catalogue.catalogue()
    assert catalogue.missing(translations) == [], "run make messages, and translate these"
    assert [each.id for each in translations if each.id and not known.get(each.id, each.context)] == []
    assert path.with_suffix(".mo").read_bytes() == catalogue.compiled(translations), "run make messages"
    assert languages.load(path.stem).tag == path.stem
    assert languages.load(path.stem).say(languages.OWN_NAME) != "English"


def test_a_translation_has_the_arguments_and_icons_of_its_message(translated):
    faulty = []
    for each in translated[1]:
        ids, texts = catalogue.forms(each.id), catalogue.forms(each.string)
        allowed = {"{count}", *BLANK.findall(" ".join(ids))} if each.pluralizable else set(BLANK.findall(each.id))
        needed = set.intersection(*(set(BLANK.findall(id)) for id in ids)) - OPTIONAL
        if each.id and not all(needed <= set(BLANK.findall(text)) <= allowed for text in texts):
            faulty.append(each.id)
    assert faulty == []


def test_no_two_messages_share_a_singular():
    """gettext finds a plural by its singular alone."""
    known = catalogue.catalogue()
    assert [(id, file) for id, context, file, _ in catalogue.extracted() if known.get(id, context).id != id] == []


def test_the_font_draws_every_letter_of_a_catalogue(translated):
    from display.glyphs import can_draw

    letters = {char for each in translated[1] if each.id for char in "".join(catalogue.forms(each.string))}
    assert [char for char in letters - {"\n"} if not can_draw(char)] == []


@pytest.mark.parametrize("typed", ["de", "DE", " de-AT", "de_DE.UTF-8", "Deutsch"])
def test_a_language_is_found_as_people_name_it(typed):
    assert languages.find(typed).tag == "de"


def test_no_path_is_taken_for_a_language():
    with pytest.raises(UserError, match="choose en or de"):
        languages.find("../languages/de")


def test_the_language_changes_in_mid_game_and_history_with_it():
    hand = Handset(None, "chada-thorn/stachelklippen").press("BAB", "A", "BC")
    before = hand.open_game.last
    hand.menu("Home", "Language / Sprache", "Deutsch")
    assert "Sprache / Language" in hand.labels
    hand.take(next(iter(hand.view.choices)))
    assert hand.open_game.last == before
    assert "Laufen" in hand.menu("Verlauf").whole_text
    assert "Walk" not in hand.whole_text


def test_the_choice_at_home_is_kept_for_all_but_drive(tmp_path):
    (tmp_path / "settings.toml").write_text("# ours\n[pins]\nled = 4\n")
    assert drive("--data", tmp_path, keys=["CAC", "B"])[-1]["text"][-1] != "More"
    assert (tmp_path / "settings.toml").read_text().startswith('# ours\nlanguage = "de"\n')
    assert "kein Spiel" in error_of("box", "template", "schach", "--data", tmp_path)
    assert "no game" in error_of("drive", "--start", "schach", "--data", tmp_path)
    assert "Willenspunkte" not in str(drive("--data", tmp_path, "--start", "die-jagd", "--seed", 1))


def test_the_flag_wins_and_the_same_keys_give_the_same_game(tmp_path):
    start = ("--start", "chada-thorn/stachelklippen", "--seed", 1)
    for tag in languages.tags():
        last = drive("--data", tmp_path / tag, *start, "--lang", tag, keys=["BAB", "A", "BC"])[-1]
        assert ("Laufen" in str(last), last["step"]) == (tag == "de", 3)
    games = [Handset(tmp_path / tag).open_game.last for tag in languages.tags()]
    assert games[0] == games[1]


def test_dice_are_named_and_typed_in_german(tmp_path):
    hand = Handset(None, "roller", language=languages.load("de")).press("B")
    assert {"W4", "W20", "W100"} <= set(hand.choices.values())
    assert pool_of("2 Aktion", "zähle:Käse+schwert", tmp_path) == pool_of("2 action", "count:cheese+sword", tmp_path)
    assert pool_of("2schwarz + Held + 3 Rot", "Pasch", tmp_path) == pool_of("2black + hero + 3 red", "group", tmp_path)


def test_an_unknown_language_is_one_line(tmp_path):
    assert "no language 'fr'" in error_of("drive", "--lang", "fr", "--data", tmp_path)
    (tmp_path / "settings.toml").write_text('language = "fr"')
    assert "settings.toml: there is no language 'fr'" in error_of("sim", "--no-browser", "--data", tmp_path)
    assert inkeeper("roll", "d6", "--data", tmp_path).returncode == 0


def test_a_language_that_cannot_be_kept_holds_until_the_next_start():
    def refuse(tag):
        raise UserError(languages.OWN_NAME)

    hand = Handset()
    hand.navigator.keep_language = refuse
    assert "Start" in hand.choose("Language", "Deutsch").whole_text
    assert hand.language.tag == "de"


def test_a_german_owner_is_told_of_a_file_in_german_first(tmp_path):
    (tmp_path / "settings.toml").write_text('language = "de"')
    box = tmp_path / "box.toml"
    box.write_text('Spiel = "chada-thorn"\n[Gor]\nStärke = 6\n', "utf-8")
    assert "kein gültiges TOML in Zeile 3, Spalte 3; Text und" in error_of("box", "load", box, "--data", tmp_path)
    for copies in (4, 5):
        box.write_text(f'Spiel = "chada-thorn"\n[Gor]\nAnzahl = {copies}\n', "utf-8")
        report = inkeeper("box", "load", box, "--data", tmp_path).stdout
    assert "Gor, Anzahl: jetzt 5 (war 4)." in report
