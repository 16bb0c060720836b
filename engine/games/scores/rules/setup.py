"""Who plays, and which counters they have."""

from itertools import count

from msgspec.structs import replace

from engine.counters import rules as counters
from engine.counters.state import MOST, CounterKind, Words
from engine.games.scores.box import our_box
from engine.games.scores.state import ScoresPlay, ScoresState
from engine.text import msg


def begin(play: ScoresPlay) -> None:
    _seat(play.state, play.content.setup.players)
    use_box(play)
    show_counters(play)


def use_box(play: ScoresPlay) -> None:
    """The usual counters and the box's own. Any other stays if it has left its start, so that no count is lost."""
    state, box, built_in = play.state, our_box(play.numbers), play.content.kinds()
    kinds: dict[str, CounterKind | None] = {each: built_in[each] for each in play.content.setup.counters}
    kinds |= box.kinds
    for counter in state.counters.counters.values():
        if counter.value != counter.kind.start:
            kinds.setdefault(counter.kind.id, counter.kind)
    state.kinds = {kind.id: kind for kind in kinds.values() if kind}
    if box.players:
        _seat_by_name(state, box.players)
    state.lowest_leads, state.box_seen = box.lowest_leads, box.checksum
    _lay_out(state)


def _seat_by_name(state: ScoresState, names: tuple[str, ...]) -> None:
    """Whoever is here already keeps their values. A new name takes over a seat that is left, or a new one."""
    here = {name.casefold(): player for player, name in state.players.items() if isinstance(name, str)}
    staying = [here[name.casefold()] for name in names if name.casefold() in here]
    vacant = [player for player in state.players if player not in staying]
    seated: dict[str, Words] = {}
    for name in names:
        if name.casefold() in here:
            seated[here[name.casefold()]] = name
        elif vacant:
            seated[vacant.pop(0)] = name
        else:
            seated[_new_id(state.players | seated)] = name
    state.players = seated


def _new_id(players: dict[str, Words]) -> str:
    return next(str(number) for number in count(1) if str(number) not in players)


def _seat(state: ScoresState, players: int) -> None:
    while len(state.players) > players:
        state.players.popitem()
    while len(state.players) < players:
        player = _new_id(state.players)
        state.players[player] = msg("Player {number}", number=int(player))


def _lay_out(state: ScoresState) -> None:
    """After any change of the players or the kinds."""
    was_in_hand = state.counters.in_hand
    counters.lay_out(state.counters, state.kinds.values(), state.players)
    if was_in_hand and not state.counters.in_hand:
        state.counters.in_hand = next(iter(state.counters.counters), None)
    for scores in state.pad:
        for player in scores.keys() - state.players.keys():
            del scores[player]
    had_all = len(state.order) > 1
    state.order = [player for player in state.order if player in state.players]
    if had_all:  # A newcomer goes last.
        state.order += [player for player in state.players if player not in state.order]


def set_players(play: ScoresPlay, players: int) -> None:
    _seat(play.state, players)
    _lay_out(play.state)


def rename(play: ScoresPlay, player: str, name: Words) -> None:
    play.state.players[player] = name
    _lay_out(play.state)


def remove_player(play: ScoresPlay, player: str) -> None:
    del play.state.players[player]
    _lay_out(play.state)


def kinds_on_offer(play: ScoresPlay) -> dict[str, CounterKind]:
    """The built-in ones, then the box's own."""
    own = {kind.id: kind for kind in our_box(play.numbers).kinds.values() if kind}
    return play.content.kinds() | own


def add_kind(play: ScoresPlay, kind: CounterKind) -> None:
    play.state.kinds[kind.id] = kind
    _lay_out(play.state)


def change_kind(play: ScoresPlay, kind: str, field: str, value: object) -> None:
    play.state.kinds[kind] = replace(play.state.kinds[kind], **{field: value})
    _lay_out(play.state)


def lift_limits(play: ScoresPlay, kind: str) -> None:
    play.state.kinds[kind] = replace(play.state.kinds[kind], least=-MOST, most=MOST, at_least="", at_most="")
    _lay_out(play.state)


def remove_kind(play: ScoresPlay, kind: str) -> None:
    del play.state.kinds[kind]
    _lay_out(play.state)


def set_leader(play: ScoresPlay, lowest: bool) -> None:
    play.state.lowest_leads = lowest


def finish(play: ScoresPlay) -> None:
    play.state.box_seen = our_box(play.numbers).checksum


def show_counters(play: ScoresPlay) -> None:
    play.state.counters.in_hand = next(iter(play.state.counters.counters), None)


def start_afresh(play: ScoresPlay) -> None:
    state = play.state
    counters.start_afresh(state.counters)
    state.pad, state.order = [], []
    play.say(msg("Every counter is at its start, and the score pad is empty."))
