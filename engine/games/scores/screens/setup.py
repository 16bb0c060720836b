"""Setting up on the buttons. It stays open from one change to the next."""

from collections.abc import Iterator

from engine.codes import BESIDE_NUMBERS
from engine.core.answers import Act, act
from engine.core.game import Choose
from engine.core.orders import note_blocks
from engine.counters.amounts import Amount
from engine.counters.box import described
from engine.counters.screens import place_code
from engine.counters.state import MOST, CounterKind, Words
from engine.games.scores.box import our_box
from engine.games.scores.rules.setup import kinds_on_offer
from engine.games.scores.state import ScoresPlay
from engine.text import NOTHING, Message, listed, msg, verbatim
from engine.view import Block, Choice, Choices, Text, View, menu, number, opens

TITLE = msg("Set up")
REMOVE = BESIDE_NUMBERS[1]


def what_to_change(play: ScoresPlay) -> Choose:
    state = play.state
    leader = msg("Leader: lowest") if state.lowest_leads else msg("Leader: highest")
    switched = msg("The highest total leads.") if state.lowest_leads else msg("The lowest total leads.")
    choices = [
        act(msg("Done"), "finish", code="A"),
        opens(msg("Players: {count}", count=len(state.players)), _how_many, play, code="BA"),
        opens(msg("Names"), _players, play, code="BB"),
        Choice(leader, Act("set_leader", (not state.lowest_leads,), switched), code="BC"),
    ]
    if state.kinds:
        choices.append(opens(msg("Change a counter"), _kinds, play, code="CA"))
    if kinds_on_offer(play).keys() - state.kinds.keys():
        choices.append(opens(msg("Add a counter"), _new_kinds, play, code="CB"))
    if our_box(play.numbers).checksum:
        choices.append(act(msg("Use our box"), "use_box", code="CC"))
    return Choose(NOTHING, tuple(choices))


def setup_screen(play: ScoresPlay, question: Choose) -> View:
    blocks: list[Block] = [Choices(question.choices, packed=True), Text(listed(play.state.players.values()), "bold")]
    for kind in play.state.kinds.values():
        blocks.append(Text(about_counter(kind), "small"))
    return View(TITLE, (*blocks, *note_blocks(play.notes)))


def about_counter(kind: CounterKind) -> Message:
    return msg("{name}: {value}", name=kind.name, value=described(kind))


def _how_many(play: ScoresPlay) -> View:
    counts = range(1, play.content.setup.most_players + 1)
    choices = tuple([number(count, Act("set_players", (count,))) for count in counts])
    return View(TITLE, (Text(msg("How many play?")), Choices(choices, packed=True)))


def _players(play: ScoresPlay) -> View:
    choices = []
    for place, (player, name) in enumerate(play.state.players.items()):
        choices.append(opens(verbatim(name), _names, play, player, code=place_code(place)))
    return menu(TITLE, choices, msg("Whose name?"))


def _names(play: ScoresPlay, player: str) -> View:
    players = play.state.players
    names: list[Words] = [colour() for colour in play.content.setup.colours]
    names += our_box(play.numbers).players
    choices = []
    for place, name in enumerate(names):
        if name not in players.values():
            choices.append(act(verbatim(name), "rename", player, name, code=place_code(place)))
    if len(players) > 1:
        choices.append(act(msg("Leaves the game"), "remove_player", player, code=REMOVE))
    advice = Text(msg("A box file gives names of your own."), "legend")
    return View(TITLE, (Text(verbatim(players[player]), "bold"), Choices(tuple(choices), packed=True), advice))


def _new_kinds(play: ScoresPlay) -> View:
    choices = []
    for place, kind in enumerate(kinds_on_offer(play).values()):
        if kind.id not in play.state.kinds:
            choices.append(act(verbatim(kind.name), "add_kind", kind, code=place_code(place)))
    return menu(TITLE, choices, msg("Add which counter?"))


def _kinds(play: ScoresPlay) -> View:
    choices = []
    for place, kind in enumerate(play.state.kinds.values()):
        choices.append(opens(verbatim(kind.name), _kind, play, kind, code=place_code(place)))
    return menu(TITLE, choices, msg("Change which counter?"))


def _kind(play: ScoresPlay, kind: CounterKind) -> View:
    return menu(TITLE, _changes(play, kind), about_counter(kind))


def _changes(play: ScoresPlay, kind: CounterKind) -> Iterator[Choice]:
    """The start stays within the limits, and they stay apart."""
    name = kind.name
    start = msg("{counter} starts at:", counter=name)
    least = msg("{counter} is at least:", counter=name)
    most = msg("{counter} is at most:", counter=name)
    yield opens(msg("Start value"), _number, kind, "start", start, kind.least, kind.most, code="A")
    yield opens(msg("Lower limit"), _number, kind, "least", least, -MOST, min(kind.start, kind.most - 1), code="BA")
    yield opens(msg("Upper limit"), _number, kind, "most", most, max(kind.start, kind.least + 1), MOST, code="BB")
    if (kind.least, kind.most) != (-MOST, MOST):
        yield act(msg("No limits"), "lift_limits", kind.id, code="BC")
    if kind.least > -MOST:
        yield opens(msg("Words at the lower limit"), _sayings, play, kind, "at_least", kind.least, code="CAA")
    if kind.most < MOST:
        yield opens(msg("Words at the upper limit"), _sayings, play, kind, "at_most", kind.most, code="CAB")
    owner = msg("One for the table") if kind.each_player else msg("One for each player")
    yield act(owner, "change_kind", kind.id, "each_player", not kind.each_player, code="CB")
    yield act(msg("Remove it"), "remove_kind", kind.id, code=REMOVE)


def _number(kind: CounterKind, field: str, prompt: Message, least: int, most: int) -> View:
    return Amount(TITLE, prompt, lambda value: Act("change_kind", (kind.id, field, value))).view(least, most)


def _sayings(play: ScoresPlay, kind: CounterKind, field: str, limit: int) -> View:
    choices = []
    for place, saying in enumerate(play.content.setup.sayings):
        choices.append(act(saying(), "change_kind", kind.id, field, saying(), code=place_code(place)))
    choices.append(act(msg("Nothing"), "change_kind", kind.id, field, "", code=REMOVE))
    return menu(TITLE, choices, msg("With {counter} at {limit}, say:", counter=kind.name, limit=limit))
