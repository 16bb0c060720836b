"""Every kind of screen. `make gallery` draws them, and a test holds the drawing to the stored pictures."""

import logging
import shutil
import sys
import tempfile
from importlib import import_module
from pathlib import Path

import content
from engine.games import GAMES
from firmware.play import library
from firmware.storage import shelf
from tests import animation
from tests.english import spoken
from tests.fixed_link import FixedLink
from tests.handset import Handset
from tests.random_play import part_of

FOLDER = Path(__file__).parent.parent / "docs" / "gallery"
REFERENCE, LARGE = (400, 300), (800, 480)
SIZES = (264, 176), (250, 122), LARGE
CLIFFS = "chada-thorn/stachelklippen"
SUBJECTS = ("device", *GAMES, "deutsch")
TITLES = {"device": "The device: every kind of screen", "deutsch": "Auf Deutsch"}
OTHER_SIZES = ("home", "box-card", "phone")
NOT_PICTURED = ("adventures", "phone-hotspot", "saved-games")


def scenes(hand, size):
    def read_only(hand):
        hand.database.db.execute("PRAGMA query_only = ON")
        return hand

    def entering(hand):
        return hand.choose("Our box", "Chada", "Enter all")

    def with_the_examples(hand):
        with hand.database.writing():
            for game, name in (("andor", "The Toll Keeper"), ("mice", "The Pantry Bell")):
                shelf.put(hand.saves, shelf.Shelved(game, name, content.example(game)))
        return hand

    return {
        "home": lambda: hand().screen,
        "adventures": lambda: hand().choose("New game").screen,
        "set-up": lambda: hand().choose("New game", "Stachelklippen").screen,
        "any-scenario": lambda: with_the_examples(hand()).choose("Any legend").screen,
        "undone": lambda: hand(CLIFFS).press("BAB", "undo").screen,
        "menu": lambda: hand(CLIFFS).press("D").screen,
        "history": lambda: hand(CLIFFS).press("AAB", "A", "BAA", "A", "A").menu("History").screen,
        "saved-games": lambda: (
            hand(CLIFFS).menu("Home", "New game", "Mauerberge", "Start").menu("Home", "Saved").screen
        ),
        "box-count": lambda: hand().choose("New game", "Stachel", "Numbers", "Our box", "Start", "1").screen,
        "box-walks": lambda: hand().choose("New game", "Starting", "Numbers", "Our box", "Start", 4, 2, 2).screen,
        "box-card": lambda: entering(hand()).choose(*["Skip"] * 12, 3, 1, 1, 1, 1, 8, 2).screen,
        "box-total": lambda: hand(CLIFFS, numbers="ours").choose(*[1] * 17).screen,
        "box-review": lambda: hand().choose("Our box", "Chada").screen,
        "phone": lambda: hand(link=FixedLink()).choose("Phone").screen,
        "phone-hotspot": lambda: hand(link=FixedLink()).choose("Phone", "Hotspot").screen,
        "not-saved": lambda: read_only(hand(CLIFFS)).press("BC").screen,
    }


def _module(subject):
    if subject == "deutsch":
        return import_module("tests.german_scenes")  # It builds on scenes that import this module.
    return sys.modules[__name__] if subject == "device" else part_of(subject, "scenes")


def screens(subject, size, scratch):
    """A builder for each screen, by name."""

    def hand(start=None, **settings):
        return Handset(Path(tempfile.mkdtemp(dir=scratch)), start, size=size, **settings)

    return _module(subject).scenes(hand, size)


def is_pictured(subject, name, size):
    """The tests try every scene at every size. A picture is kept only where it shows something new."""
    module = _module(subject)
    if size == REFERENCE:
        return name not in getattr(module, "NOT_PICTURED", ())
    if size == LARGE:
        return name == module.OTHER_SIZES[0]
    return name in module.OTHER_SIZES


def pictures(subject):
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        for size in (REFERENCE, *SIZES):
            for name, build in screens(subject, size, scratch).items():
                if is_pictured(subject, name, size):
                    screen = build()
                    stem = name if size == REFERENCE else f"{size[0]}x{size[1]}-{name}"
                    for page in range(len(screen.pages)):
                        yield f"{stem}{f'-{page + 1}' if page else ''}.png", screen.draw()
                        screen.turn_page()


def draw(subject):
    drawn, folder = dict(pictures(subject)), FOLDER / subject
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    title = TITLES.get(subject) or f"{spoken(library.find(subject).name)}: every kind of screen"
    page, size = [f"# {title}"], None
    for name, frame in drawn.items():
        frame.save(folder / name, optimize=True)
        if frame.size != size:
            size = frame.size
            page += ["", f"## {size[0]}×{size[1]}", ""]
        page.append(f'![{name[:-4]}]({name} "{name[:-4]}")')
    (folder / "README.md").write_text("\n".join(page) + "\n", "utf-8")
    print(f"{len(drawn)} pictures are in {folder}")


if __name__ == "__main__":
    logging.disable()  # One of the screens is a failed save.
    for subject in sys.argv[1:] or SUBJECTS:
        draw(subject)
    if not sys.argv[1:]:
        animation.draw()
