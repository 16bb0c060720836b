"""What it takes to rebuild the table."""

from engine.andor import creatures
from engine.andor.screens import table_record
from engine.games.die_jagd.rules import fog, king
from engine.games.die_jagd.screens.day import NAME
from engine.games.die_jagd.state import SETUP, Hunt, Hunting
from engine.text import NOTHING, Message, joined, listed, msg, verbatim
from engine.view import View

TOOLS = {"torch": msg("torch"), "flute": msg("flute")}


def view(play: Hunting) -> View:
    hunt, chase, track = play.state, play.state.chase, play.content.track
    markers = msg(
        "Narrator {letter}, king {king}, madness {stage}",
        letter=hunt.narrator,
        king=chase.king,
        stage=king.madness(play.content, chase),
    )
    wolves = msg(
        "Grey {grey}; black {black}; trolls {beaten}/{needed}",
        grey=listed(chase.grey_wolves) or msg("none"),
        black=chase.black_wolf,
        beaten=hunt.trolls,
        needed=play.content.trolls,
    )
    lines = markers, wolves, creatures.by_kind(play), _orfen_and_stars(hunt)
    letters = track.block(hunt.narrator, {track.letters[-1]: verbatim("N")})
    if hunt.is_followed:
        extras = _fog_spaces(play), _lying(play)
    else:
        extras = msg("Fog tiles face down: {count}", count=sum(hunt.fog.values())), _used_tools(hunt)
    return table_record(NAME, lines, letters, _fight(play), *extras, open_move=_open_move(hunt))


def _fog_spaces(play: Hunting) -> Message:
    spaces = [space for space in play.state.journey.fog if fog.lies_on(play, space)]
    return msg("Fog on {spaces}", spaces=listed(spaces)) if spaces else NOTHING


def _lying(play: Hunting) -> Message:
    by_item: dict[str, list[int]] = {}
    for space, lying in sorted(play.state.journey.lying.items()):
        for item in lying:
            by_item.setdefault(item, []).append(space)
    groups = []
    for item, spaces in by_item.items():
        groups.append(msg("{item} {spaces}", item=play.content.item(item).name(), spaces=listed(spaces)))
    return joined("; ", groups)


def _orfen_and_stars(hunt: Hunt) -> Message:
    orfen = hunt.orfen
    items = [msg("Orfen {SWORD}{strength} {HEART}{willpower}", strength=orfen.strength, willpower=orfen.willpower)]
    if hunt.is_followed:
        items = [msg("Orfen on {space}", space=hunt.space)]
    if hunt.clues:
        items.append(msg("stars {spaces}", spaces=listed(hunt.clues)))
    return joined("; ", items)


def _fight(play: Hunting) -> Message:
    fight = play.state.fight
    if not fight or not fight.willpower or play.state.phase == "sizing":
        return NOTHING
    return msg(
        "Orfen on {stand} fights the {creature} on {space}, at {HEART}{willpower}.",
        stand=fight.stand,
        creature=play.content.noun(fight.kind),
        space=fight.space,
        willpower=fight.willpower,
    )


def _used_tools(hunt: Hunt) -> Message:
    if not hunt.used:
        return NOTHING
    return msg("Turned over: {tools}", tools=listed(TOOLS[tool] for tool in hunt.used))


def _open_move(hunt: Hunt) -> Message:
    if hunt.phase in SETUP:
        return msg("Set-up still open")
    if hunt.fight:
        return msg("Fight still open")
    if hunt.dawn or hunt.phase == "reckoning":
        return msg("Sunrise still open")
    if hunt.phase == "day" or hunt.ending:
        return NOTHING
    return msg("Move still open")
