"""A panel whose refreshes end when the test says so."""

import time
from queue import Queue

from display.panels.models import REFERENCE


def eventually(condition):
    deadline = time.monotonic() + 30
    while not condition():
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.005)


class GatedPanel:
    def __init__(self, model=REFERENCE, gated=True):
        self.model, self.gated = model, gated
        self.started, self.outcomes, self.log = Queue(), Queue(), []

    def show(self, frame, *, pause):
        self.started.put(frame)
        if self.gated and (fault := self.outcomes.get(timeout=30)):
            raise fault
        self.log.append(frame)

    def sleep(self):
        self.log.append("sleep")

    def begun(self):
        return self.started.get(timeout=30)

    def finish(self, fault=None):
        self.outcomes.put(fault)
