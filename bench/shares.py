"""Where that time goes: the median of each part."""

import tempfile
import time
from contextlib import ExitStack
from statistics import median
from unittest.mock import patch

from bench.common import STARTS, ms
from bench.press import steps
from display.painter import Painter
from firmware import session
from firmware.saves import Saves
from firmware.screen import Screen

STEPS = 600
PARTS = {
    "Rules": (session, "_stepped"),
    "Save and sync": (Saves, "append"),
    "View": (session.Session, "view"),
    "Layout": (Screen, "__init__"),
    "Drawing": (Screen, "draw"),
    "Hand-over": (Painter, "show"),
}


def table():
    last = {}

    def timed(name, function):
        def run(*args, **more):
            began = time.perf_counter()
            result = function(*args, **more)
            last[name] = time.perf_counter() - began
            return result

        return run

    yield "Game", *PARTS
    with tempfile.TemporaryDirectory() as scratch, ExitStack() as patches:
        for name, (owner, attribute) in PARTS.items():
            patches.enter_context(patch.object(owner, attribute, timed(name, getattr(owner, attribute))))
        for start in STARTS:
            runs = [dict(last) for _ in zip(range(STEPS), steps(start, scratch), strict=False)]
            yield start, *(ms(median(run[name] for run in runs)) for name in PARTS)
