"""The choices that send Orfen somewhere, while the device keeps his board."""

from collections.abc import Iterator

from engine.andor import creatures
from engine.andor.codes import of_ten
from engine.codes import number_code
from engine.core.answers import act
from engine.games.die_jagd.rules import approach, ending, fog, walk
from engine.games.die_jagd.screens import codes
from engine.games.die_jagd.state import Hunting
from engine.text import Message, listed, msg, verbatim
from engine.view import Choice, Choices, Text, View, ahead, all_ahead, opens

WALK = msg("Walk")
WELLS = ("CAC", "CBA", "CBB", "CBC")  # the codes that the tens leave free


def with_toll(goal: Message, toll: walk.Toll) -> Message:
    if toll.willpower:
        return msg("{goal}: {hours}h {HEART}−{cost}", goal=goal, hours=toll.hours, cost=toll.willpower)
    return msg("{goal}: {hours}h", goal=goal, hours=toll.hours)


def goals(play: Hunting) -> Iterator[Choice]:
    """For the main screen. What he cannot get to today leaves a gap."""
    hunt, reach = play.state, walk.reach(play)
    king = hunt.chase.king
    may_win = ending.has_enough_trolls(play)
    if len(reach) > 1:
        yield ahead(opens(WALK, _where_to, play, code="BAA" if may_win else "BA"))  # BA must be shared.
    if may_win and king in reach:
        yield act(with_toll(msg("King {space}", space=king), reach[king]), "walk", king, code="BAB")
    for space in hunt.clues:
        if space in reach:
            label = with_toll(msg("Clue {space}", space=space), reach[space])
            yield act(label, "walk", space, code=codes.CLUES[space])


def attacks(play: Hunting) -> list[Choice]:
    choices, reach, code_of = [], walk.reach(play), codes.of_creatures(play)
    for space, _ in creatures.in_order(play):
        label = creatures.label(play, space)
        if approach.can_attack(play, space):
            if space != play.state.space:
                label = msg("{creature}: bow", creature=label)
            choices.append(act(label, "attack", space, code=code_of[space]))
        else:
            if space in reach:
                label = with_toll(label, reach[space])
            choices.append(act(label, "size_up", space, code=code_of[space]))
    return choices


def _where_to(play: Hunting) -> View:
    """A space is typed as any number is, by its tens and its ones, so that nobody need wait for these screens."""
    hunt, reach = play.state, walk.reach(play)
    del reach[hunt.space]
    choices = []
    for ten, spaces in play.content.board.by_tens().items():
        if in_reach := [space for space in spaces if space in reach]:
            choices.append(opens(verbatim(f"{spaces[0]}–{spaces[-1]}"), _spaces, play, in_reach, code=of_ten(ten)))
    for well, code in zip(play.content.board.wells, WELLS, strict=True):
        if well in reach and well not in hunt.journey.dry:
            choices.append(act(with_toll(msg("Well {space}", space=well), reach[well]), "walk", well, code=code))
    return _screen(play, choices)


def _spaces(play: Hunting, spaces: list[int]) -> View:
    choices, reach = [], walk.reach(play)
    for space in spaces:
        goal = msg("To {space}", space=space)
        if sights := _sights(play, space):
            goal = msg("To {space} ({sights})", space=space, sights=listed(sights))
        choices.append(act(with_toll(goal, reach[space]), "walk", space, code=number_code(space)))
    return _screen(play, choices)


def _screen(play: Hunting, choices: list[Choice]) -> View:
    blocks = Text(msg("Where does his walk end?"), aside=True), Choices(tuple(choices), packed=True)
    return all_ahead(View(WALK, blocks, status=whereabouts(play)))


def whereabouts(play: Hunting) -> Message:
    return msg("On {space} · Hour {hour}", space=play.state.space, hour=play.state.orfen.hour)


def _sights(play: Hunting, space: int) -> list[Message]:
    """What would happen there."""
    hunt, board, sights = play.state, play.content.board, []
    if space in hunt.journey.seen:
        sights.append(play.content.base.fog[hunt.journey.seen[space]].name())
    elif fog.lies_on(play, space):
        sights.append(msg("fog"))
    if space in hunt.clues:
        sights.append(msg("clue"))
    if space in board.wells and space not in hunt.journey.dry:
        sights.append(msg("well"))
    if space in board.merchants:
        sights.append(msg("merchant"))
    if space in hunt.journey.lying:
        sights.append(msg("find"))
    return sights
