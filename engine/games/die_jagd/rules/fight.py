"""A fight, round by round."""

from engine.andor.dice import HERO, RED, heros_die, next_die
from engine.andor.legend import advance_narrator
from engine.andor.strength import creatures_sum
from engine.core.game import Chance
from engine.core.orders import Shift
from engine.games.die_jagd.rules import cards, orfen, sides
from engine.games.die_jagd.state import Fight, Hunting
from engine.text import listed, msg, plural


def willpower_marker(kind: str) -> str:
    """The id of a creature's Willpower marker, as a thing that shifts."""
    return f"{kind}.willpower"


def attack(play: Hunting, space: int) -> None:
    kind = play.state.creatures[space]
    stand = play.state.space if play.state.is_followed else space
    play.state.fight = Fight(kind, space, stand, sides.full_willpower(play, kind))


def take_stand(play: Hunting, space: int) -> None:
    play.state.fighting.stand = space


def begin_round(play: Hunting) -> None:
    hero, fight = play.state.orfen, play.state.fighting
    fight.orfens_peak = max(fight.orfens_peak, hero.willpower)
    cost = play.content.base.costs[hero.hour]
    hero.hour += 1
    if not play.state.is_followed:
        play.order(msg("Time marker to hour {hour}.", hour=hero.hour), back=Shift("hour", hero.hour - 1, hero.hour))
    orfen.pay_overtime(play, cost)
    fight.rounds += 1
    fight.round = sides.new_round(play)


def orfens_roll(play: Hunting) -> Chance:
    thrown = sides.this_round(play)
    left = 1 if thrown.counting == "last" else max(1, thrown.dice - len(thrown.ours))
    if thrown.black:
        order = msg("Roll the black die.")
    else:
        order = plural("Roll one Hero die.", "Roll Orfen's {count} dice.", left)
    return next_die(heros_die(play.content.base, black=thrown.black), order, "orfen", left)


def store_round(play: Hunting) -> None:
    play.state.fighting.round = sides.this_round(play)


def lay_ours(play: Hunting, value: int) -> None:
    store_round(play)
    play.state.round.ours.append(value)
    play.state.round.kept = False


def shoots(play: Hunting, value: int) -> bool:
    return sides.this_round(play).counting == "last"


def has_thrown(play: Hunting) -> bool:
    thrown = sides.this_round(play)
    return len(thrown.ours) == thrown.dice


def lacks_dice(play: Hunting) -> bool:
    """A correction has given him more dice, or another kind."""
    thrown = sides.this_round(play)
    return not thrown.ours or (thrown.counting != "last" and len(thrown.ours) < thrown.dice)


def may_roll_on(play: Hunting) -> bool:
    thrown = sides.this_round(play)
    if lacks_dice(play) or has_thrown(play) or any(source == "herb" for _, source in thrown.terms):
        return False
    return thrown.ours[-1] < HERO.top


def nothing_to_weigh(play: Hunting) -> bool:
    return not play.state.orfen.herbs and not may_roll_on(play)


def is_not_done(play: Hunting) -> bool:
    """A correction has given him more dice, a herb or a further shot, which come before the creature's roll."""
    return lacks_dice(play) or not (sides.this_round(play).kept or nothing_to_weigh(play))


def return_to_orfen(play: Hunting) -> None:
    store_round(play)
    play.state.round.theirs = []


def keep(play: Hunting) -> None:
    play.state.round.kept = True


def use_herb(play: Hunting, herb: int) -> None:
    play.state.orfen.herbs.remove(herb)
    play.state.round.terms.append((herb, "herb"))
    back = msg("Orfen gets the herb {herb} back.", herb=herb)
    if play.state.is_followed:
        play.say(msg("The herb {herb} is used up.", herb=herb), "gear")
    else:
        play.order(msg("Discard the herb {herb}.", herb=herb), "gear", back=back)


def _theirs_to_come(play: Hunting) -> int:
    fight = play.state.fighting
    return sides.creature(play).throw(fight.willpower).number - len(play.state.round.theirs)


def creatures_roll(play: Hunting) -> Chance:
    left, creature = max(1, _theirs_to_come(play)), play.content.noun(play.state.fighting.kind)
    order = plural(
        "Roll {count} red die for the {creature}.", "Roll {count} red dice for the {creature}.", left, creature=creature
    )
    return next_die(RED, order, "creature", left)


