import os
import statistics
import subprocess
import sys
import time
from pathlib import Path

from engine.games import GAMES

ROOT = Path(__file__).parent.parent
FIRST_RELEASE = "1f87a92"
DRIVE = [sys.executable, "-m", "firmware", "drive"]
# What each game is measured on: its default, and Chada & Thorn without a map too.
STARTS = [*GAMES, "chada-thorn/stachelklippen"]
FIRST_GAMES = ("chada-thorn", "die-jagd", "schwarze-kogge", "vagrantsong", "mice-portents", "roller")
COMPARED = [start for start in STARTS if start.partition("/")[0] in FIRST_GAMES]  # with the first release


def seconds(action):
    began = time.perf_counter()
    action()
    return time.perf_counter() - began


def medians(*actions, runs):
    """The actions take turns, so that a busy machine slows them alike."""
    return [
        statistics.median(times) for times in zip(*([seconds(a) for a in actions] for _ in range(runs)), strict=True)
    ]


def ms(duration):
    return f"{1000 * duration:.{2 if duration < 0.01 else 0}f} ms"


def as_installed(scratch):
    """An installed program starts from compiled files."""
    kept = {name: value for name, value in os.environ.items() if name != "PYTHONDONTWRITEBYTECODE"}
    return kept | {"PYTHONPYCACHEPREFIX": str(scratch / "compiled")}


def first_release(scratch):
    """Its source, out of git, to run beside ours on the same libraries."""
    tree = scratch / FIRST_RELEASE
    tree.mkdir()
    archive = subprocess.run(["git", "archive", FIRST_RELEASE], cwd=ROOT, stdout=subprocess.PIPE, check=True)
    subprocess.run(["tar", "-x", "-C", tree], input=archive.stdout, check=True)
    return tree


def code_of(screen, answer):
    return next((code for code, choice in screen.choices.items() if choice.answer == answer), None)


def some_code(choices, rng, *, in_menu):
    """Random play that puts off losing, and finds its way out of menus."""
    safe = [code for code, label in choices.items() if "(loses)" not in label]
    safe = safe if safe and rng.random() < 0.98 else list(choices)
    return "D" if in_menu and rng.random() < 0.35 else rng.choice(safe)
