"""How the totals of a round come about."""

from engine.andor.fight.state import Fight, Roll
from engine.andor.party.state import WithParty
from engine.andor.strength import creatures_sum
from engine.text import Message, joined, listed, msg

RULE = "sums"  # of the note that tells them. It is for History, and for a round after which the fight's screen is gone.


def _share(play: WithParty, roll: Roll) -> Message:
    """As in "Dwarf 3+5"."""
    parts = [roll.strength, roll.points]
    parts += [more for more in (roll.points if roll.doubled else 0, roll.herb, roll.bonus) if more]
    return joined(" ", (play.state.party.hero(roll.hero).name, joined("+", parts)))


def ours(play: WithParty, fight: Fight) -> Message:
    shares = [_share(play, roll) for roll in fight.rolls if roll.points]
    if fight.extra:
        shares.append(msg("extra {points}", points=fight.extra))
    return listed(shares)


def theirs(fight: Fight) -> Message:
    return msg("{name}: {value}", name=fight.foe.name, value=creatures_sum(fight.foe.strength, fight.theirs))
