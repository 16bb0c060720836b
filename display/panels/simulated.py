"""A panel with no hardware behind it."""

import time
from collections.abc import Callable

from PIL import Image

from display.panels.models import Model


class SimulatedPanel:
    def __init__(
        self,
        model: Model,
        shown: Callable[[Image.Image], None],
        *,
        refreshing: Callable[[], None] | None = None,
    ) -> None:
        """With `refreshing`, which is called as each refresh starts, it is as slow as the real one."""
        self.model = model
        self._shown = shown
        self._refreshing = refreshing

    def show(self, frame: Image.Image, *, pause: bool) -> None:
        if self._refreshing:
            self._refreshing()
            time.sleep(self.model.seconds)
        self._shown(frame)

    def sleep(self) -> None:
        """Nothing here draws power."""
