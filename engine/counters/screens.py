"""Counters on a screen, and their corrections. `path` leads from the game's state to the set."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from engine.codes import number_code
from engine.core.answers import Edit
from engine.core.corrections import editing
from engine.core.orders import Note, note_blocks
from engine.core.runs import VALUE
from engine.counters.amounts import Amount, signed
from engine.counters.rules import change_by, set_value, take_in_hand
from engine.counters.state import MOST, Counter, CounterSet, Path
from engine.text import NOTHING, Message, joined, msg, sentences, verbatim
from engine.view import Block, Choice, Choices, Counters, Opens, Text, Tile, View, menu, opens

UP, DOWN = "A", "B"
PLACES = ("CAA", "CAB", "CAC", "CBA", "CBB", "CBC")  # The last goes round all that are left.
NEXT_KIND, OTHER_AMOUNT = "CCA", "CCB"
WAY_ON = "CCC"  # left for the game's own choice, such as putting the counter down
ON_A_PAGE = 12  # places; then their codes begin again
MOST_BESIDE = 3  # names under a player's value


def pick_up(path: Path, counter: Counter) -> Choice:
    """For a game's own screen. It shows `counter_screen` for as long as a counter is in hand."""
    return Choice(_with_value(counter), _taking(path, counter), record=counter.name)


def put_down(path: Path, label: Message) -> Choice:
    return Choice(label, editing(NOTHING, take_in_hand, path, None), code=WAY_ON)


def counter_screen(title: Message, counters: CounterSet, path: Path, notes: Sequence[Note], way_on: Choice) -> View:
    """The keys come first, so that they are on page one of any panel, and stay put during a run."""
    held = counters.held
    assert held
    keys = [*_keys(title, counters, path, held), way_on]
    briefly = tuple([replace(key, brief=key.brief or key.label) for key in keys])
    blocks: list[Block] = [Choices(briefly, packed=True), _tiles(counters, path, held), *note_blocks(notes)]
    if limits := at_limits(counters, notes):
        blocks.append(Text(limits, "bold"))
    return View(title, tuple(blocks), status=_with_value(held))


def counter_choices(title: Message, counters: CounterSet, path: Path) -> list[Choice]:
    """Those of `counter_screen`, for a game's question."""
    held = counters.held
    assert held
    picks = [tile.choice for tile in _tiles(counters, path, held).tiles if tile.choice]
    return [*_keys(title, counters, path, held), *picks]


def overview(counters: CounterSet) -> Counters:
    """Every value in a few lines."""
    return Counters(tuple([(counter.name, signed(counter.value)) for counter in counters.counters.values()]))


def at_limits(counters: CounterSet, notes: Sequence[Note] = ()) -> Message:
    """What there is to say of those at a limit, unless these notes say it."""
    told, lines = {note.rule for note in notes}, []
    for key, counter in counters.counters.items():
        if counter.at_limit and VALUE + key not in told:
            lines.append(msg("{counter} ({limit}).", counter=_with_value(counter), limit=counter.at_limit))
    return sentences(lines)


def corrections(counters: CounterSet, path: Path) -> list[Choice]:
    choices = []
    for place, counter in enumerate(counters.counters.values()):
        choices.append(opens(_with_value(counter), _correct, path, counter, code=place_code(place)))
    return choices


def place_code(place: int) -> str:
    """For a list that is counted from 0."""
    return number_code(place % ON_A_PAGE + 1)


def _correct(path: Path, counter: Counter) -> View:
    def set_to(value: int) -> Edit:
        note = msg("Corrected: {name} {old} → {new}.", name=counter.name, old=counter.value, new=value)
        return editing(note, set_value, path, counter.key, value)

    prompt = msg("{name}, now {value}:", name=counter.name, value=signed(counter.value))
    return Amount(msg("Correct"), prompt, set_to).view(counter.kind.least, counter.kind.most)


def _shown_value(counter: Counter) -> Message:
    if counter.kind.shows_most:
        return verbatim(f"{counter.value}/{counter.kind.most}")
    return signed(counter.value)


def _with_value(counter: Counter) -> Message:
    return msg("{name}: {value}", name=counter.name, value=signed(counter.value))


