"""The two screens of play, the counters and the score pad, and the menu that they share."""

from collections.abc import Iterator

from msgspec.structs import replace

from engine.core.answers import act
from engine.core.game import Choose
from engine.core.orders import note_blocks
from engine.counters.screens import WAY_ON, counter_choices, counter_screen
from engine.games.scores.box import our_box
from engine.games.scores.rules import order
from engine.games.scores.rules.pad import SCORED, round_counter
from engine.games.scores.screens import pad
from engine.games.scores.state import COUNTERS, ScoresPlay
from engine.text import NOTHING, msg
from engine.view import Block, Choice, Choices, Opens, Text, View, ahead, menu, opens

TITLE = msg("Scores")


def what_next(play: ScoresPlay) -> Choose:
    state = play.state
    if state.counters.held:
        return Choose(NOTHING, (*counter_choices(TITLE, state.counters, COUNTERS), _way_on(play)))
    choices = [act(msg("Score round {round}", round=len(state.pad) + 1), "open_round", code="A")]
    if state.pad:
        choices.append(opens(msg("All rounds"), pad.all_rounds, play, code="B"))
    return Choose(NOTHING, (*choices, _way_on(play)))


def main_screen(play: ScoresPlay, question: Choose) -> View:
    state = play.state
    notes = [note for note in play.notes if note.rule not in (order.DRAWN, SCORED)]
    if state.counters.held:
        view = counter_screen(TITLE, state.counters, COUNTERS, notes, _way_on(play))
    else:
        blocks = (Choices(question.choices, packed=True), *pad.standings(state), *note_blocks(notes))
        view = View(pad.TITLE, blocks)
    return replace(view, blocks=_with_reminders(play, view))


def _with_reminders(play: ScoresPlay, view: View) -> tuple[Block, ...]:
    blocks = list(view.blocks)
    if any(note.rule == order.DRAWN for note in play.notes):
        blocks.insert(0, Text(order.described(play.state), "bold"))
    elif play.state.order:
        blocks.append(Text(order.described(play.state), "legend"))
    if our_box(play.numbers).checksum not in (0, play.state.box_seen):
        blocks.append(Text(msg("Our box has changed. Set up offers it."), "small"))
    return tuple(blocks)


def _way_on(play: ScoresPlay) -> Choice:
    label = msg("Pad, order, set-up") if play.state.counters.held else msg("Counters, order, set-up")
    return Choice(label, Opens(_menu, (play,)), code=WAY_ON, ahead=True, brief=msg("Other"))


def _menu(play: ScoresPlay) -> View:
    return menu(TITLE, [ahead(choice) for choice in _entries(play)])


def _entries(play: ScoresPlay) -> Iterator[Choice]:
    state = play.state
    if round_counter(state) and state.counters.held:
        yield act(msg("Next round"), "next_round", code="A")
    if state.counters.held:
        yield act(msg("Score pad"), "show_pad", code="BA")
    elif state.counters.counters:
        yield act(msg("Counters"), "show_counters", code="BA")
    if len(state.players) > 1:
        yield act(msg("Draw a first player"), "draw", 1, code="BB")
        yield act(msg("Draw a turn order"), "draw", len(state.players), code="BC")
    yield act(msg("Set up"), "set_up", code="CA")
    yield act(msg("Start afresh"), "start_afresh", code="CB")
