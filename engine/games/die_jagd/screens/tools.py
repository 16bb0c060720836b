"""The menus of the torch and the flute."""

from collections.abc import Iterator

from engine.andor import creatures
from engine.andor.screens import packed_menu
from engine.core.answers import act
from engine.games.die_jagd.rules import king, tools
from engine.games.die_jagd.screens import codes
from engine.games.die_jagd.state import Chase, Hunting
from engine.text import Message, msg, plural, sentences, verbatim
from engine.view import Choice, Choices, Text, View, ahead, menu, opens

TORCH, FLUTE = msg("Torch"), msg("Flute")


def choices(play: Hunting) -> Iterator[Choice]:
    hunt = play.state
    if hunt.is_followed:
        yield from _where_he_stands(play)
        return
    if tools.is_ready(play, "torch") and hunt.creatures:
        targets, code_of = [], codes.of_creatures(play)
        for space, _ in creatures.in_order(play):
            targets.append(ahead(opens(creatures.label(play, space), _torch, play, space, code=code_of[space])))
        yield _one_of(TORCH, targets, msg("Which creature is on Orfen's space?"), codes.TOOLS["torch"])
    if tools.is_ready(play, "flute"):
        wolves, by_space = [], codes.of_wolves(hunt.chase)
        for wolf in sorted(by_space):
            wolves.append(ahead(opens(_wolf_label(hunt.chase, wolf), _flute, play, wolf, code=by_space[wolf])))
        yield _one_of(FLUTE, wolves, msg("Which wolf does he call?"), codes.TOOLS["flute"])


def _where_he_stands(play: Hunting) -> Iterator[Choice]:
    hunt = play.state
    if tools.is_ready(play, "torch") and hunt.space in hunt.creatures:
        yield opens(TORCH, _torch, play, hunt.space, code=codes.TOOLS["torch"])
    wolves = [wolf for wolf in sorted(hunt.chase.wolves) if hunt.space in tools.flute_targets(play, wolf)]
    if tools.is_ready(play, "flute") and wolves:
        yield opens(FLUTE, _call_here, play, wolves, code=codes.TOOLS["flute"])


def _call_here(play: Hunting, wolves: list[int]) -> View:
    chase, here, calls = play.state.chase, play.state.space, []
    for wolf in wolves:
        group = _steps_to_the_black_wolf(max(king.forecast(play.content, chase.moved(wolf, here)).black_wolf))
        calls.append(act(_wolf_label(chase, wolf), "flute", wolf, here, code=codes.of_wolves(chase)[wolf], group=group))
    prompt = [msg("Which wolf does he call?")]
    if here == chase.king:
        prompt.append(msg("On {space} the king catches the wolf at his next ride.", space=here))
    return menu(FLUTE, calls, sentences(prompt))


def _steps_to_the_black_wolf(steps: int) -> Message:
    return plural("Black wolf in {count} narrator step", "Black wolf in {count} narrator steps", steps)


def _one_of(title: Message, choices: list[Choice], prompt: Message, code: str) -> Choice:
    if len(choices) == 1:
        return Choice(title, choices[0].answer, code=code)
    return opens(title, menu, title, choices, prompt, code=code)


def _torch(play: Hunting, start: int) -> View:
    moves = []
    for end in tools.torch_targets(play, start):
        moves.append(act(verbatim(end), "torch", start, end, code=codes.of_space(end)))
    if moves:
        creature = play.content.noun(play.state.creatures[start])
        prompt = msg("Where does the {creature} on {space} go?", creature=creature, space=start)
    else:
        prompt = msg("Every space beside {space} has a creature.", space=start)
    return packed_menu(TORCH, prompt, moves)


def _wolf_label(chase: Chase, wolf: int) -> Message:
    if wolf == chase.black_wolf:
        return msg("Black wolf {space}", space=wolf)
    return msg("Grey wolf {space}", space=wolf)


def _flute(play: Hunting, wolf: int) -> View:
    """The spaces are sorted by how long they keep the king from the black wolf."""
    chase = play.state.chase
    steps = {}
    for space in sorted(tools.flute_targets(play, wolf)):
        steps[space] = max(king.forecast(play.content, chase.moved(wolf, space)).black_wolf)
    calls = []
    for space in sorted(steps, key=steps.__getitem__, reverse=True):
        label = msg("{space} {CROWN}", space=space) if space == chase.king else verbatim(space)
        group = _steps_to_the_black_wolf(steps[space])
        calls.append(act(label, "flute", wolf, space, code=codes.of_space_among(space, steps), group=group))
    prompt = [msg("Where does Orfen stand?") if calls else msg("Every space in reach has a wolf.")]
    if chase.king in steps:
        prompt.append(msg("On {space} the king catches the wolf at his next ride.", space=chase.king))
    blocks = Text(sentences(prompt)), Choices(tuple(calls), packed=True)
    return View(FLUTE, blocks, status=_wolf_label(chase, wolf))
