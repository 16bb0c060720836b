"""Resident memory of one `drive` process that plays every game at random."""

import json
import random
import re
import subprocess
import sys
import tempfile
from pathlib import Path

from bench.common import DRIVE, ROOT, as_installed, some_code
from engine.text import msg
from firmware import languages

PRESSES, WARM_UP = 100_000, 10_000
PER_GAME = 150  # codes
FIELDS = ("VmRSS", "RssAnon", "VmHWM")


def megabytes(process, field):
    return int(re.search(rf"{field}:\s*(\d+)", Path(f"/proc/{process.pid}/status").read_text())[1]) * 1024 / 1e6


def codes(rng, language):
    """Is sent each screen, and yields the next code: a while in one game, then home and into another."""
    back, home, another_language = (language.say(msg(words)) for words in ("Back", "Home", "Language"))
    screen = yield
    while True:
        for _ in range(PER_GAME):
            choices = {
                each["keys"]: each["label"] for each in screen["choices"] if another_language not in each["label"]
            }
            screen = yield some_code(choices, rng, in_menu=f"D {back}" in screen["text"][-1])
        while screen["game"]:
            way_home = [choice["keys"] for choice in screen["choices"] if choice["label"] == home]
            screen = yield way_home[0] if way_home else "D" if "D " in screen["text"][-1] else "A"


def rows(language, scratch):
    command, environment = [*DRIVE, "--data", scratch, "--lang", language.tag], as_installed(scratch)
    # A module that is compiled when a game first needs it would count with the compiler's memory.
    compile_all = [sys.executable, "-m", "compileall", "-q", "content", "display", "engine", "firmware"]
    for warming in (compile_all, command):
        subprocess.run(warming, input="", capture_output=True, cwd=ROOT, env=environment, check=True)
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, env=environment, **pipes) as process:
        player, presses = codes(random.Random(1), language), 0
        next(player)
        for mark in (100, WARM_UP, WARM_UP + PRESSES // 2, WARM_UP + PRESSES):
            while presses < mark:
                code = player.send(json.loads(process.stdout.readline()))
                print(code, file=process.stdin, flush=True)
                presses += len(code)
            yield language.tag, f"{mark:,} presses", *(f"{megabytes(process, field):.1f} MB" for field in FIELDS)
        process.communicate()


def table():
    yield "Language", "After", "Resident", "Of that, not mapped from files", "Peak"
    for language in languages.installed().values():
        with tempfile.TemporaryDirectory() as scratch:
            yield from rows(language, Path(scratch))
