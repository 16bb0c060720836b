"""What can be wrong with a scenario whose every name is known: moments that never come, and endings out of reach."""

from collections.abc import Iterator
from graphlib import CycleError, TopologicalSorter

from engine.scenarios.moments import TOLD
from engine.scenarios.schema import Fault, Format, Moment, Scenario
from engine.text import all_of, msg

LONGEST_OFFER = 60  # A choice cannot be paged, and must fit the smallest panel.


def faults(scenario: Scenario, format: Format) -> list[Fault]:
    """What cannot be reached is sought last, since any other fault may be its cause."""
    found = [*_incomplete(scenario), *format.faults(scenario)]
    return found or list(_out_of_reach(scenario, format))


def _incomplete(scenario: Scenario) -> Iterator[Fault]:
    for id, moment in scenario.moments.items():
        if moment.when == TOLD and not moment.offer:
            yield Fault(("moments", id, "when"), msg('add offer = "...", the choice by which the players tell of it'))
        if len(moment.offer.id) > LONGEST_OFFER:
            yield Fault(
                ("moments", id, "offer"), msg("longer than the limit of {limit} characters", limit=LONGEST_OFFER)
            )
        if moment.back and not moment.do:
            yield Fault(("moments", id, "back"), msg("there is no do for this to reverse"))


def _out_of_reach(scenario: Scenario, format: Format) -> Iterator[Fault]:
    possible = possible_moments(scenario, format)
    for id in scenario.moments:
        if id not in possible:
            yield _why_never(scenario, id, possible, format)
    for id in scenario.endings:
        leads = [name for name, moment in scenario.moments.items() if moment.end == id]
        if id in format.own_endings or possible.keys() & leads:
            continue
        if leads:
            why = msg("this ending cannot be reached, since the moment {moment} never happens", moment=leads[0])
        else:
            why = msg('this ending cannot be reached; give a moment the line end = "{ending}"', ending=id)
        yield Fault(("endings", id), why)


def possible_moments(scenario: Scenario, format: Format) -> dict[str, set[str]]:
    """Each moment that can happen, with those that must have happened before it."""
    waiting = {}
    for id, moment in scenario.moments.items():
        shut_out = _forestalled(scenario, moment, format) or _awaited_in_vain(scenario, id, format)
        if format.can_happen(scenario, moment) and not shut_out:
            waiting[id] = moment
    possible: dict[str, set[str]] = {}
    while ready := [id for id, moment in waiting.items() if possible.keys() >= set(moment.after)]:
        for id in ready:
            moment = waiting.pop(id)
            before = _before(moment, possible)
            over = any(scenario.moments[earlier].end for earlier in before)
            if before.isdisjoint(moment.unless) and not over and not _at_odds(scenario, before):
                possible[id] = before
    return possible


def _forestalled(scenario: Scenario, moment: Moment, format: Format) -> str:
    """One of its `unless` that opens every game, if there is one."""
    for id in moment.unless:
        other = scenario.moments[id]
        if other.when == format.opening != moment.when and not other.after and not other.unless:
            return id
    return ""


def _awaited_in_vain(scenario: Scenario, id: str, format: Format) -> str:
    """One of its `after` that comes too late, if it opens the game: only an opening moment above it is in time."""
    moment = scenario.moments[id]
    if moment.when != format.opening:
        return ""
    openers = [name for name, each in scenario.moments.items() if each.when == format.opening]
    return next((earlier for earlier in moment.after if earlier not in openers[: openers.index(id)]), "")


def _before(moment: Moment, possible: dict[str, set[str]]) -> set[str]:
    before = set(moment.after)
    for earlier in moment.after:
        before |= possible[earlier]
    return before


def _at_odds(scenario: Scenario, ids: set[str]) -> list[str]:
    """Those of these moments that shut each other out, in whichever order they come."""
    order: TopologicalSorter[str] = TopologicalSorter()
    for id in sorted(ids):
        order.add(id, *scenario.moments[id].after)
        for later in sorted(ids.intersection(scenario.moments[id].unless) - {id}):
            order.add(later, id)
    try:
        order.prepare()
    except CycleError as error:
        return sorted(set(error.args[1]))
    return []


def _why_never(scenario: Scenario, id: str, possible: dict[str, set[str]], format: Format) -> Fault:
    moment = scenario.moments[id]
    if opener := _forestalled(scenario, moment, format):
        return Fault(("moments", id, "unless"), msg("{moment} has always happened by then", moment=opener))
    if not format.can_happen(scenario, moment):
        return Fault(("moments", id, "when"), msg("this never comes about in this scenario"))
    for earlier in moment.after:
        if earlier not in possible or earlier == _awaited_in_vain(scenario, id, format):
            why = msg("this waits for {moment}, which never happens before it", moment=earlier)
            return Fault(("moments", id, "after"), why)
        if barred := sorted({earlier, *possible[earlier]}.intersection(moment.unless)):
            return Fault(("moments", id, "unless"), msg("{moment} has always happened by then", moment=barred[0]))
    if rivals := _at_odds(scenario, _before(moment, possible)):
        return Fault(("moments", id, "after"), msg("{moments} never all happen in one game", moments=all_of(rivals)))
    return Fault(("moments", id, "after"), msg("the game is over by then"))
