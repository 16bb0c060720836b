"""What a player sees at a glance: the rows, the map, and page one of a small panel."""

import random
from collections import defaultdict

import pytest

from bench.pages import means
from display.frame import finished
from display.marks import Label, Picture
from engine.text import Icon
from engine.view import Fronts, Map, Rows
from firmware import languages
from firmware.play import library
from firmware.storage import box_files
from tests.display.inspection import inspect
from tests.engine.chada_thorn.notation import Position, ahead
from tests.engine.chada_thorn.scenes import FULLEST
from tests.english import laid_out, spoken
from tests.gallery import CLIFFS
from tests.handset import Handset
from tests.random_play import positions

ADVENTURES = ["practice", "starting", "stachelklippen", "sturmweiden", "stumme-wald", "mauerberge"]
LARGE = [(600, 400), (640, 400), (600, 448), (800, 480), (1600, 1200)]
SMALL = [(264, 176), (250, 122)]


def labels(screen):
    return [mark for mark in finished(screen.page, list(screen.choices)) if isinstance(mark, Label)]


def pawns(screen):
    return [mark for mark in screen.page.content.marks if isinstance(mark, Picture) and mark.name == "pawn"]


def block(view, kind):
    return next((each for each in view.blocks if isinstance(each, kind)), None)


def turn_screens(adventure, games=2):
    for seed in range(games):
        for _, state, view, _ in positions(f"chada-thorn/{adventure}", random.Random(seed), steps=100):
            if block(view, Fronts):
                yield state, view


def assert_shows_all_rows(screen):
    """Page one has every choice, and each card in its Hero's half with its Walks."""
    assert set(screen.view.choices) <= set(screen.choices.values())
    middle = screen.page.size[0] // 2
    for half, seat in enumerate(block(screen.view, Rows).seats):
        drawn = " ".join(label.text for label in labels(screen) if (label.x >= middle) == half)
        for card in (card for row in seat.rows for card in row.cards):
            assert card.name in drawn or all(word in drawn for word in card.brief.split())
            assert all(walk in drawn for walk in card.details)


@pytest.mark.parametrize("adventure", ADVENTURES)
def test_both_heroes_rows_keep_their_place_on_page_one(adventure):
    places = defaultdict(set)
    for _, view in turn_screens(adventure):
        screen = laid_out(view)
        assert_shows_all_rows(screen)
        for seat in block(screen.view, Rows).seats:
            # The last of that text is under the header, which may have it too.
            heading = [label for label in labels(screen) if label.text == seat.heading][-1]
            places[seat.heading.split()[0]].add((heading.x, heading.y))
    assert {hero: len(found) for hero, found in places.items()} == {"Chada": 1, "Thorn": 1}


@pytest.mark.parametrize("first", ["chada", "thorn"])
def test_the_fullest_rows_fit_page_one(first):
    screen = Position(*FULLEST, adventure="mauerberge", first=first).screen
    assert_shows_all_rows(screen)
    inspect(screen)


@pytest.mark.parametrize("size", LARGE, ids=str)
def test_a_larger_panel_shows_it_all_with_the_map(size):
    for _, view in turn_screens("practice"):
        screen = laid_out(view, size)
        assert_shows_all_rows(screen)
        assert (len(screen.pages), len(pawns(screen))) == (1, 3)


def test_the_text_gives_the_walks_of_queued_cards_and_the_partners():
    lines = Position("[gor,h]", "[H,c] [c,h]").screen.lines
    assert "Chada's left row: Gor strength 4 › Chada rain strength 3 (Walk 2; Walk 3, flip)" in lines  # noqa: RUF001
    assert any(line.startswith("Thorn's middle") and "(Walk 1; Walk 3, flip; Walk 5, Mist 2)" in line for line in lines)


def test_a_walk_that_is_not_entered_yet_is_a_question_mark():
    game = Position()
    assert "Walk ?" not in game.text
    del game.known["thorn-left-sun.walks"]
    assert "Thorn's left row: Thorn sun strength 6 (Walk ?)" in game.text


@pytest.mark.parametrize("size", [(400, 300), *SMALL], ids=str)
def test_a_code_stands_on_the_field_that_it_leads_to(size):
    screen = Handset(None, "chada-thorn/practice", size=size).choose("Walk 2").screen
    assert list(screen.labels.items())[:4] == [
        ("A", "To e (2 steps)"),
        ("CA", "Stay"),
        ("CB", "Back to c (1 step)"),
        ("CC", "Back to b (2 steps)"),
    ]
    left = {label.text: label.x for label in labels(screen)}
    in_order = [left[text] for text in ("b", "CC", "c", "CB", "d", "CA", "e", "A")]
    assert in_order == sorted(in_order)
    assert not any(text.startswith("To ") for text in left)


def test_two_routes_to_one_field_stand_on_it_with_their_symbols():
    stages = ahead("a 1, b 1, c 1", "a (curse-1) b", "s c (mist-1) b")
    screen = Position(stages=stages).choose("A: Walk 2").screen
    (field,) = (spot for spot in block(screen.view, Map).spots if spot.name == "b")
    assert {choice.drawn for choice in field.choices} == {Icon.SKULL, Icon.MIST}
    inspect(screen)


