"""The main loop: press, answer, save, frame, panel."""

import math
import signal
import time
from collections.abc import Callable
from queue import Empty, SimpleQueue

from display.painter import Painter
from firmware.buttons import Edge
from firmware.device import Device
from firmware.errors import UserError
from firmware.gestures import Gestures, Press
from firmware.settings import Settings

BACKUP_EVERY = 25  # changes
HEARTBEAT = 2.0  # seconds


class Loop:
    def __init__(self, device: Device, painter: Painter, settings: Settings) -> None:
        self.device = device
        self.painter = painter
        self.edges: SimpleQueue[Edge | None] = SimpleQueue()
        self.refreshes = 0
        self._settings = settings

    def take(self, press: Press) -> bool:
        """False if the press was dropped or spelled nothing."""
        # Nobody plays a screen that they have not seen. Undo is the way out of anything, so it always counts.
        if press.gesture != "undo" and not self.painter.was_visible(press.at):
            return False
        screen, page = self.device.screen, self.device.screen.page
        taken = self.device.press(press.gesture, press.at)
        if self.device.screen is not screen or screen.page is not page:
            self.show()
        return taken

    def show(self) -> None:
        device = self.device
        self.refreshes += self.painter.show(device.screen.draw(), pause=device.screen.view.pause)
        packed_up = device.phase == "packed_up"
        if packed_up:
            self.painter.sleep()
        finished = device.session and device.session.result
        device.saves.database.back_up(after=1 if packed_up or finished else BACKUP_EVERY)
        if device.switching_off and device.power_off:
            self.painter.wait()
            try:
                device.power_off()
                device.switching_off = False
            except UserError as error:
                device.fail_to_switch_off(str(error))
                self.show()

    def stop(self, *_: object) -> None:
        self.edges.put(None)

    def stop_on_signals(self) -> None:
        signal.signal(signal.SIGTERM, self.stop)
        signal.signal(signal.SIGINT, self.stop)

    def run(self, taken: Callable[[], None], alive: Callable[[], None] = lambda: None) -> None:
        """Play until stopped, and leave the panel packed up and asleep."""
        gestures = Gestures(self._settings.hold_seconds)
        patience = 60 * self._settings.pack_up_minutes or math.inf
        idle_at = time.monotonic() + patience
        self.show()
        while True:
            alive()
            wait = min(gestures.deadline, idle_at) - time.monotonic()
            try:
                edge = self.edges.get(timeout=min(max(wait, 0), HEARTBEAT))
            except Empty:
                presses = gestures.until(time.monotonic())
            else:
                if edge is None:
                    break
                presses = gestures.edge(*edge)
                idle_at = time.monotonic() + patience
            for press in presses:
                if self.take(press):
                    taken()
            if time.monotonic() >= idle_at:
                idle_at = math.inf
                self._pack_up()
        self._pack_up()
        self.painter.close()

    def _pack_up(self) -> None:
        self.device.fall_asleep()
        self.show()
