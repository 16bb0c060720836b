"""The screens outside a fight."""

from collections.abc import Iterator

from engine.andor.legend import listed
from engine.game import told
from engine.games.die_jagd import creatures, king, setup
from engine.games.die_jagd.hunt import Hunting
from engine.view import Block, Choice, Choices, Counters, Icon, Text, View, counted

TITLES = {"fog": "Fog", "ambush": "Fog", "omen": "Event", "event": "Event", "placing": "Creatures", "ride": "The king"}


def _overview(play: Hunting) -> Iterator[Block]:
    """The track marks the earliest letters on which the king can get to the next wolf and the black one."""
    hunt, chase, track = play.state, play.state.chase, play.content.track
    ahead, coming = king.forecast(play.content, chase), track.letters[track.letters.index(hunt.narrator) :]
    due = {min(ahead.next_wolf): "wolf", min(ahead.black_wolf): "lost"}
    tokens = {letter: due.get(steps, "") for steps, letter in enumerate(coming)}
    yield track.block(hunt.narrator, tokens | {coming[-1]: "N"})
    yield Counters(
        (("Narrator steps to the next wolf", king.span(ahead.next_wolf)), ("to the black", king.span(ahead.black_wolf)))
    )
    yield Counters(
        (
            ("King", f"{chase.king}"),
            ("rides", f"{king.pace(play.content, chase)}"),
            *[("Grey", listed(chase.grey_wolves))] * bool(chase.grey_wolves),
            ("Black", f"{chase.black_wolf}"),
            ("Orfen", f"{Icon.SWORD}{hunt.orfen.strength} {Icon.HEART}{hunt.orfen.willpower}"),
        )
    )


def trolls(play: Hunting) -> str:
    return f"{play.state.trolls}/{play.content.legend.trolls}"


def view(play: Hunting, prompt: str, choices: tuple[Choice, ...]) -> View:
    hunt = play.state
    asked: tuple[Block, ...] = (*[Text(prompt, "bold")] * bool(prompt), Choices(choices, packed=hunt.phase != "ride"))
    if hunt.phase == "scatter":
        return View("Set-up", (*told(play.notes), *asked))
    if hunt.phase == "checklist":
        pages = play.content.pages
        blocks = (*told(play.notes), *setup.checklist(play), *asked)
        return View(pages[hunt.page].title, blocks, status=f"Set-up {hunt.page + 1}/{len(pages)}")
    status = f"Trolls {trolls(play)} · {counted(play.content.track.left(hunt.narrator), 'letter')} left"
    if hunt.phase == "day":
        pause = any(note.rule == "king" for note in play.notes)
        return View("Die Jagd", (*told(play.notes), *asked, *_overview(play)), status=status, pause=pause)
    return View(TITLES.get(hunt.phase, "Die Jagd"), (*told(play.notes), *asked), status=status)


def packed_up(play: Hunting) -> View:
    hunt, chase, hero = play.state, play.state.chase, play.state.orfen
    figures = creatures.in_order(play)
    herds = {kind: [space for space, each in figures if each == kind] for kind in play.content.kinds}
    lines = (
        f"Narrator {hunt.narrator}, king {chase.king}, madness {king.madness(play.content, chase)}",
        f"Grey {listed(chase.grey_wolves) or 'none'}; black {chase.black_wolf}; trolls {trolls(play)}",
        "; ".join(f"{kind.title()} {listed(spaces)}" for kind, spaces in herds.items() if spaces),
        f"Orfen {Icon.SWORD}{hero.strength} {Icon.HEART}{hero.willpower}"
        + f"; stars {listed(hunt.clues)}" * bool(hunt.clues),
    )
    return View("Die Jagd", tuple(Text(line, "small") for line in lines if line))
