"""What the Heroes and the creature bring to a fight, and the chance of winning it."""

from fractions import Fraction

from engine.andor.battle import Side
from engine.andor.dice import HERO, Throw, die_of, heros_die, score
from engine.andor.fight.state import Fight, Foe, Handful
from engine.andor.party.state import HOUR, STRENGTH, WILLPOWER, Hero, WithParty
from engine.andor.team_battle import Fighter, Markers, after_paying, team_battle, turned
from engine.dice.pools import Die

TURNED = die_of("turned", [turned(face.value) for face in HERO.faces])


def markers(play: WithParty, id: str) -> Markers:
    return Markers(play.state.party.value(id, WILLPOWER), play.state.party.value(id, HOUR))


def can_fight(play: WithParty, id: str) -> bool:
    return after_paying(markers(play, id), play.content.base.costs, play.state.fight.pace) is not None


def handful(play: WithParty, hero: Hero, willpower: int) -> Handful:
    if hero.runes:
        return Handful(1, "best", black=True)
    band = max(least for least in play.content.base.bands if least <= willpower)
    number, fight = play.numbers.number(f"{hero.id}.dice-{band}"), play.state.fight
    if hero.ability == "bow" or (hero.bow and fight and hero.id in fight.shooting):
        return Handful(number, "last")
    return Handful(number, "group" if hero.helm else "best")


def die(play: WithParty, dice: Handful) -> Die:
    return heros_die(play.content.base, black=dice.black)


def turns(hero: Hero, dice: Handful) -> bool:
    """Whether this Hero's die is turned to its better side. No source says what lies opposite on a black die."""
    return hero.ability == "turn" and dice.number == 1 and not dice.black


def throw(play: WithParty, hero: Hero, dice: Handful) -> Throw:
    return Throw(TURNED if turns(hero, dice) else die(play, dice), dice.number, dice.counting)


def fighter(play: WithParty, id: str) -> Fighter:
    """Willpower only falls in a fight, so the dice for more of it are not asked for."""
    party, throws = play.state.party, []
    hero = party.hero(id)
    for least in play.content.base.bands:
        if least <= party.value(id, WILLPOWER):
            throws.append((least, throw(play, hero, handful(play, hero, least))))
    return Fighter(Side(party.value(id, STRENGTH), tuple(throws)), hero.koraph, hero.waits_for_koraph)


def creature(foe: Foe, handicap: int = 0) -> Side:
    its_die = die_of(foe.colour, foe.faces)
    throws = [(least, Throw(its_die, number, "group")) for least, number in foe.dice]
    return Side(foe.strength - handicap, tuple(throws))


def their_throw(fight: Fight) -> Throw:
    return creature(fight.foe).throw(fight.willpower)


def their_total(fight: Fight) -> int:
    return fight.foe.strength + score("group", fight.theirs)


def chance(play: WithParty, *, overtime: bool = True) -> Fraction:
    """Between two rounds, with no shield, brew or herb."""
    fight, base = play.state.fight, play.content.base
    costs = base.costs if overtime else base.costs[: base.hours]
    fighters = tuple([fighter(play, id) for id in fight.fighters])
    battle = team_battle(fighters, creature(fight.foe, fight.extra), fight.foe.willpower, costs, fight.pace)
    return battle.chance(tuple([markers(play, id) for id in fight.fighters]), fight.willpower)
