"""From the start of the process to the first frame of a resumed game."""

import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

from bench.common import DRIVE, STARTS, as_installed, ms

BASELINE = [sys.executable, "-c", "import PIL.ImageDraw, PIL.ImageFont, transitions, gpiozero"]
RUNS = 21


def until_first_line(command, environment):
    """Or until it ends, if it prints nothing."""
    began = time.perf_counter()
    with subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, env=environment) as process:
        process.stdout.readline()
        return time.perf_counter() - began


def table():
    yield "Game", "Baseline", "`drive`", "× baseline"
    with tempfile.TemporaryDirectory() as scratch:
        environment = as_installed(Path(scratch))
        for start in STARTS:
            resume = [*DRIVE, "--data", Path(scratch, start.replace("/", "-"))]
            for warm_up in (BASELINE, [*resume, "--start", start]):
                until_first_line(warm_up, environment)
            runs = [[until_first_line(command, environment) for command in (BASELINE, resume)] for _ in range(RUNS)]
            baseline, ours = map(median, zip(*runs, strict=True))
            yield start, ms(baseline), ms(ours), f"{ours / baseline:.2f}"
