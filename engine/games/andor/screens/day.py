"""The main screen: what the players can tell the device during the day, and how the legend stands."""

from collections.abc import Iterator
from itertools import cycle

from msgspec.structs import replace

from engine.andor import creatures, script
from engine.andor.fight.questions import SEATS
from engine.andor.party import screens as boards
from engine.andor.screens import asked, first_steps
from engine.box.numbers import Numbers
from engine.codes import BESIDE_NUMBERS, number_code
from engine.core.answers import Act, act
from engine.core.game import Chance, Choose
from engine.core.orders import Shift, note_blocks, reversal
from engine.games.andor.content import MOST_SHIELDS
from engine.games.andor.rules import board, story
from engine.games.andor.screens import spaces, track
from engine.games.andor.state import BOARDS, Telling, legend_track
from engine.scenarios.moments import is_open, offered
from engine.text import NOTHING, Message, joined, listed, msg, plural
from engine.view import Block, Choice, Text, View, ahead, menu, opens

TOLD_CODES = ("BCA", "BCB", "BCC")
NEW_CREATURE, OTHER, HAPPENED = msg("New creature"), msg("Other"), msg("It has happened")


def question(play: Telling) -> Choose:
    tale = play.state
    choices = [
        act(msg("Sunrise"), "sunrise", code="A"),
        ahead(opens(NEW_CREATURE, _which_creature, play, code="BBB")),
        opens(OTHER, _other_news, play, code="BBC"),
        *_tellings(play, _on_offer(play, losing=False)),
        *_attacks(play),
    ]
    if tale.keeps(BOARDS):
        for hero, code in zip(tale.party.heroes, SEATS, strict=False):
            label = boards.with_markers(tale.party, hero.id)
            choices.append(ahead(opens(label, boards.board, play, hero, code=code, group=msg("Heroes"))))
    return Choose(NOTHING, tuple(choices))


def _on_offer(play: Telling, *, losing: bool) -> list[str]:
    """The moments that the players may tell of. Those that lose are kept off the main screen."""
    moments, ids = play.content.scenario.moments, []
    for id in offered(play.state.story, moments):
        if losing == bool(moments[id].end and story.result_of(play, moments[id].end) == "lost"):
            ids.append(id)
    return ids


def _attacks(play: Telling) -> Iterator[Choice]:
    """Where the table keeps the Hero boards, it fights too."""
    trigger, verb = ("attack", msg("Fight")) if play.state.keeps(BOARDS) else ("beat", msg("Beaten"))
    attacks = []
    for space, code in spaces.creature_codes(play).items():
        label = creatures.label(play, space)
        attacks.append(act(label, trigger, space, code=code, record=msg("{name}: {value}", name=verb, value=label)))
    if len(attacks) > len(spaces.CREATURE_CODES):
        yield opens(verb, menu, verb, attacks, code="C")
        return
    for attack in attacks:
        yield replace(attack, group=verb)


def _tellings(play: Telling, ids: list[str]) -> list[Choice]:
    moments = play.content.scenario.moments
    if len(ids) <= len(TOLD_CODES):
        return [act(moments[id].offer(), "tell", id, code=code) for id, code in zip(ids, TOLD_CODES, strict=False)]
    choices = []
    for id, place in zip(ids, cycle(range(1, 13))):
        choices.append(act(moments[id].offer(), "tell", id, code=number_code(place)))
    return [opens(HAPPENED, menu, HAPPENED, choices, code="BC")]


def _which_creature(play: Telling) -> View:
    choices = []
    for kind, code in spaces.kind_codes(play).items():
        choices.append(ahead(opens(play.content.name(kind), where_menu, play, kind, code=code)))
    return menu(NEW_CREATURE, choices)


def where_menu(play: Telling, kind: str) -> View:
    def adding(space: int) -> Act:
        return Act("add", (kind, space))

    prompt = msg("Where does the {creature} come?", creature=play.content.noun(kind))
    rolled = ahead(act(msg("Roll it"), "add", kind, None, code=BESIDE_NUMBERS[1]))
    return spaces.space_menu(play, NEW_CREATURE, prompt, adding, (), rolled)


