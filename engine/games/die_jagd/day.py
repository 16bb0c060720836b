"""What the players can tell the device during the day: clues, the torch, the flute, and whom they attack."""

from collections.abc import Iterator

from msgspec.structs import replace

from engine.game import Choose
from engine.games.die_jagd import creatures, king, orfen
from engine.games.die_jagd.content import Clue, distances
from engine.games.die_jagd.hunt import Arrival, Chase, Hunting, Tool
from engine.play import act
from engine.view import Choice, Choices, Icon, Text, View, counted, menu, opens

FIGHT_PREFIXES = (*"C" * 9, "BC")  # a tenth creature takes the code left over beside torch and flute


def question(play: Hunting) -> Choose:
    return Choose("", tuple(_choices(play)))


def _choices(play: Hunting) -> Iterator[Choice]:
    hunt, legend = play.state, play.content.legend
    yield act("Sunrise" + f" {Icon.WARNING}" * bool(king.doom(play)), "sunrise", key="A")
    if any(hunt.fog.values()):
        yield act("Fog tile", "fog", key="BA")
    if hunt.trolls >= legend.trolls:
        yield act(f"Orfen is with the king on {hunt.chase.king}", "join_king", key="BB")
    clues = [act(f"{c.name}, {c.space}", "clue", c) for c in legend.clues if c.space in hunt.clues]
    if len(clues) == 1:
        yield replace(clues[0], label=f"Clue {hunt.clues[0]}", prefix="BB")
    elif clues:
        yield opens("Clue", menu, "Clue", clues, "On which star does Orfen stand?", prefix="BB")
    if _ready(play, "torch") and hunt.creatures:
        targets = [opens(f"{kind.title()} {at}", _torch, play, at) for at, kind in creatures.in_order(play)]
        yield _one_of("Torch", targets, "Which creature is on Orfen's space?", "BC")
    if _ready(play, "flute"):
        wolves = [opens(_wolf(hunt.chase, wolf), _flute, play, wolf) for wolf in sorted(hunt.chase.wolves)]
        yield _one_of("Flute", wolves, "Which wolf does he call?", "BC")
    foes = [opens(f"{kind.title()} {space}", _hours, play, space) for space, kind in creatures.in_order(play)]
    if len(foes) > len(FIGHT_PREFIXES):
        yield opens("Fight", menu, "Fight", foes, prefix="C")
    else:
        yield from (replace(foe, prefix=key, group="Fight") for foe, key in zip(foes, FIGHT_PREFIXES, strict=False))


def _one_of(title: str, choices: list[Choice], prompt: str, prefix: str) -> Choice:
    if len(choices) == 1:
        return replace(choices[0], label=title, prefix=prefix)
    return opens(title, menu, title, choices, prompt, prefix=prefix)


def _ready(play: Hunting, tool: Tool) -> bool:
    found = any(clue.gift == tool and clue.space not in play.state.clues for clue in play.content.legend.clues)
    return found and tool not in play.state.used


def _hours(play: Hunting, space: int) -> View:
    """A fight began no earlier than the last one ended."""
    hours = range(play.state.orfen.hour, len(play.content.base.costs))
    prompt = "How many hours has Orfen used today?" if hours else "Orfen has no hour left today."
    choices = Choices(tuple(act(counted(hour, "hour"), "attack", space, hour) for hour in hours), packed=True)
    return View(f"{play.state.creatures[space].title()} on {space}", (Text(prompt), choices))


def read_clue(play: Hunting, clue: Clue) -> None:
    hunt = play.state
    hunt.clues.remove(clue.space)
    hunt.arrivals += map(Arrival, clue.creatures)
    play.say(f"Read the clue card: {clue.name}.", "clue")
    play.say(f"Remove the star from {clue.space}.", urgent=True)
    if clue.gift == "strength":
        orfen.gain(play, strength=1)
    else:
        play.say(f"Lay the {clue.gift} there.", "gear" if clue.gift == "bow" else clue.gift, urgent=True)


def _torch(play: Hunting, start: int) -> View:
    free = [space for space in play.content.board.beside(start) if space not in play.state.creatures]
    kind = play.state.creatures[start]
    prompt = f"Where does the {kind} on {start} go?" if free else f"Every space beside {start} has a creature."
    return View("Torch", (Text(prompt), Choices(tuple(act(str(to), "torch", start, to) for to in free), packed=True)))


def drive_off(play: Hunting, start: int, end: int) -> None:
    hunt = play.state
    hunt.creatures[end] = hunt.creatures.pop(start)
    hunt.used.append("torch")
    play.say(f"{hunt.creatures[end].title()} {start}→{end}. Turn the torch over.", "torch", urgent=True)


def _wolf(chase: Chase, wolf: int) -> str:
    return f"{'Black' if wolf == chase.black_wolf else 'Grey'} wolf {wolf}"


def moved(chase: Chase, wolf: int, end: int) -> Chase:
    if wolf == chase.black_wolf:
        return chase._replace(black_wolf=end)
    return chase._replace(grey_wolves=tuple(sorted(end if each == wolf else each for each in chase.grey_wolves)))


def _flute(play: Hunting, wolf: int) -> View:
    """The spaces are sorted by how long they keep the king from the black wolf."""
    content, chase = play.content, play.state.chase
    away = distances(content.board, wolf)
    spaces = (space for space in away if away[space] <= content.legend.flute_reach and space not in chase.wolves)
    steps = {space: max(king.forecast(content, moved(chase, wolf, space)).black_wolf) for space in spaces}

    def call(space: int) -> Choice:
        label = f"{space}" + f" {Icon.CROWN}" * (space == chase.king) + f" {Icon.WARNING}" * (steps[space] == 1)
        return act(label, "flute", wolf, space, group=f"Black wolf in {counted(steps[space], 'narrator step')}")

    choices = Choices(tuple(map(call, sorted(steps, key=lambda space: (-steps[space], space)))), packed=True)
    prompt = "Where does Orfen stand?" if steps else "Every space in reach has a wolf."
    warning = f" On {chase.king} the king catches the wolf at his next ride." * (chase.king in steps)
    return View("Flute", (Text(prompt + warning), choices), status=_wolf(chase, wolf))


def call_wolf(play: Hunting, wolf: int, end: int) -> None:
    hunt = play.state
    play.say(f"{_wolf(hunt.chase, wolf)}→{end}. Turn the flute over.", "flute", urgent=True)
    hunt.chase = moved(hunt.chase, wolf, end)
    hunt.used.append("flute")