def _taking(path: Path, counter: Counter) -> Edit:
    return editing(NOTHING, take_in_hand, path, counter.key)


def _changing(path: Path, counter: Counter, by: int) -> Edit:
    return editing(NOTHING, change_by, path, counter.key, by)


def _in_a_run(label: Message, answer: Edit, code: str, record: Message = NOTHING) -> Choice:
    return Choice(label, answer, record=record, code=code, ahead=True, repeats=True)


def _keys(title: Message, counters: CounterSet, path: Path, held: Counter) -> Iterator[Choice]:
    """Both stay on offer at a limit, so that one press too many is harmless."""
    yield _in_a_run(verbatim("+1"), _changing(path, held, 1), UP)
    yield _in_a_run(verbatim("−1"), _changing(path, held, -1), DOWN)
    own = _places(counters)[_place_of(held)]
    if len(own) > 1:
        after = own[(own.index(held) + 1) % len(own)]
        yield _in_a_run(msg("Next: {counter}", counter=after.kind.name), _taking(path, after), NEXT_KIND, after.name)
    yield Choice(msg("By more"), Opens(_by_more, (title, path, held)), code=OTHER_AMOUNT, ahead=True)


def _by_more(title: Message, path: Path, held: Counter) -> View:
    add = Amount(title, msg("Add to {counter}", counter=_with_value(held)), lambda by: _changing(path, held, by))
    take = Amount(title, msg("Take from {counter}", counter=_with_value(held)), lambda by: _changing(path, held, -by))
    most = held.kind.most - held.kind.least if held.kind.shows_most else MOST
    choices = (
        Choice(msg("Add"), Opens(add.view, (1, most)), code=UP, ahead=True),
        Choice(msg("Subtract"), Opens(take.view, (1, most)), code=DOWN, ahead=True),
    )
    return menu(title, choices, _with_value(held))


def _place_of(counter: Counter) -> tuple[str, str]:
    """A player's counters share a place on the screen. Each of the table's has its own."""
    return counter.player, "" if counter.player else counter.kind.id


def _places(counters: CounterSet) -> dict[tuple[str, str], list[Counter]]:
    places: dict[tuple[str, str], list[Counter]] = {}
    for counter in counters.counters.values():
        places.setdefault(_place_of(counter), []).append(counter)
    return places


def _tiles(counters: CounterSet, path: Path, held: Counter) -> Counters:
    """Each player shows the kind that is in hand."""
    places = _places(counters)
    codes = _codes(len(places), list(places).index(_place_of(held)))
    values, tiles = [], []
    for place, own in enumerate(places.values()):
        shown = next((counter for counter in own if counter.kind.id == held.kind.id), own[0])
        choice = None
        if place in codes:
            choice = _in_a_run(shown.name, _taking(path, shown), codes[place])
        values.append((verbatim(shown.player_name or shown.kind.name), _shown_value(shown)))
        tiles.append(Tile(_beside(shown, own, held), shown is held, choice))
    return Counters(tuple(values), tuple(tiles))


def _codes(places: int, held: int) -> dict[int, str]:
    """By place. Where there are too many, the last code stands on the next of the rest."""
    last = len(PLACES) - 1
    codes = dict(enumerate(PLACES[: min(places, last)]))
    if last <= held < places - 1:
        codes[held + 1] = PLACES[last]
    elif places > last:
        codes[last] = PLACES[last]
    return codes


def _beside(shown: Counter, own: Sequence[Counter], held: Counter) -> Message:
    """Which of a player's counters this is, unless the header says so, and the others, but for a player's 0."""
    parts = []
    if shown.remark:
        parts.append(verbatim(shown.remark))
    if len(own) > 1 and shown.player_name and shown.kind.id != held.kind.id:
        parts.append(verbatim(shown.kind.name))
    for counter in own:
        if counter is not shown and (counter.value or not counter.player_name):
            parts.append(msg("{name} {value}", name=counter.kind.name, value=_shown_value(counter)))
    if len(parts) > MOST_BESIDE:
        parts[MOST_BESIDE:] = [verbatim("…")]
    return joined(" · ", parts)
