"""The Heroes who fight the Cog, where the device keeps their boards. Otherwise it knows of none."""

from engine.andor.fight import odds
from engine.andor.party import rules as party
from engine.andor.party.state import WILLPOWER
from engine.andor.team_battle import Markers, after_paying
from engine.games.schwarze_kogge.state import Sailing, round_hours
from engine.text import msg


def in_the_next_round(play: Sailing, id: str) -> Markers | None:
    """None if the Hero cannot pay for it."""
    return after_paying(odds.markers(play, id), play.content.base.costs, round_hours(play))


def can_be_named(play: Sailing) -> bool:
    return bool(play.state.party.heroes)


def muster(play: Sailing) -> None:
    play.state.fighters = [id for id in play.state.party.ids if in_the_next_round(play, id)]


def join(play: Sailing, id: str) -> None:
    joined = {*play.state.fighters, id}
    play.state.fighters = [each for each in play.state.party.ids if each in joined]


def stay_out(play: Sailing, id: str) -> None:
    play.state.fighters.remove(id)


def _spent(play: Sailing) -> list[str]:
    return [id for id in play.state.fighters if not in_the_next_round(play, id)]


def some_are_spent(play: Sailing) -> bool:
    return bool(_spent(play))


def send_the_spent_away(play: Sailing) -> None:
    for id in _spent(play):
        stay_out(play, id)
        play.say(msg("{hero} cannot fight again today.", hero=play.state.party.hero(id).name), "hours")


def none_is_left(play: Sailing) -> bool:
    return can_be_named(play) and not play.state.fighters


def are_mustered(play: Sailing) -> bool:
    return bool(play.state.fighters)


def dismiss(play: Sailing) -> None:
    play.state.fighters = []


def wound(play: Sailing, by: int) -> None:
    for id in list(play.state.fighters):
        if play.state.party.value(id, WILLPOWER) <= by:
            stay_out(play, id)
        party.gain(play, id, WILLPOWER, -by, "round")
