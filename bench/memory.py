"""Resident memory of one `drive` process that plays every game at random."""

import json
import random
import re
import subprocess
import tempfile
from pathlib import Path

from bench.common import DRIVE, as_installed, some_code

PRESSES, WARM_UP = 100_000, 10_000
PER_GAME = 150  # codes
FIELDS = ("VmRSS", "RssAnon", "VmHWM")


def megabytes(process, field):
    return int(re.search(rf"{field}:\s*(\d+)", Path(f"/proc/{process.pid}/status").read_text())[1]) * 1024 / 1e6


def codes(rng):
    """Is sent each screen, and yields the next code: a while in one game, then home and into another."""
    screen = yield
    while True:
        for _ in range(PER_GAME):
            choices = {choice["keys"]: choice["label"] for choice in screen["choices"]}
            screen = yield some_code(choices, rng, in_menu="D Back" in screen["text"][-1])
        while screen["game"]:
            home = [choice["keys"] for choice in screen["choices"] if choice["label"] == "Home"]
            screen = yield home[0] if home else "D" if "D " in screen["text"][-1] else "A"


def table():
    yield "After", "Resident", "Of that, not mapped from files", "Peak"
    with tempfile.TemporaryDirectory() as scratch:
        command, environment = [*DRIVE, "--data", scratch], as_installed(Path(scratch))
        subprocess.run(command, input="", capture_output=True, env=environment, check=True)
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
        with subprocess.Popen(command, env=environment, **pipes) as process:
            player, presses = codes(random.Random(1)), 0
            next(player)
            for mark in (100, WARM_UP, WARM_UP + PRESSES // 2, WARM_UP + PRESSES):
                while presses < mark:
                    code = player.send(json.loads(process.stdout.readline()))
                    print(code, file=process.stdin, flush=True)
                    presses += len(code)
                yield f"{mark:,} presses", *(f"{megabytes(process, field):.1f} MB" for field in FIELDS)
            process.communicate()
