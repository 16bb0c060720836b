"""One table of phases, run by one long-lived `transitions` machine."""

from collections.abc import Callable, Sequence
from threading import RLock
from typing import Any, NamedTuple, Protocol

from transitions import Machine


class Phased(Protocol):
    phase: str


class Arrow(NamedTuple):
    """Of a trigger's arrows, the first whose guard holds is taken. With no `to`, the phase stays."""

    trigger: str
    sources: Sequence[str]
    to: str | None = None
    guard: Callable[..., bool] | None = None
    then: Callable[..., None] | None = None


class Phases:
    def __init__(self, *arrows: Arrow) -> None:
        self.arrows = arrows
        self._leaving = {(arrow.trigger, source) for arrow in arrows for source in arrow.sources}
        self._lock = RLock()  # a hint plays ahead on its own thread
        names = dict.fromkeys(name for arrow in arrows for name in (*arrow.sources, arrow.to) if name)
        self._machine: Any = Machine(
            states=list(names),
            initial=next(iter(names)),
            auto_transitions=False,
        )
        for arrow in arrows:
            self._machine.add_transition(
                arrow.trigger, list(arrow.sources), arrow.to, conditions=arrow.guard, after=arrow.then
            )

    def fire(self, trigger: str, owner: Phased, *args: object) -> bool:
        """Run a trigger from the owner's phase. False if no arrow was taken."""
        if (trigger, owner.phase) not in self._leaving:
            return False
        with self._lock:
            self._machine.set_state(owner.phase)
            taken: bool = self._machine.trigger(trigger, *args)
            owner.phase = self._machine.state
        return taken
