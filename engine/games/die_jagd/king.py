"""King Thorald's ride, and how a narrator step can end the legend."""

from functools import lru_cache
from typing import NamedTuple

from engine.andor.legend import listed
from engine.game import Choose
from engine.games.die_jagd.content import Content, distances
from engine.games.die_jagd.hunt import Chase, Hunting
from engine.play import act
from engine.view import Icon

Way = tuple[int, ...]  # from the space that he starts on


class Forecast(NamedTuple):
    """After how many narrator steps he gets there. Ties between his ways can make that several numbers."""

    next_wolf: frozenset[int]
    black_wolf: frozenset[int]


def madness(content: Content, chase: Chase) -> int:
    """The stage, from 1."""
    return 1 + len(content.legend.grey_wolves) - len(chase.grey_wolves)


def pace(content: Content, chase: Chase) -> int:
    return content.legend.paces[madness(content, chase) - 1]


def ways(content: Content, chase: Chase) -> list[Way]:
    """One way to each space on which his next ride can end."""
    to_go = distances(content.board, min(chase.wolves))
    ends: dict[int, Way] = {chase.king: (chase.king,)}
    for _ in range(pace(content, chase)):
        further: dict[int, Way] = {}
        for end, way in ends.items():
            if end in chase.wolves:
                further[end] = way
                continue
            for space in content.board.beside(end):
                if to_go[space] < to_go[end]:
                    further.setdefault(space, (*way, space))
        ends = further
    return [ends[end] for end in sorted(ends)]


def after(chase: Chase, end: int) -> Chase:
    return Chase(end, tuple(wolf for wolf in chase.grey_wolves if wolf != end), chase.black_wolf)


@lru_cache(maxsize=512)
def forecast(content: Content, chase: Chase) -> Forecast:
    next_wolf: set[int] = set()
    black_wolf: set[int] = set()
    for *_, end in ways(content, chase):
        there = frozenset([0])
        later = Forecast(there, there) if end == chase.black_wolf else forecast(content, after(chase, end))
        next_wolf |= {steps + 1 for steps in (there if end in chase.wolves else later.next_wolf)}
        black_wolf |= {steps + 1 for steps in later.black_wolf}
    return Forecast(frozenset(next_wolf), frozenset(black_wolf))


def span(steps: frozenset[int]) -> str:
    return f"{min(steps)}–{max(steps)}" if len(steps) > 1 else str(min(steps))


def rests(play: Hunting, *, kill: bool) -> bool:
    return kill and "king-rests" in play.state.house_rules


def ending_at(play: Hunting, end: int, *, last: bool, trolls: int, orfen: int | None) -> str:
    """What comes of a narrator step that leaves the king on `end`. Outside a fight, Orfen's space is unknown."""
    done = trolls >= play.content.legend.trolls
    if end == play.state.chase.black_wolf and not rests(play, kill=orfen is not None):
        return "wolf"
    if done and end == orfen:
        return "won"
    return "time" if last and (orfen is not None or not done) else ""


def doom(play: Hunting, *, kill: bool = False) -> str:
    """The rule by which the next narrator step loses, whichever way the king takes; or nothing."""
    hunt = play.state
    ends = [hunt.chase.king] if rests(play, kill=kill) else [way[-1] for way in ways(play.content, hunt.chase)]
    last = play.content.track.left(hunt.narrator) == 1
    trolls = hunt.trolls + (kill and hunt.fighting.kind == "troll")
    orfen = hunt.fighting.stand if kill else None
    endings = {ending_at(play, end, last=last, trolls=trolls, orfen=orfen) for end in ends}
    return "" if endings & {"", "won"} else min(endings)


def _ending_now(play: Hunting, end: int) -> str:
    hunt = play.state
    last, orfen = not play.content.track.left(hunt.narrator), hunt.fight.stand if hunt.fight else None
    return ending_at(play, end, last=last, trolls=hunt.trolls, orfen=orfen)


def move_narrator(play: Hunting) -> None:
    play.content.track.advance(play.state)
    play.say(f"Narrator to {play.state.narrator}.", urgent=True)


def which_way(play: Hunting) -> Choose:
    chase = play.state.chase

    def label(way: Way) -> str:
        route, end = " → ".join(map(str, way)), way[-1]
        if ending := _ending_now(play, end):
            return f"{route}: to Orfen, and you win" if ending == "won" else f"{route} {Icon.WARNING}"
        steps = span(forecast(play.content, after(chase, end)).black_wolf)
        return f"{route}{': kills a wolf' * (end in chase.wolves)} (black wolf in {steps})"

    choices = tuple(act(label(way), "ride", way) for way in ways(play.content, chase))
    return Choose(f"The king's ways to the wolf on {min(chase.wolves)} tie. Which does he take?", choices)


def king_rests(play: Hunting) -> bool:
    return rests(play, kill=bool(play.state.fight))


def no_choice_of_way(play: Hunting) -> bool:
    """There is only one, or they all lose."""
    endings = [_ending_now(play, way[-1]) for way in ways(play.content, play.state.chase)]
    return len(endings) == 1 or not {"", "won"}.intersection(endings)


def ride(play: Hunting, way: Way = ()) -> None:
    hunt = play.state
    start, *onward = way or ways(play.content, hunt.chase)[0]
    end = onward[-1] if onward else start
    if len(onward) > 1:
        play.say(f"The king rides by {listed(onward[:-1])}.")
    play.say(f"King {start}→{end}." if onward else f"The king stays on {start}.", "king", urgent=True)
    kills, hunt.chase = end in hunt.chase.grey_wolves, after(hunt.chase, end)
    if kills:
        play.say(f"Remove the wolf on {end}. Madness: read stage {madness(play.content, hunt.chase)}.", urgent=True)


def reckon(play: Hunting) -> None:
    hunt = play.state
    hunt.ending = _ending_now(play, hunt.chase.king)
    hunt.dawn, hunt.fight = False, None


def ride_and_reckon(play: Hunting, way: Way = ()) -> None:
    ride(play, way)
    reckon(play)


def is_won(play: Hunting) -> bool:
    return play.state.ending == "won"


def is_lost(play: Hunting) -> bool:
    return play.state.ending not in ("", "won")


def time_left(play: Hunting) -> bool:
    return bool(play.content.track.left(play.state.narrator))


def last_call(play: Hunting) -> Choose:
    choices = act("Yes", "join_king"), act(f"No {Icon.WARNING}", "miss_king")
    return Choose(f"Time is up. Is Orfen on the king's space, {play.state.chase.king}?", choices)


def join_king(play: Hunting) -> None:
    play.state.ending = "won"


def miss_king(play: Hunting) -> None:
    play.state.ending = "time"
