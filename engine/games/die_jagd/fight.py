"""A fight, round by round."""

from engine.andor.dice import RED, next_die
from engine.game import Chance
from engine.games.die_jagd import orfen, ride, sides
from engine.games.die_jagd.hunt import Fight, Hunting, Round
from engine.view import Icon, counted


def attack(play: Hunting, space: int) -> None:
    kind = play.state.creatures[space]
    play.state.fight = Fight(kind, space, space, sides.full_willpower(play, kind))


def take_stand(play: Hunting, space: int) -> None:
    play.state.fighting.stand = space


def can_fight_on(play: Hunting) -> bool:
    """Overtime may not take his last Willpower."""
    willpower, _, costs, _ = sides.standing(play)
    return bool(costs) and willpower > costs[0]


def begin_fight(play: Hunting, hours_used: int) -> None:
    play.state.orfen.hour = hours_used
    begin_round(play)


def begin_round(play: Hunting) -> None:
    hero, fight = play.state.orfen, play.state.fighting
    fight.orfens_peak = max(fight.orfens_peak, hero.willpower)
    if cost := play.content.base.costs[hero.hour]:
        hero.willpower -= cost
        play.say(f"Overtime: {Icon.HEART}−{cost}.")
    hero.hour += 1
    fight.rounds += 1
    throw = sides.orfen(play).throw(hero.willpower)
    fight.round = Round(sides.terms(play, fight.stand), throw.counting, hero.runes, throw.number)


def orfens_roll(play: Hunting) -> Chance:
    thrown = play.state.round
    left = 1 if thrown.counting == "last" else thrown.dice - len(thrown.ours)
    what = "the black die" if thrown.black else "one Hero die" if left == 1 else f"Orfen's {left} dice"
    return next_die(sides.orfens_die(play, black=thrown.black), what, "orfen", left)


def lay_ours(play: Hunting, value: int) -> None:
    play.state.round.ours.append(value)


def has_thrown(play: Hunting, value: int) -> bool:
    thrown = play.state.round
    return thrown.counting == "last" or len(thrown.ours) + 1 == thrown.dice


def may_roll_on(play: Hunting) -> bool:
    thrown = play.state.round
    herbs = any(name == "herb" for _, name in thrown.terms)
    return len(thrown.ours) < thrown.dice and thrown.ours[-1] < sides.orfens_die(play, black=False).top and not herbs


def nothing_to_weigh(play: Hunting) -> bool:
    return not play.state.orfen.herbs and not may_roll_on(play)


def use_herb(play: Hunting, herb: int) -> None:
    play.state.orfen.herbs.remove(herb)
    play.state.round.terms.append((herb, "herb"))
    play.say(f"Discard the herb {herb}.", "gear", urgent=True)


def _theirs_to_come(play: Hunting) -> int:
    fight = play.state.fighting
    return sides.creature(play).throw(fight.willpower).number - len(play.state.round.theirs)


def creatures_roll(play: Hunting) -> Chance:
    left = max(1, _theirs_to_come(play))
    what = f"{counted(left, 'red die')} for the {play.state.fighting.kind}"
    return next_die(RED, what, "creature", left)


def lay_theirs(play: Hunting, value: int) -> None:
    play.state.round.theirs.append(value)


def has_answered(play: Hunting) -> bool:
    return _theirs_to_come(play) <= 0


def clash(play: Hunting) -> None:
    hero, fight, thrown = play.state.orfen, play.state.fighting, play.state.round
    ours, theirs = sides.totals(play)
    name = fight.kind.title()
    play.say(f"Orfen {ours}, {name} {theirs}.", "sums")
    if ours > theirs:
        fight.willpower = max(0, fight.willpower - (ours - theirs))
        play.say(f"{name} loses {ours - theirs} {Icon.HEART} → {fight.willpower} left.", "round", urgent=True)
    elif ours < theirs:
        thrown.loss = min(hero.willpower, theirs - ours)
        hero.willpower -= thrown.loss
        play.say(f"Orfen loses {theirs - ours} {Icon.HEART} → {hero.willpower} left.", "round", urgent=True)
    else:
        play.say("A tie.", "round")


def may_shield(play: Hunting) -> bool:
    return bool(play.state.round.loss and play.state.orfen.shield)


def shielded_willpower(play: Hunting) -> int:
    return min(play.state.orfen.willpower + play.state.round.loss, play.content.base.most_willpower)


def raise_shield(play: Hunting) -> None:
    hunt = play.state
    hunt.orfen.willpower, hunt.round.loss = shielded_willpower(play), 0
    play.say(f"Orfen is back at {Icon.HEART}{hunt.orfen.willpower}.", urgent=True)
    orfen.wear_shield(play)


def must_stop(play: Hunting) -> bool:
    return not can_fight_on(play) and not may_shield(play)


def _report(play: Hunting) -> None:
    hero = play.state.orfen
    play.say(f"Orfen: {Icon.HEART}{hero.willpower}, {counted(hero.hour, 'hour')} used.", urgent=True)


def break_off(play: Hunting) -> None:
    hunt, fight = play.state, play.state.fighting
    if not hunt.orfen.willpower:
        orfen.collapse(play)
    if fight.rounds:
        spent = hunt.orfen.hour == len(play.content.base.costs)
        play.say(f"The {'day' if spent else 'fight'} is over, and the {fight.kind} recovers.", "defeat")
        _report(play)
    hunt.fight = None


def lost_its_creature(play: Hunting) -> bool:
    """A correction has taken it off its space."""
    fight = play.state.fighting
    return play.state.creatures.get(fight.space) != fight.kind


def is_slain(play: Hunting) -> bool:
    return not play.state.fighting.willpower


def slay(play: Hunting) -> None:
    hunt = play.state
    hunt.trolls += hunt.creatures.pop(hunt.fighting.space) == "troll"


def take_reward(play: Hunting, gold: int, willpower: int) -> None:
    hero, fight = play.state.orfen, play.state.fighting
    hero.willpower = min(hero.willpower + willpower, play.content.base.most_willpower)
    play.say(f"Remove the {fight.kind} from {fight.space}." + f" Take {gold} gold." * bool(gold), "reward", urgent=True)
    _report(play)
    ride.move_narrator(play)
