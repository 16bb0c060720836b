"""Entering the Chada & Thorn box on the device's own loop, from the home screen. A refresh is any frame sent."""

import random
from typing import NamedTuple

from bench.common import code_of
from display.painter import Painter
from display.panels.models import MODELS
from display.panels.simulated import SimulatedPanel
from firmware import languages
from firmware.hosts.drive import type_line
from firmware.hosts.loop import Loop
from firmware.hosts.settings import Settings
from firmware.play import library
from tests.english import spoken
from tests.handset import Handset, gestures_of
from tests.owner import answers_on_screen

PANELS = ("waveshare-4.2", "inky-what", "inky-phat")
GAME = library.find("chada-thorn")
CARDS = {key: known.value for key, known in GAME.sheet.practice.items()}  # stand in for an owner's
TURNS = 31


class Cost(NamedTuple):
    presses: int
    refreshes: int


class Owner:
    """Reads a screen, and types all that it asks for in one run. A `patient` one waits for a screen after each code."""

    def __init__(self, panel, *, patient=False, tag="en"):
        model, self._patient = MODELS[panel], patient
        self.hand = Handset(None, size=model.size, fast_panel=model.is_fast, language=languages.load(tag))
        self.runs = []  # of the choices typed, each by its place in its view
        self._frames = self._presses = 0
        self.loop = Loop(self.hand.keypad, Painter(SimulatedPanel(model, self._count)), Settings())
        self.loop.show()
        self.loop.painter.wait()
        self._frames = 0  # The home screen is there already.

    def _count(self, frame):
        self._frames += 1

    @property
    def cost(self):
        return Cost(self._presses, self._frames)

    def switch_off(self):
        """Returns what it all cost."""
        self.loop.painter.close()
        self.hand.off()
        return self.cost

    def choose(self, *labels):
        for label in labels:
            self._type([label])
        return self

    def repeat(self, other):
        """Make another's choices, whatever they are called here."""
        for run in other.runs:
            self._type(run, lambda place: code_of(self.hand.screen, place))
        return self

    def _type(self, wanted, find=None):
        self.runs.append([])
        type_line(self.loop, self._keys(wanted, find or self.hand.code_of))
        self.loop.painter.wait()

    def _keys(self, wanted, find):
        for each in wanted:
            while not (code := find(each)):
                yield from self._pressed(self.hand.more)
            self.runs[-1].append(self.hand.screen.choices[code].answer)
            yield from self._pressed(code)

    def _pressed(self, code):
        for gesture in gestures_of(code):
            self._presses += 1
            yield gesture

    def answer_the_screen(self):
        labels = answers_on_screen(self.hand, GAME.sheet, CARDS)
        if self._patient:
            self.choose(*labels)
        else:
            self._type(labels)

    def answer_all(self):
        """How many screens that took."""
        screens = 0
        while self.hand.view.entry:
            self.answer_the_screen()
            screens += 1
        return screens


def whole_box(panel, *, patient=False):
    owner = Owner(panel, patient=patient).choose("Our box", "Chada", "Enter all that is missing")
    owner.answer_all()
    return owner


def first_turn(panel, seed=1):
    random.seed(seed)  # for the deal
    owner = Owner(panel).choose("New game of Chada", "Stachelklippen", "Numbers", "Our box", "Start")
    owner.answer_all()
    return owner


def interruptions(owner, seed):
    """In random play that puts off losing: how often it stopped, the cards asked about, and the turns played."""
    hand, rng = owner.hand, random.Random(seed)
    stops = cards = turns = 0
    while turns < TURNS and not hand.open_game.result:
        active, choices = hand.state.active, list(hand.view.choices)
        hand.take(rng.choice([choice for choice in choices if "(loses)" not in spoken(choice.label)] or choices))
        if asked := owner.answer_all():
            stops, cards = stops + 1, cards + asked
        turns += hand.state.active != active
    return stops, cards, turns


def table():
    yield "Task", "Panel", "Presses", "Refreshes"
    for panel in PANELS:
        english = whole_box(panel)
        yield "The whole box, a card in one run of typing", panel, *english.switch_off()
        for tag in languages.tags()[1:]:
            yield f"The same in {tag}", panel, *Owner(panel, tag=tag).repeat(english).switch_off()
    panel = PANELS[0]
    yield "The whole box, waiting for a screen after every code", panel, *whole_box(panel, patient=True).switch_off()
    for panel in PANELS:
        yield "To the first turn of Stachelklippen, with an empty box", panel, *first_turn(panel).switch_off()
    panel = PANELS[0]
    owner = first_turn(panel)
    before = owner.cost
    stops, cards, turns = interruptions(owner, 1)
    after = owner.switch_off()
    task = f"Then {stops} interruptions for {cards} cards, in {turns} random turns"
    yield task, panel, after.presses - before.presses, after.refreshes - before.refreshes
