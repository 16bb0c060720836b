"""What the device asks on taking over Orfen's board, and the corrections of what only then it keeps."""

from collections.abc import Iterator
from functools import partial

from engine.andor.codes import NO, YES
from engine.andor.screens import packed_menu
from engine.codes import number_code
from engine.core.answers import Act, act
from engine.core.corrections import counter, edit, set_field
from engine.core.game import Choose
from engine.counters import screens as counters
from engine.counters.amounts import Amount
from engine.games.die_jagd.rules import corrections, items, keeping, walk
from engine.games.die_jagd.screens import codes, spaces
from engine.games.die_jagd.state import Hunting
from engine.text import Message, Phrase, msg, verbatim
from engine.view import Choice, View, menu, opens, under

TITLE = msg("Correct")
CARRIED, LYING, FOG, WELLS = msg("Items"), msg("Items on the board"), msg("Spaces with fog"), msg("Wells")
MOST_FREE_STEPS = 12


def which_space(play: Hunting) -> Choose:
    prompt = msg("Where does Orfen stand?")
    return Choose(prompt, spaces.by_tens(play, msg("Orfen"), prompt, _located))


def _located(space: int) -> Act:
    return Act("locate", (space,))


def how_much_gold(play: Hunting) -> Choose:
    prompt = msg("How much gold has he?")
    return Choose(prompt, tuple(Amount(msg("Orfen"), prompt, _counted).choices(0, keeping.MOST_GOLD)))


def _counted(gold: int) -> Act:
    return Act("count", (gold,))


def is_there_fog(play: Hunting) -> Choose:
    space = walk.next_fog(play)
    assert space is not None
    prompt = msg("Does a fog tile lie on {space}?", space=space)
    return Choose(prompt, (act(msg("Yes"), "fog", code=YES), act(msg("No"), "no_fog", code=NO)))


def corrections_of_orfen(play: Hunting) -> Iterator[Choice]:
    journey = play.state.journey
    yield opens(msg("Space: {space}", space=play.state.space), _orfens_space, play, code="AA")
    (gold,) = counters.corrections(journey.counters, ("journey", "counters"))
    yield under("AB", gold)
    yield opens(CARRIED, _carried, play, code="AC")
    yield under("CCC", counter(msg("Free steps"), journey.free_steps, MOST_FREE_STEPS, set_field, "journey.free_steps"))


def corrections_of_the_board(play: Hunting) -> View:
    choices = (
        opens(LYING, _lying, play, code="A"),
        opens(FOG, _fog, play, code="B"),
        opens(WELLS, _wells, play, code="C"),
    )
    return menu(TITLE, choices)


def _orfens_space(play: Hunting) -> View:
    prompt = msg("Only the figure moves. Orfen is on:")
    return spaces.correction(play, prompt, Phrase("Orfen is on {space}"), (), corrections.move_orfen)


def _packed(prompt: Message, choices: list[Choice]) -> View:
    return packed_menu(TITLE, prompt, choices)


def _carried(play: Hunting) -> View:
    """A correction may load him past his room."""
    gains, losses, own = [], [], items.carried(play)
    for item, kind in play.content.items.kinds.items():
        if own.count(item) < play.content.items.room[kind.size] and not kind.faces:
            gain = edit(kind.name(), msg("he has the {item}", item=kind.noun()), corrections.give_item, item)
            gains.append(under(codes.OF_ITEMS[item], gain))
        if item in own:
            loss = edit(kind.name(), msg("the {item} is gone", item=kind.noun()), corrections.take_item, item)
            losses.append(under(codes.OF_ITEMS[item], loss))
    choices = [opens(msg("Add one"), _packed, msg("He also has:"), gains, code="A")]
    if losses:
        choices.append(opens(msg("Remove one"), _packed, msg("He does not have:"), losses, code="B"))
    return menu(CARRIED, choices)


def _lying(play: Hunting) -> View:
    choices = [opens(msg("Add one"), _lay, play, prefix="A")]
    for space, lying in sorted(play.state.journey.lying.items()):
        for item in dict.fromkeys(lying):
            noun = play.content.item(item).noun()
            label = msg("Remove the {item} on {space}", item=noun, space=space)
            outcome = msg("the {item} on {space} is gone", item=noun, space=space)
            choices.append(edit(label, outcome, corrections.lift_item, item, space))
    return menu(LYING, choices)


def _lay(play: Hunting) -> View:
    choices = []
    for item, kind in play.content.items.kinds.items():
        prompt = msg("The {item} lies on:", item=kind.noun())
        outcome = partial(Phrase("the {item} lies on {space}"), item=kind.noun())
        where = play, prompt, outcome, (), corrections.lay_item, item
        choices.append(opens(kind.name(), spaces.correction, *where, code=codes.OF_ITEMS[item]))
    return _packed(msg("What lies on the board?"), choices)


def _fog(play: Hunting) -> View:
    choices = []
    for space in play.content.fog_spaces:
        if space in play.state.journey.fog:
            label, outcome = msg("{space}: fog", space=space), msg("no fog tile is on {space}", space=space)
        else:
            label, outcome = verbatim(space), msg("a fog tile is on {space}", space=space)
        choices.append(under(codes.of_space(space), edit(label, outcome, corrections.toggle_fog, space)))
    return _packed(msg("Pick one to switch it over."), choices)


def _wells(play: Hunting) -> View:
    choices = []
    for place, well in enumerate(play.content.board.wells, 1):
        if well in play.state.journey.dry:
            label, outcome = msg("Well {space}: empty", space=well), msg("the well on {space} is full", space=well)
        else:
            label, outcome = msg("Well {space}: full", space=well), msg("the well on {space} is empty", space=well)
        choices.append(under(number_code(place), edit(label, outcome, corrections.toggle_well, well)))
    return menu(WELLS, choices, msg("Pick one to switch it over."))
