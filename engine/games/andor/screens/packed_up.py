"""What it takes to rebuild the table."""

from engine.andor import creatures
from engine.andor.party import screens as boards
from engine.andor.party.state import HOUR
from engine.andor.screens import table_record
from engine.games.andor.screens import track
from engine.games.andor.state import BOARDS, SETUP, Tale, Telling
from engine.text import NOTHING, Message, joined, listed, msg
from engine.view import View

ROOM, ROOM_FOR_A_NAME, ROOM_FOR_AN_OWN_NAME = 24, 2, 9  # on the smallest panel, counted in spaces' numbers


def view(play: Telling) -> View:
    tale = play.state
    markers = msg(
        "Narrator {letter}; in the castle {invaders} of {shields}",
        letter=tale.narrator,
        invaders=len(tale.invaders),
        shields=tale.shields,
    )
    lines, extras = [markers, creatures.by_kind(play)], []
    if _is_crowded(play):
        extras.append(lines.pop())
        lines.append(_creatures_briefly(tale))
    if tale.keeps(BOARDS):
        lines.append(boards.line(tale.party))
        extras += [_fight(tale), _gear(tale)]
    return table_record(play.content.scenario.name(), lines, track.block(play), *extras, open_move=_open_move(tale))


def _is_crowded(play: Telling) -> bool:
    room = len(play.state.creatures)
    for kind in set(play.state.creatures.values()):
        room += ROOM_FOR_AN_OWN_NAME if kind in play.content.scenario.creatures else ROOM_FOR_A_NAME
    return room > ROOM


def _creatures_briefly(tale: Tale) -> Message:
    if len(tale.creatures) + ROOM_FOR_AN_OWN_NAME > ROOM:
        return msg("{count} creatures: see the main screen", count=len(tale.creatures))
    return msg("Creatures on {spaces}", spaces=listed(sorted(tale.creatures)))


def _fight(tale: Tale) -> Message:
    fight = tale.fight
    if not fight or fight.space is None:
        return NOTHING
    return msg(
        "The {creature} on {space} is at {HEART}{willpower}.",
        creature=fight.foe.noun,
        space=fight.space,
        willpower=fight.willpower,
    )


def _gear(tale: Tale) -> Message:
    lines = []
    for hero in tale.party.heroes:
        hour = tale.party.value(hero.id, HOUR)
        if carried := listed((msg("hour {hour}", hour=hour) if hour else NOTHING, boards.gear_of(hero))):
            lines.append(msg("{name}: {value}", name=hero.name, value=carried))
    return joined("; ", lines)


def _open_move(tale: Tale) -> Message:
    if tale.phase in SETUP:
        return msg("Set-up still open")
    if tale.fight:
        return msg("Fight still open")
    if tale.phase == "day" or tale.ending:
        return NOTHING
    return msg("Move still open")
