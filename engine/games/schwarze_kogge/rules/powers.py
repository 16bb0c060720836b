"""What the crew does at the start of a round: the hours, Kentar's herb, and lightning or theft."""

from collections import Counter

from engine.andor.dice import RED, next_die
from engine.andor.party import rules as party
from engine.codes import number_code
from engine.core.answers import act
from engine.core.game import Chance
from engine.core.orders import Shift
from engine.games.schwarze_kogge.rules import shares
from engine.games.schwarze_kogge.state import Powers, Sailing, aboard, card, has_ship, item_name, round_hours
from engine.text import Message, Phrase, msg, plural, verbatim

STRIKE = Phrase("Lightning at the ship's place {die}: turn over a working upgrade there.")
REPAIR = Phrase("If the lightning turned over an upgrade at place {die}, turn it back.")


def _acts(play: Sailing, power: str) -> bool:
    return any(crew.each_round == power for crew in aboard(play))


def _mischief(play: Sailing) -> str:
    """What the hull's card does with a red die: "theft", "lightning" or nothing."""
    if _acts(play, "theft"):
        return "theft"
    return "lightning" if _acts(play, "lightning") and has_ship(play) else ""


def _done(play: Sailing) -> Powers:
    return play.state.powers or Powers(round_hours(play))


def begin(play: Sailing) -> None:
    hours = round_hours(play)
    play.state.powers = Powers(hours)
    order = plural("Each fighter: {count} hour.", "Each fighter: {count} hours.", hours)
    _charge_hours(play, hours, order)
    if _acts(play, "lightning") and not has_ship(play):
        play.say(msg("The lightning finds no ship."), "powers")


def _charge_hours(play: Sailing, hours: int, news: Message) -> None:
    if play.state.fighters:
        party.spend_hours(play, play.state.fighters, hours, "hours")
    else:
        play.order(news, "round", back=Shift("hours", by=hours))


def no_herb(play: Sailing) -> bool:
    return bool(_done(play).herb) or not (_acts(play, "herb") and play.state.herbs)


def herb_was_missed(play: Sailing) -> bool:
    return play.state.powers is not None and not no_herb(play)


def herb(play: Sailing) -> Chance:
    choices = []
    for value, copies in Counter(play.state.herbs).items():
        choices.append(act(verbatim(value), "herb", value, code=number_code(value), weight=copies))
    return Chance(msg("Turn one of Kentar's herbs over. What does it show?"), tuple(choices), "crew")


def turn_herb(play: Sailing, value: int) -> None:
    play.state.herbs.remove(value)
    _done(play).herb = value
    if play.state.herbs:
        order = msg("Kentar's herb: {value}.", value=value)
    else:
        order = msg("Kentar's last herb: {value}.", value=value)
    play.order(order, "powers", back=msg("Turn the herb {value} face down.", value=value))
    shares.group_loses(play, "strength", value, msg("The group loses {amount} strength in all.", amount=value))


def no_mischief(play: Sailing) -> bool:
    return bool(_done(play).mischief) or not _mischief(play)


def mischief_was_missed(play: Sailing) -> bool:
    return play.state.powers is not None and not no_mischief(play)


def red_die(play: Sailing) -> Chance:
    return next_die(RED, msg("Roll a red die for {name}.", name=card(play, "hull").name()), "red")


def do_mischief(play: Sailing, die: int) -> None:
    done = _done(play)
    done.mischief, done.die = _mischief(play), die
    if done.mischief == "lightning":
        play.order(STRIKE(die=die), "powers", back=REPAIR(die=die))
        return
    items = play.content.legend.items
    item = items[(die - 1) * len(items) // len(RED.faces)]
    name = item_name(play, item)
    if item in play.state.stolen:
        play.say(msg("Roa rolls {die}, but the {item} is already gone.", die=die, item=name), "powers")
    else:
        play.state.stolen.append(item)
        done.loot = item
        order = msg("Roa rolls {die} and steals the {item}.", die=die, item=name)
        play.order(order, "powers", back=Shift(item, "in play", "stolen"))


def wrong_hours(play: Sailing) -> bool:
    return _done(play).hours != round_hours(play)


def correct_hours(play: Sailing) -> None:
    done, hours = _done(play), round_hours(play)
    order = plural(
        "This round costs each fighter {count} hour, not {paid}.",
        "This round costs each fighter {count} hours, not {paid}.",
        hours,
        paid=done.hours,
    )
    _charge_hours(play, hours - done.hours, order)
    done.hours = hours


def wrong_herb(play: Sailing) -> bool:
    return bool(_done(play).herb) and not _acts(play, "herb")


def return_herb(play: Sailing) -> None:
    done, herbs = _done(play), play.state.herbs
    value, done.herb = done.herb, 0
    if herbs.count(value) < play.content.base.herbs.count(value):
        play.state.herbs = sorted([*herbs, value])
    shares.group_loses(play, "strength", -value, msg("The group gets {amount} strength back.", amount=value))


def wrong_mischief(play: Sailing) -> bool:
    return _done(play).mischief not in ("", _mischief(play))


def correct_mischief(play: Sailing) -> None:
    """The red die that has fallen serves the right card."""
    done = _done(play)
    if done.mischief == "lightning":
        play.order(REPAIR(die=done.die), "powers", back=STRIKE(die=done.die))
    elif done.loot in play.state.stolen:
        play.state.stolen.remove(done.loot)
        order = msg("Take the {item} back.", item=item_name(play, done.loot))
        play.order(order, "powers", back=Shift(done.loot, "stolen", "in play"))
    die = done.die
    done.mischief, done.die, done.loot = "", 0, ""
    if _mischief(play):
        do_mischief(play, die)
