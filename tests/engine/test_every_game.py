"""What every game must keep to. A new game adds its line to CENSUS."""

import random
from collections import Counter

import msgspec
import pytest

from engine import decks
from engine.game import End
from engine.games.chada_thorn.effects import Ambush
from engine.games.roller.content import recipes
from engine.games.roller.drawing import left
from firmware import library
from tests.handset import Handset
from tests.random_play import VARIANTS, positions


def chada_thorn(game, table):
    faces = game.content.faces
    cards = [*(place.card for place in table.places()), *table.boxed]
    assert len({card.n for card in cards}) == len(cards)
    piles = [table.draw_deck, *(stage.deck for stage in table.stages)]
    held = [effect.face for effect in table.agenda if isinstance(effect, Ambush)]
    known = [segment for pile in piles for segment in pile if isinstance(segment, str)]
    seen = Counter([*(card.face for card in cards), *held, *known])
    kinds = Counter(faces[face].kind for face in seen.elements())
    assert sum(map(decks.size, piles)) - len(known) + table.burnt == sum(table.unseen_mist.values())
    assert sum(card.face == "curse-resting" and not card.back for card in cards) == sum(table.unseen_curses.values())
    assert all(count == 1 for face, count in seen.items() if faces[face].kind in ("friend", "special", "hero"))
    assert all(count >= 0 for pool in (table.stock, table.unseen_mist) for count in pool.values())
    assert all(hero.willpower >= 0 for hero in table.heroes)
    assert sum(hero.willpower for hero in table.heroes) <= 20
    equipment = {face: left + seen[face] for face, left in table.stock.items()}
    return kinds["hero"], kinds["curse"], kinds["mist"] + sum(table.unseen_mist.values()), equipment


def roller(game, bench):
    for name, pile in bench.piles.items():
        assert left(pile) + Counter(pile.drawn + pile.discards) == Counter(recipes(game.sheet.printed)[name].cards)
        assert left(pile).total() == decks.size(pile.deck)


CENSUS = {"chada-thorn": chada_thorn, "roller": roller}


@pytest.mark.parametrize("meddling", [0, 0.3])
@pytest.mark.parametrize("name", VARIANTS)
def test_random_play(name, meddling):
    for seed in range(5):
        counts = []
        for game, state, view, numbers in positions(name, random.Random(seed), steps=150, meddling=meddling):
            saved = msgspec.json.encode(state)
            assert isinstance(game.question(state, numbers), End) == bool(game.result(state))
            assert game.result(state) or list(view.choices)
            assert game.explain(state, [], numbers).blocks
            assert game.decode(saved) == state, "looking at a state must not change it, and saving must keep it"
            counts.append(CENSUS[game.id](game, state))
            assert counts[-1] == counts[0]


@pytest.mark.parametrize("name", VARIANTS)
def test_undo_and_redo_restore_exactly_across_a_restart(name, tmp_path):
    rng, hand, states = random.Random(3), Handset(tmp_path, name), {}
    while hand.session.step < 40 and not hand.session.result:
        states[hand.session.step] = bytes(hand.session.last.state)
        hand.press(rng.choice([code for code, label in hand.choices.items() if "(loses)" not in label] or ["A"]))
    last = hand.session.step
    hand = hand.restarted()
    for n in reversed(range(last)):
        assert msgspec.json.encode(hand.press("undo").session.state) == states[n]
    hand = hand.restarted()
    for n in range(1, last):
        assert msgspec.json.encode(hand.menu("Redo").session.state) == states[n]


def test_every_game_has_a_census():
    assert set(CENSUS) == set(library.games())
