"""Correct: every value that the device keeps."""

from collections.abc import Iterator
from itertools import cycle

from engine.andor import creatures
from engine.andor.fight.questions import SEATS, values_menu
from engine.andor.party import screens as boards
from engine.codes import number_code
from engine.core.answers import Edit
from engine.core.corrections import Change, corrected, counter, edit, set_field
from engine.games.andor.content import MOST_SHIELDS
from engine.games.andor.rules import corrections
from engine.games.andor.screens import spaces, track
from engine.games.andor.state import BOARDS, Telling, legend_track
from engine.text import msg, verbatim
from engine.view import Choice, View, menu, opens, under

TITLE, CREATURES, CASTLE = msg("Correct"), msg("Creatures"), msg("In the castle")
PARTY, BEATEN, MOMENTS = msg("Who plays"), msg("Beaten so far"), msg("Moments")
MOST_BEATEN = 99


def view(play: Telling) -> View:
    if play.state.phase in ("seating", "castle"):
        return menu(TITLE, (), msg("Nothing is on the board yet."))
    return menu(TITLE, _values(play))


def _values(play: Telling) -> Iterator[Choice]:
    tale, fight = play.state, play.state.fight
    yield from legend_track(play).corrections(tale)
    if tale.keeps(BOARDS):
        yield boards.boards(play, "AC")
    yield under("BA", counter(msg("Golden shields"), tale.shields, MOST_SHIELDS, set_field, "shields"))
    if tale.invaders:
        yield opens(CASTLE, _invaders, play, code="BB")
    yield opens(CREATURES, _creatures, play, code="BC")
    yield opens(track.TITLE, track.menu, play, code="CAA")
    yield opens(PARTY, _party, play, code="CAB")
    if play.content.from_a_file:
        yield opens(BEATEN, _beaten, play, code="CAC")
        yield opens(MOMENTS, _moments, play, code="CBA")
    if fight:
        yield opens(msg("This fight"), values_menu, play, code="CBB")
    if fight and fight.willpower:
        name = msg("{creature}'s Willpower", creature=fight.foe.name)
        yield under("CC", counter(name, fight.willpower, fight.foe.willpower, set_field, "fight.willpower", least=1))


def _where(play: Telling, kind: str, change: Change, *args: object) -> View:
    """The space that is picked is the change's last argument."""
    creature = play.content.noun(kind)

    def standing_on(space: int) -> Edit:
        return corrected(msg("a {creature} is on {space}", creature=creature, space=space), change, *args, space)

    prompt = msg("The {creature} is on:", creature=creature)
    return spaces.space_menu(play, TITLE, prompt, standing_on, play.state.creatures)


def _creatures(play: Telling) -> View:
    choices = [opens(msg("Add one"), _new_creature, play, code="A")]
    for space, code in spaces.creature_codes(play).items():
        choices.append(opens(creatures.label(play, space), _creature, play, space, code=code))
    return menu(CREATURES, choices)


def _new_creature(play: Telling) -> View:
    choices = []
    for kind, code in spaces.kind_codes(play).items():
        choices.append(opens(play.content.name(kind), _where, play, kind, corrections.add_creature, kind, code=code))
    return menu(CREATURES, choices)


def _creature(play: Telling, space: int) -> View:
    kind = play.state.creatures[space]
    move = opens(msg("Move it"), _where, play, kind, corrections.move_creature, space, code="A")
    gone = msg("no {creature} is on {space}", creature=play.content.noun(kind), space=space)
    remove = under("B", edit(msg("Remove it"), gone, corrections.remove_creature, space))
    return menu(msg("{creature} on {space}", creature=play.content.name(kind), space=space), (move, remove))


def _invaders(play: Telling) -> View:
    choices = []
    for kind, code in spaces.kind_codes(play).items():
        if kind in play.state.invaders:
            move = opens(msg("Move it"), _where, play, kind, corrections.take_out_of_the_castle, kind, code="A")
            gone = msg("one {creature} fewer is in the castle", creature=play.content.noun(kind))
            remove = under("B", edit(msg("Remove it"), gone, corrections.take_out_of_the_castle, kind, None))
            choices.append(opens(play.content.name(kind), menu, CASTLE, (move, remove), code=code))
    return menu(CASTLE, choices)


def _party(play: Telling) -> View:
    seated, choices = play.state.party.ids, []
    for (id, hero), code in zip(play.content.heroes.items(), SEATS, strict=True):
        name = hero.name()
        if id not in seated:
            label, outcome = msg("With {hero}", hero=name), msg("{hero} plays", hero=name)
        elif len(seated) > 1:
            label, outcome = msg("Without {hero}", hero=name), msg("{hero} does not play", hero=name)
        else:
            continue
        choices.append(under(code, edit(label, outcome, corrections.seat_or_unseat, id)))
    return menu(PARTY, choices)


def _beaten(play: Telling) -> View:
    choices = []
    for kind, code in spaces.kind_codes(play).items():
        now = play.state.beaten.get(kind, 0)
        choices.append(under(code, counter(play.content.name(kind), now, MOST_BEATEN, corrections.set_beaten, kind)))
    return menu(BEATEN, choices, msg("Only the count changes. What it brings about is under Moments."))


def _moments(play: Telling) -> View:
    tale, choices = play.state, []
    for id, place in zip(play.content.scenario.moments, cycle(range(1, 13))):
        name = verbatim(id)
        if id in tale.story.happened:
            outcome = msg("{moment} has not happened", moment=name)
            choice = edit(msg("{moment} {TICK}", moment=name), outcome, corrections.forget, id)
        elif tale.phase == "day":
            choice = edit(name, msg("{moment} happens now", moment=name), corrections.make_happen, id)
        else:
            continue
        choices.append(under(number_code(place), choice))
    return menu(MOMENTS, choices, msg("One with a tick can be forgotten. During the day, any other can happen now."))
