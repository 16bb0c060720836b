"""The set-up: who plays and, with no file, what the legend's first cards have placed."""

from collections.abc import Iterator
from functools import partial

from engine.andor import creatures
from engine.andor.fight.questions import SEATS
from engine.andor.party import screens as boards
from engine.andor.party.state import STRENGTH
from engine.andor.screens import asked
from engine.codes import number_code
from engine.core.answers import act
from engine.core.game import Chance, Choose
from engine.core.orders import note_blocks
from engine.games.andor.screens import day, track
from engine.games.andor.state import BOARDS, Telling
from engine.text import NOTHING, all_of, msg, verbatim
from engine.view import Block, Text, View, ahead, opens

USUAL_SHIELDS = range(7)


def who_plays(play: Telling) -> Choose:
    party, choices = play.state.party, []
    for (id, hero), code in zip(play.content.heroes.items(), SEATS, strict=True):
        if id in party.ids:
            choices.append(ahead(act(msg("Without {hero}", hero=hero.name()), "unseat", id, code=code)))
        else:
            choices.append(ahead(act(msg("With {hero}", hero=hero.name()), "seat", id, code=code)))
    if not party.heroes:
        return Choose(msg("Who plays?"), tuple(choices))
    prompt = msg("Playing: {heroes}.", heroes=all_of(hero.name for hero in party.heroes))
    return Choose(prompt, (ahead(act(msg("Continue"), "read_on", code="A")), *choices))


def how_many_shields(play: Telling) -> Choose:
    choices = [act(verbatim(count), "shields", count, code=number_code(count)) for count in USUAL_SHIELDS]
    prompt = msg("The board gives no golden shields for one Hero. How many do you play with? Your box keeps this.")
    return Choose(prompt, tuple(choices))


def first_cards(play: Telling) -> Choose:
    tale = play.state
    choices = [act(msg("Begin"), "read_on", code="A")]
    for place, kind in enumerate(play.content.kinds):
        label = msg("Add a {creature}", creature=play.content.noun(kind))
        choices.append(ahead(opens(label, day.where_menu, play, kind, code=SEATS[place])))
    choices.append(opens(msg("Legend track"), track.menu, play, code="CA"))
    if tale.keeps(BOARDS):
        strengths = partial(boards.marker_menu, play, STRENGTH, tale.party.ids, {})
        choices += [ahead(opens(msg("Strengths"), strengths, code="CB")), boards.boards(play, "CC")]
    return Choose(NOTHING, tuple(choices))


def view(play: Telling, question: Choose | Chance) -> View:
    page = play.content.pages[play.state.phase == "first_cards"]
    blocks = (*note_blocks(play.notes), *asked(question.prompt, question.choices), *_so_far(play))
    steps = [Text(step(), aside=True) for step in page.steps]
    return View(play.content.scenario.name(), (*steps, *blocks), status=page.title())


def _so_far(play: Telling) -> Iterator[Block]:
    if by := play.content.scenario.by:
        yield Text(msg("By {author}", author=by()), "small")
    if play.state.phase == "first_cards":
        if placed := creatures.by_kind(play):
            yield Text(placed, "bold")
        if play.state.keeps(BOARDS):
            yield boards.overview(play.state.party)
        yield track.block(play)