def _other_news(play: Telling) -> View:
    choices = []
    if play.state.shields < MOST_SHIELDS:
        choices.append(act(msg("A farmer reaches the castle"), "farmer", 1, code="A"))
    choices.append(act(msg("Narrator moves on"), "narrate", code="BA"))
    if play.state.creatures:
        choices.append(opens(msg("A creature stands still"), _who_stands_still, play, code="BB"))
    choices.append(opens(track.TITLE, track.menu, play, code="CA"))
    return menu(OTHER, (*choices, *_tellings(play, _on_offer(play, losing=True))), castle(play))


def _who_stands_still(play: Telling) -> View:
    choices = []
    for space, code in spaces.creature_codes(play).items():
        label = creatures.label(play, space)
        if space in play.state.posts:
            label = msg("{creature}: marches again", creature=label)
        choices.append(act(label, "hold", space, code=code))
    return menu(OTHER, choices, msg("Which one stays where it is at sunrise?"))


def is_the_goal_met(play: Telling) -> Choose:
    choices = [*_tellings(play, story.last_chances(play)), act(msg("Too late"), "give_up", code="C")]
    return Choose(msg("Time is up. Was the goal met?"), tuple(choices))


def castle(play: Telling) -> Message:
    free = max(0, board.free_shields(play))
    return msg("Shields free: {free} of {shields}", free=free, shields=play.state.shields)


def _threat(play: Telling) -> Iterator[Text]:
    """Who enters the castle at the next sunrise, if nothing changes."""
    tomorrow = Telling(replace(play.state, creatures=dict(play.state.creatures)), play.content, Numbers({}))
    board.march(tomorrow)
    starts = []
    for move in reversal(tomorrow.notes):
        if isinstance(move, Shift) and move.end == creatures.CASTLE and isinstance(move.start, int):
            starts.append(move.start)
    entering = listed(creatures.label(play, space) for space in sorted(starts))
    if len(starts) > board.free_shields(play):
        yield Text(msg("The castle falls at sunrise: {creatures}.", creatures=entering), "bold")
    elif starts:
        yield Text(msg("Into the castle at sunrise: {creatures}.", creatures=entering), "bold", aside=True)


def _tallies(play: Telling) -> Iterator[Message]:
    """How far it is to each number of beaten creatures that a card waits for."""
    tale, counted = play.state, set()
    for id, card in play.content.scenario.moments.items():
        beaten = script.beaten_for(card, tale.beaten)
        if card.count > max(1, beaten) and card.creature not in counted and is_open(tale.story, id, card):
            counted.add(card.creature)
            name = play.content.name(card.creature) if card.creature else msg("Creatures")
            yield msg("{creature} beaten: {count} of {wanted}", creature=name, count=beaten, wanted=card.count)


def view(play: Telling, question: Choose | Chance) -> View:
    """The main screen, or a question on the way back to it."""
    tale = play.state
    left = legend_track(play).left(min(tale.narrator, tale.last_letter))
    status = plural("{letter} · {count} letter left", "{letter} · {count} letters left", left, letter=tale.narrator)
    blocks: list[Block] = list(note_blocks(play.notes))
    if tale.phase == "day":
        blocks += _threat(play)
    blocks += asked(question.prompt, question.choices)
    if tale.phase != "placing":
        if goal := script.goal(play):
            blocks.append(Text(msg("Goal: {goal}", goal=goal), "small"))
        blocks += [Text(joined(" · ", (castle(play), *_tallies(play))), "small"), track.block(play), *first_steps(play)]
    narrator_has_moved = any(note.shift and note.shift.thing == "narrator" for note in play.notes)
    return View(play.content.scenario.name(), tuple(blocks), status=status, pause=narrator_has_moved)