def test_tips_never_push_the_map_off():
    for seed in range(2):
        for game, state, view, numbers in positions("chada-thorn/practice", random.Random(seed), steps=60):
            if state.tips and "gap" not in state.tips:
                tips, state.tips = state.tips, []
                bare = game.view(state, [], numbers)
                state.tips = tips
                view = game.view(state, [], numbers)
                for size in [(400, 300), *SMALL]:
                    assert bool(pawns(laid_out(view, size))) == bool(pawns(laid_out(bare, size)))


def test_the_first_practice_screen_has_its_map():
    screen = Handset(None, "chada-thorn/practice").screen
    assert (len(screen.pages), len(pawns(screen))) == (1, 3)


def test_a_walk_names_the_field_that_a_then_takes():
    named = 0
    for seed in range(3):
        for game, state, view, numbers in positions("chada-thorn/practice", random.Random(seed), steps=60):
            for choice in view.choices if block(view, Fronts) else ():
                label = spoken(choice.label)
                if not label.startswith("Walk") or "(loses)" in label:
                    continue
                after, _ = game.answer(state, choice.answer, numbers)
                if after.phase != "move":
                    continue
                furthest = [each for each in game.question(after, numbers).choices if each.code == "A"]
                field = spoken(furthest[0].label).split()[1] if furthest else ""
                assert label.endswith(f", to {field}" if field else ", no field ahead")
                assert f"→{field}" in spoken(choice.drawn)
                named += 1
    assert named > 50


def test_the_named_field_allows_for_the_black_field_that_the_walk_puts_the_curse_on():
    stages = ahead("a 1, b 1, c 1, d 1", "a b c d")
    stages["Start"]["fields"] = stages["Start"]["fields"].replace("p 1", "p 1 black-3")
    assert Position(stages=stages).offered("BA") == ["Walk 2, to b", "Walk 4, Curse +1, to a"]


@pytest.mark.parametrize("size", SMALL, ids=str)
@pytest.mark.parametrize("adventure", ["practice", "mauerberge"])
def test_no_page_break_parts_a_cards_choices(adventure, size):
    for _, view in turn_screens(adventure, games=1):
        screen = laid_out(view, size)
        for front in block(screen.view, Fronts).fronts:
            assert any(set(front.choices) <= set(page.content.choices) for page in screen.pages)
        assert "Thorn's right row" in " ".join(line for page in screen.pages for line in page.content.said)


@pytest.mark.parametrize("adventure", ["practice", "stachelklippen", "mauerberge"])
def test_a_decision_takes_few_pages(adventure):
    reference, small, smallest = means(f"chada-thorn/{adventure}", games=2)
    assert reference <= 1.02
    assert small <= 1.2
    assert smallest <= 1.5


def test_a_brief_label_keeps_its_warning():
    screen = laid_out(Position("[H,c] [H,c] [H,c]", deck=0).open_game.view(), (250, 122))
    assert any(label.text == f"4 {Icon.MIST}1 {Icon.WARNING}" for label in labels(screen))


def test_equipment_can_be_looked_up_before_it_is_taken():
    assert "Keeping it costs 1 Willpower" in Handset(None, CLIFFS).menu("Explain", "Amulet").text
    stock = Handset(None, CLIFFS).menu("Explain", "Equipment").whole_text
    assert "Hammer strength 8: 1 in the stock Fights." in stock


def test_flipping_is_explained_when_it_first_shows():
    assert "card turns to its other side" in Handset(None, CLIFFS).text


@pytest.mark.parametrize("tag", languages.tags())
def test_no_cards_name_is_broken_in_a_row(tag):
    game = Position(*FULLEST, adventure="mauerberge")
    view = game.game.view(game.state, game.news, game.open_game.numbers)
    assert_shows_all_rows(laid_out(view, language=languages.load(tag)))


@pytest.mark.parametrize("size", [(400, 300), *SMALL])
@pytest.mark.parametrize("entries", [("Erklären", "Ausrüstung"), ("Plan",)])
def test_no_page_ends_with_a_heading(entries, size):
    hand = Handset(start="chada-thorn", size=size, language=languages.load("de")).menu(*entries)
    headings = [each.text for each in hand.view.blocks if getattr(each, "style", "") == "heading"]
    assert headings
    for page in hand.screen.pages:
        assert page.content.said[-1] not in headings


@pytest.mark.parametrize(("card", "printed"), [("Merrik", False), ("Stundenglas", True)])
def test_a_german_reader_is_told_the_printed_name_only_if_it_is_another(card, printed):
    hand = Position("[hourglass,H] [merrik,H] [H,c]")
    hand.navigator.language = languages.load("de")
    hand.press("D").choose("Erklären", card)
    assert ("Auf der Karte" in hand.text) == printed


def test_a_long_heading_and_a_tall_map_part_where_no_page_holds_both(tmp_path):
    game = library.find("chada-thorn")
    fields = "a 1 start-curse, b 1 start, c 1, d 1 target, e 2, f 2"
    stage = {"fields": fields, "solid": "a b c d", "dotted": ["b e d", "b f d"]}
    box_files.install(tmp_path, game, game.sheet.read({"stages": {"starting": {"Where Two Warm Ways Meet": stage}}}))
    inspect(Handset(tmp_path, "chada-thorn/starting", size=(250, 122)).menu("Map").screen)