def lay_theirs(play: Hunting, value: int) -> None:
    play.state.round.theirs.append(value)


def has_answered(play: Hunting) -> bool:
    return _theirs_to_come(play) <= 0


def _tell_dice(play: Hunting) -> None:
    """For History, and for a round after which the fight's screen is gone."""
    thrown = play.state.round
    ours, theirs = sides.totals(play)
    our_roll = msg(
        "Orfen rolls {dice}: {sum} = {total}.", dice=listed(thrown.ours), sum=sides.orfens_sum(thrown), total=ours
    )
    their_roll = msg(
        "The {creature} rolls {dice}: {sum} = {total}.",
        creature=play.content.noun(play.state.fighting.kind),
        dice=listed(thrown.theirs),
        sum=creatures_sum(sides.creature(play).strength, thrown.theirs),
        total=theirs,
    )
    play.say(our_roll, "sums")
    play.say(their_roll, "sums")


def clash(play: Hunting) -> None:
    store_round(play)
    _tell_dice(play)
    hero, fight, thrown = play.state.orfen, play.state.fighting, play.state.round
    ours, theirs = sides.totals(play)
    if ours > theirs:
        wound = min(fight.willpower, ours - theirs)
        fight.willpower -= wound
        name, left = play.content.name(fight.kind), fight.willpower
        order = msg("{creature} loses {loss} {HEART} → {left} left.", creature=name, loss=ours - theirs, left=left)
        play.order(order, "round", back=Shift(willpower_marker(fight.kind), by=-wound))
    elif ours < theirs:
        thrown.loss = min(hero.willpower, theirs - ours)
        hero.willpower -= thrown.loss
        order = msg("Orfen loses {loss} {HEART} → {left} left.", loss=theirs - ours, left=hero.willpower)
        orfen.tell(play, order, "round", back=Shift("willpower", by=-thrown.loss))
    else:
        play.say(msg("A tie."), "round")


def may_shield(play: Hunting) -> bool:
    return bool(play.state.round.loss and play.state.orfen.shield)


def shielded_willpower(play: Hunting) -> int:
    return min(play.state.orfen.willpower + play.state.round.loss, play.content.base.most_willpower)


def raise_shield(play: Hunting) -> None:
    hunt = play.state
    saved = shielded_willpower(play) - hunt.orfen.willpower
    hunt.orfen.willpower += saved
    hunt.round.loss = 0
    order = msg("Orfen is back at {HEART}{willpower}.", willpower=hunt.orfen.willpower)
    orfen.tell(play, order, back=Shift("willpower", by=saved))
    orfen.wear_shield(play)


def must_stop(play: Hunting) -> bool:
    return not orfen.has_an_hour(play) and not may_shield(play)


def break_off(play: Hunting) -> None:
    hunt, fight = play.state, play.state.fighting
    if not hunt.orfen.willpower:
        orfen.collapse(play)
    if fight.rounds:
        creature = play.content.noun(fight.kind)
        if hunt.orfen.hour == len(play.content.base.costs):
            text = msg("The day is over, and the {creature} recovers.", creature=creature)
        else:
            text = msg("The fight is over, and the {creature} recovers.", creature=creature)
        wounds = sides.full_willpower(play, fight.kind) - fight.willpower
        play.record(text, "defeat", back=Shift(willpower_marker(fight.kind), by=wounds))
    hunt.fight = None


def lost_its_creature(play: Hunting) -> bool:
    """A correction has taken it off its space, or Orfen out of its reach."""
    fight = play.state.fighting
    if play.state.is_followed and play.state.space != fight.stand:
        return True
    return play.state.creatures.get(fight.space) != fight.kind


def is_slain(play: Hunting) -> bool:
    return not play.state.fighting.willpower


def slay(play: Hunting) -> None:
    hunt = play.state
    kind = hunt.creatures.pop(hunt.fighting.space)
    if kind == "troll":
        hunt.trolls += 1


def take_reward(play: Hunting, gold: int, willpower: int) -> None:
    fight = play.state.fighting
    order = msg("Remove the {creature} from {space}.", creature=play.content.noun(fight.kind), space=fight.space)
    play.order(order, "reward", back=Shift(fight.kind, fight.space, None))
    if gold:
        orfen.gain_gold(play, gold)
    orfen.gain(play, willpower=willpower)
    cards.count_kill(play, fight.kind)
    advance_narrator(play)
