"""What Orfen and a creature bring to a fight, and how it stands between them."""

from msgspec.structs import replace

from engine.andor.battle import Battle, Side, Standing, battle
from engine.andor.dice import HERO, RED, Counting, Throw, heros_die, score, working
from engine.andor.strength import added, written
from engine.dice.pools import Die
from engine.games.die_jagd.state import ROLLING, Hunting, Round, Terms
from engine.text import Message, joined, msg

SOURCES = {"own": msg("own"), "space": msg("space"), "wolf": msg("wolf"), "tower": msg("tower"), "herb": msg("herb")}


def terms(play: Hunting, stand: int) -> Terms:
    """Orfen's strength if he fights from this space, part by part."""
    hunt, legend = play.state, play.content.legend
    own, digit = hunt.orfen.strength, stand // 10
    if hunt.fighting.kind == "troll":
        parts = [(own, "own"), (digit, "space")]
    elif digit > own:
        parts = [(digit, "space")]
    else:
        parts = [(own, "own")]
    if hunt.fighting.space in hunt.chase.wolves:
        parts.append((own, "wolf"))
    if stand == legend.tower:
        parts.append((legend.tower_strength, "tower"))
    return [(points, source) for points, source in parts if points]


def _throws(play: Hunting, name: str, die: Die, counting: Counting) -> tuple[tuple[int, Throw], ...]:
    fighter = play.content.fighters[name]
    throws = []
    for least in play.content.base.bands:
        key = f"dice-{least}"
        if key in fighter.public or key in fighter.practice:
            throws.append((least, Throw(die, play.numbers.number(f"{name}.{key}"), counting)))
    return tuple(throws)


def orfen(play: Hunting) -> Side:
    hero, fight = play.state.orfen, play.state.fighting
    strength = added(terms(play, fight.stand))
    if hero.runes:
        return Side(strength, ((0, Throw(heros_die(play.content.base, black=True), 1, "best")),))
    return Side(strength, _throws(play, "orfen", HERO, _counting(play)))


def _counting(play: Hunting) -> Counting:
    if play.state.fighting.with_bow:
        return "last"
    return "group" if play.state.orfen.helm else "best"


def creature(play: Hunting) -> Side:
    kind = play.state.fighting.kind
    return Side(play.numbers.number(f"{kind}.strength"), _throws(play, kind, RED, "group"))


def full_willpower(play: Hunting, kind: str) -> int:
    return play.numbers.number(f"{kind}.willpower")


def odds(play: Hunting) -> Battle:
    fight = play.state.fighting
    willpower = play.state.orfen.willpower
    if fight.round:
        willpower += fight.round.loss  # which a shield may give back
    ours, theirs = orfen(play), creature(play)
    return battle(
        ours, theirs, max(fight.orfens_peak, willpower), max(fight.willpower, full_willpower(play, fight.kind))
    )


def standing(play: Hunting, *, overtime: bool = True) -> Standing:
    hero, base = play.state.orfen, play.content.base
    day = base.costs if overtime else base.costs[: base.hours]
    return Standing(hero.willpower, play.state.fighting.willpower, day[hero.hour :], hero.shield)


def new_round(play: Hunting) -> Round:
    hero = play.state.orfen
    throw = orfen(play).throw(hero.willpower)
    return Round(terms(play, play.state.fighting.stand), throw.counting, hero.runes, throw.number)


def this_round(play: Hunting) -> Round:
    """The round by the values that hold now, with those of its dice and herbs that still count."""
    stored = play.state.round
    if play.state.phase not in ROLLING:
        return stored
    now = new_round(play)
    now.terms += [(points, source) for points, source in stored.terms if source == "herb"]
    now.theirs = stored.theirs[: creature(play).throw(play.state.fighting.willpower).number]
    if now.black != stored.black:
        return now
    return replace(now, ours=stored.ours[: now.dice], kept=stored.kept)


def totals(play: Hunting) -> tuple[int, int]:
    """Orfen's and the creature's, with the dice that have fallen."""
    thrown = this_round(play)
    ours = added(thrown.terms) + score(thrown.counting, thrown.ours)
    return ours, creature(play).strength + score("group", thrown.theirs)


def written_sum(terms: Terms) -> Message:
    return written([(points, SOURCES[source]) for points, source in terms])


def orfens_sum(thrown: Round) -> Message:
    return joined(" + ", (written_sum(thrown.terms), working(thrown.counting, thrown.ours)))
