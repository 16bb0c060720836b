"""The simulator's first page asks for the games while its loop is resuming one."""

import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import cache

import content
from firmware.play import library


def test_two_threads_that_want_a_game_get_the_same_one(monkeypatch):
    both, load = threading.Barrier(2), content.load

    def load_together(*arguments):
        with suppress(threading.BrokenBarrierError):
            both.wait(0.2)
        return load(*arguments)

    monkeypatch.setattr(content, "load", load_together)
    monkeypatch.setattr(library, "_load", cache(library._load.__wrapped__))
    with ThreadPoolExecutor(2) as threads:
        first, second = threads.map(library.find, ["scores", "scores"])
    assert first is second
