"""What Orfen and a creature bring to a fight, and how it stands between them."""

from engine.andor.battle import Battle, Side, Standing, battle
from engine.andor.dice import HERO, RED, Counting, Throw, die_of, score
from engine.dice import Die
from engine.games.die_jagd.hunt import Hunting


def terms(play: Hunting, stand: int) -> list[tuple[int, str]]:
    """Orfen's strength if he fights from this space, part by part."""
    hunt, legend = play.state, play.content.legend
    own, digit = (hunt.orfen.strength, "own"), (stand // 10, "space")
    parts = [own, digit] if hunt.fighting.kind == "troll" else [digit if digit[0] > own[0] else own]
    if hunt.fighting.space in hunt.chase.wolves:
        parts.append((hunt.orfen.strength, "wolf"))
    if stand == legend.tower:
        parts.append((legend.tower_strength, "tower"))
    return [part for part in parts if part[0]]


def total(parts: list[tuple[int, str]]) -> int:
    return sum(points for points, _ in parts)


def written(parts: list[tuple[int, str]]) -> str:
    return " + ".join(f"{points} {name}" for points, name in parts)


def orfens_die(play: Hunting, *, black: bool) -> Die:
    return die_of("black", play.content.base.black_die) if black else HERO


def _throws(play: Hunting, name: str, die: Die, counting: Counting) -> tuple[tuple[int, Throw], ...]:
    fighter = play.content.fighters[name]
    bands = (least for least in play.content.base.bands if f"dice-{least}" in fighter.public | fighter.practice)
    return tuple((least, Throw(die, play.numbers.number(f"{name}.dice-{least}"), counting)) for least in bands)


def orfen(play: Hunting) -> Side:
    hero, fight = play.state.orfen, play.state.fighting
    strength = total(terms(play, fight.stand))
    if hero.runes:
        return Side(strength, ((0, Throw(orfens_die(play, black=True), 1, "best")),))
    counting: Counting = "last" if fight.stand != fight.space else "group" if hero.helm else "best"
    return Side(strength, _throws(play, "orfen", HERO, counting))


def creature(play: Hunting) -> Side:
    kind = play.state.fighting.kind
    return Side(play.numbers.number(f"{kind}.strength"), _throws(play, kind, RED, "group"))


def full_willpower(play: Hunting, kind: str) -> int:
    return play.numbers.number(f"{kind}.willpower")


def odds(play: Hunting) -> Battle:
    fight = play.state.fighting
    return battle(orfen(play), creature(play), max(fight.willpower, full_willpower(play, fight.kind)))


def standing(play: Hunting, *, overtime: bool = True) -> Standing:
    hero, base = play.state.orfen, play.content.base
    costs = base.costs[hero.hour : None if overtime else base.hours]
    return Standing(hero.willpower, play.state.fighting.willpower, costs, hero.shield)


def totals(play: Hunting) -> tuple[int, int]:
    """Orfen's and the creature's, with the dice that have fallen."""
    thrown = play.state.round
    ours = total(thrown.terms) + score(thrown.counting, thrown.ours)
    return ours, creature(play).strength + score("group", thrown.theirs)
