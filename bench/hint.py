"""Whole games with two Friends: on a map by the hint and at random, and without one by a rule of thumb."""

import argparse
import os
import platform
import random
import statistics
import tempfile
import time
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import NamedTuple

from bench.common import code_of, ms
from display.layout import NEXT_PAGE
from display.painter import Painter
from display.panels.models import MODELS, REFERENCE
from display.panels.simulated import SimulatedPanel
from engine.text import Icon, icons_in
from firmware import languages
from firmware.hosts.loop import Loop
from firmware.hosts.settings import Settings
from firmware.input.gestures import Press
from tests.engine.chada_thorn.practice_map import Party
from tests.handset import Handset, gestures_of

PATIENCE = 12  # turns in which neither Hero moves; stuck Heroes can mark time for ever
MOST_TURNS = 200
INKY = MODELS["inky-what"]
PRINTED = ("stachelklippen", "sturmweiden", "stumme-wald", "mauerberge")
Z = statistics.NormalDist().inv_cdf(0.975)


class Played(NamedTuple):
    ending: str
    turns: int
    presses: int
    refreshes: int
    thinking: list[float]  # CPU seconds for each decision
    answers: list[object]


def by_the_hint(hand, rng):
    return hand.game.hint(hand.state, hand.open_game.numbers, lambda: False).choice.answer


def at_random(hand, rng):
    choices = list(hand.open_game.view().choices)
    return rng.choice([choice for choice in choices if Icon.WARNING not in icons_in(choice.label)] or choices).answer


def enter(loop, answer):
    """Type its key code: straight on if the keypad takes it so, or else on its page once that is drawn.

    Returns the presses.
    """
    keypad, game, presses = loop.keypad, loop.navigator.session.playing, 0
    index = [choice.answer for choice in game.view().choices].index(answer)  # A screen knows its choices by index.
    step = game.step
    while game.step == step:
        code = code_of(keypad.screen, index) or code_of(keypad.screen, NEXT_PAGE)
        if code not in keypad.ahead:
            loop.show_what_waits()
        for key in gestures_of(code):
            loop.painter.wait()
            presses += loop.take(Press(key, time.monotonic()))
    return presses


@contextmanager
def device(adventure, seed, model, tag):
    with tempfile.TemporaryDirectory() as scratch:
        start = f"chada-thorn/{adventure}"
        language = languages.load(tag)
        hand = Handset(Path(scratch), start, seed=seed, friends="advised", fast_panel=model.is_fast, language=language)
        loop = Loop(hand.keypad, Painter(SimulatedPanel(model, lambda frame: None)), Settings())
        yield hand, loop
        loop.painter.close()
        hand.off()


def turns_played(state):
    return state.turn - (state.phase == "choose")


def play(decide, seed, model=REFERENCE, tag="en"):
    """One game on the device's own loop. A stuck game is lost, and its idle turns, being cheap, are not counted."""
    rng, presses, thinking, answers = random.Random(seed), 0, [], []
    with device("practice", seed, model, tag) as (hand, loop):
        game, played, fields = hand.open_game, Played("stuck", 0, 0, 0, thinking, answers), None
        while not game.result and game.state.turn < min(played.turns + PATIENCE, MOST_TURNS):
            began = time.thread_time()
            answers.append(decide(hand, rng))
            thinking.append(time.thread_time() - began)
            presses += enter(loop, answers[-1])
            state = game.state
            if state.ending or fields != (fields := [hero.at for hero in state.heroes]):
                ending = state.ending or "stuck"
                played = Played(ending, turns_played(state), presses, loop.refreshes, thinking, answers)
    return played


def by_the_hint_on_both(seed, tag):
    """The Inky's game repeats the other's answers, which saves thinking twice."""
    played = play(by_the_hint, seed, tag=tag)
    answers = iter(played.answers)
    return played, play(lambda hand, rng: next(answers), seed, INKY, tag)


class TypingParty(Party):
    """The careful players of the invented line of fields, who type each answer on the device."""

    def __init__(self, adventure, seed, loop):
        self.loop, self.presses = loop, 0
        super().__init__(adventure, seed, careful=True)

    def take(self, answer):
        if answer.trigger != "deal":  # The device has dealt already, from the same seed.
            self.presses += enter(self.loop, answer)
        super().take(answer)


def without_a_map(seed, tag):
    """On an Inky. The seeds take the four printed adventures in turn."""
    adventure = PRINTED[seed % len(PRINTED)]
    with device(adventure, seed, INKY, tag) as (_, loop):
        party = TypingParty(adventure, seed, loop)
        ending = "won" if party.play() else party.state.ending or "caught"
        loop.show_what_waits()
        return Played(ending, turns_played(party.state), party.presses, loop.refreshes, [], [])


def share(hits, n):
    """With its Wilson interval."""
    middle = (hits + Z**2 / 2) / (n + Z**2)
    half = Z * (hits * (n - hits) / n + Z**2 / 4) ** 0.5 / (n + Z**2)
    return f"{hits} of {n}: {hits / n:.0%} ({abs(middle - half):.0%} to {middle + half:.0%})"


def ratio(tops, bottoms):
    """One total over another. The interval treats each game as one sample, since its turns are not independent."""
    mean = sum(tops) / sum(bottoms)
    spread = statistics.stdev(top - mean * bottom for top, bottom in zip(tops, bottoms, strict=True))
    half = Z * spread / statistics.mean(bottoms) / len(tops) ** 0.5
    return f"{mean:.2f} ({mean - half:.2f} to {mean + half:.2f})"


def column(games):
    endings, turns, presses, refreshes, *_ = zip(*games, strict=True)
    losses = Counter(ending for ending in endings if ending != "won")
    return {
        "Won": share(endings.count("won"), len(games)),
        "Lost": ", ".join(f"{ending} {n}" for ending, n in losses.most_common()),
        "Turns a game": ratio(turns, [1] * len(games)),
        "Presses a turn": ratio(presses, turns),
        "Refreshes a turn": ratio(refreshes, turns),
    }


def print_table(panel, games_by_player):
    columns = [column(games) for games in games_by_player.values()]
    rows = [(name, *(each[name] for each in columns)) for name in columns[0]]
    for row in ((panel, *games_by_player), ["---"] * (len(columns) + 1), *rows):
        print(f"| {' | '.join(row)} |")
    print()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--first-seed", type=int, default=1, help="tune from 1000 on, away from the reported seeds")
    parser.add_argument("--lang", choices=languages.tags(), default="en")
    options = parser.parse_args()
    seeds = range(options.first_seed, options.first_seed + options.games)
    with ProcessPoolExecutor() as pool:
        hinted, typed_ahead = zip(*pool.map(partial(by_the_hint_on_both, tag=options.lang), seeds), strict=True)
        careless = list(pool.map(partial(play, at_random, tag=options.lang), seeds))
        unmapped = list(pool.map(partial(without_a_map, tag=options.lang), seeds))

    print(f"Python {platform.python_version()} on {platform.machine()}, {os.cpu_count()} cores.")
    print(f"Seeds {seeds[0]} to {seeds[-1]}, with 95% intervals.\n")
    print_table(REFERENCE.name, {"By the hint": hinted, "At random": careless})
    print_table(INKY.name, {"On a map, by the hint": typed_ahead, "Without, by rule of thumb": unmapped})
    times = [each for game in hinted for each in game.thinking]
    median, slow = statistics.median(times), statistics.quantiles(times, n=100)[-1]
    print(f"CPU time of {len(times)} hints: median {ms(median)}, 99th percentile {ms(slow)}, most {ms(max(times))}.")


if __name__ == "__main__":
    main()
