"""Correct: every value that the device keeps."""

from collections.abc import Iterator
from functools import partial

from engine.andor import creatures
from engine.andor.legend import toggle
from engine.core.corrections import Change, counter, edit, set_field
from engine.games.die_jagd.rules import corrections, sides
from engine.games.die_jagd.screens import codes, hero_board, keeping, spaces
from engine.games.die_jagd.state import Hunting
from engine.text import Phrase, listed, msg
from engine.view import Choice, View, menu, opens, under

TITLE, WOLVES, CREATURES, CLUES, FOG = msg("Correct"), msg("Wolves"), msg("Creatures"), msg("Clues"), msg("Fog tiles")


def view(play: Hunting) -> View:
    if play.state.phase == "scatter":
        return menu(TITLE, (), msg("Nothing is on the board yet."))
    return menu(TITLE, _values(play))


def _values(play: Hunting) -> Iterator[Choice]:
    hunt, content, fight = play.state, play.content, play.state.fight
    yield from content.track.corrections(hunt)
    yield opens(hero_board.TITLE, hero_board.view, play, code="AC")
    yield opens(msg("King: {space}", space=hunt.chase.king), _king, play, code="BA")
    yield opens(WOLVES, _wolves, play, code="BB")
    yield opens(CREATURES, _creatures, play, code="BC")
    yield under("CAA", counter(msg("Trolls beaten"), hunt.trolls, len(content.clues), set_field, "trolls"))
    yield opens(CLUES, _clues, play, code="CAB")
    yield opens(FOG, _fog, play, code="CAC")
    yield under("CBA", _torch(play))
    yield under("CBB", _flute(play))
    if hunt.is_followed:
        yield opens(msg("Items, fog and wells"), keeping.corrections_of_the_board, play, code="CBC")
    if fight and fight.willpower:
        name = msg("{creature}'s Willpower", creature=content.name(fight.kind))
        most = sides.full_willpower(play, fight.kind)
        yield under("CC", counter(name, fight.willpower, most, set_field, "fight.willpower", least=1))


def _torch(play: Hunting) -> Choice:
    if "torch" in play.state.used:
        return edit(msg("Torch: used"), msg("the Torch is ready"), toggle, "used", "torch")
    return edit(msg("Torch: ready"), msg("the Torch is used"), toggle, "used", "torch")


def _flute(play: Hunting) -> Choice:
    if "flute" in play.state.used:
        return edit(msg("Flute: used"), msg("the Flute is ready"), toggle, "used", "flute")
    return edit(msg("Flute: ready"), msg("the Flute is used"), toggle, "used", "flute")


def _king(play: Hunting) -> View:
    return spaces.correction(play, msg("The king is on:"), Phrase("the king is on {space}"), (), corrections.move_king)


def _wolves(play: Hunting) -> View:
    chase, choices = play.state.chase, []
    code_of = codes.of_wolves(chase)
    for wolf in chase.grey_wolves:
        label = msg("The grey wolf on {space}", space=wolf)
        choices.append(opens(label, _move_wolf, play, wolf, code="A" + code_of[wolf]))
    label = msg("The black wolf on {space}", space=chase.black_wolf)
    choices.append(opens(label, _move_wolf, play, chase.black_wolf, code="AC"))
    for wolf in chase.grey_wolves:
        outcome = msg("the wolves are on {spaces}", spaces=listed(chase.without(wolf).wolves))
        remove = edit(msg("Remove the wolf on {space}", space=wolf), outcome, corrections.remove_grey_wolf, wolf)
        choices.append(under("B" + code_of[wolf], remove))
    if len(chase.grey_wolves) < len(play.content.legend.grey_wolves):
        choices.append(opens(msg("Bring a grey wolf back"), _add_wolf, play, code="C"))
    return menu(WOLVES, choices, msg("The king's madness follows from the wolves that are left."))


def _move_wolf(play: Hunting, wolf: int) -> View:
    chase = play.state.chase
    if wolf == chase.black_wolf:
        prompt, outcome = msg("The black wolf is on:"), Phrase("the black wolf is on {space}")
    else:
        prompt, outcome = msg("The grey wolf is on:"), Phrase("the grey wolf is on {space}")
    return spaces.correction(play, prompt, outcome, chase.wolves, corrections.move_wolf, wolf)


def _add_wolf(play: Hunting) -> View:
    prompt, outcome = msg("A grey wolf is on:"), Phrase("a grey wolf is on {space}")
    return spaces.correction(play, prompt, outcome, play.state.chase.wolves, corrections.add_grey_wolf)


def _creatures(play: Hunting) -> View:
    choices, code_of = [], codes.of_creatures(play)
    for space, _ in creatures.in_order(play):
        choices.append(opens(creatures.label(play, space), _creature, play, space, code=code_of[space]))
    if corrections.room_for_creatures(play) > 0:
        for kind, code in zip(play.content.kinds, ("AA", "AB", "AC"), strict=True):
            label = msg("Add a {creature}", creature=play.content.noun(kind))
            choices.append(opens(label, _place_creature, play, kind, corrections.add_creature, kind, code=code))
    return menu(CREATURES, choices)


def _creature(play: Hunting, space: int) -> View:
    kind = play.state.creatures[space]
    move = opens(msg("Move it"), _place_creature, play, kind, corrections.move_creature, space, code="A")
    gone = msg("no {creature} is on {space}", creature=play.content.noun(kind), space=space)
    remove = under("B", edit(msg("Remove it"), gone, corrections.remove_creature, space))
    return menu(msg("{creature} on {space}", creature=play.content.name(kind), space=space), (move, remove))


def _place_creature(play: Hunting, kind: str, change: Change, *args: object) -> View:
    creature = play.content.noun(kind)
    prompt = msg("The {creature} is on:", creature=creature)
    outcome = partial(Phrase("a {creature} is on {space}"), creature=creature)
    return spaces.correction(play, prompt, outcome, play.state.creatures, change, *args)


def _clues(play: Hunting) -> View:
    choices = []
    for clue in play.content.clues:
        name = clue.offer()
        if clue.space in play.state.clues:
            label, outcome = msg("{clue}: unread", clue=name), msg("the {clue} is read", clue=name)
        elif len(clue.roll) <= corrections.room_for_creatures(play):
            label, outcome = msg("{clue}: read", clue=name), msg("the {clue} is unread", clue=name)
        else:
            continue
        choices.append(under(codes.CLUES[clue.space], edit(label, outcome, toggle, "clues", clue.space)))
    if play.state.is_followed:
        return menu(CLUES, choices, msg("Only the star changes."))
    return menu(CLUES, choices, msg("Only the star changes, and whether torch or flute is offered."))


def _fog(play: Hunting) -> View:
    choices = []
    for tile, face_down in play.state.fog.items():
        face = play.content.base.fog[tile]
        most = face.copies
        if tile == "gor":
            most = min(most, face_down + corrections.room_for_creatures(play))
        choices.append(under(codes.FOG_TILES[tile], counter(face.name(), face_down, most, corrections.set_fog, tile)))
    return menu(FOG, choices, msg("How many are still face down?"))
