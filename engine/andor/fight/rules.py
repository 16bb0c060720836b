"""A fight, round by round."""

from msgspec.structs import replace

from engine.andor.fight import odds, rolling, sums
from engine.andor.fight.state import Fight, Foe
from engine.andor.party import rules as heroes
from engine.andor.party.state import WILLPOWER, Party, WithParty
from engine.core.corrections import correction
from engine.core.orders import Shift
from engine.text import NOTHING, Message, msg

WOUNDS, GOLD = "fight:wounds", "fight:gold"  # as things that shift


def attack(play: WithParty, foe: Foe, space: int | None = None, pace: int = 1) -> None:
    """All who have the time are taken to fight, until the players say otherwise."""
    fight = play.state.fight = Fight(foe, foe.willpower, [], space, pace)
    fight.fighters = [id for id in play.state.party.ids if odds.can_fight(play, id)]


def join(play: WithParty, id: str) -> None:
    fight = play.state.fight
    fight.fighters = [each for each in play.state.party.ids if each in fight.fighters or each == id]


def shoot(play: WithParty, id: str) -> None:
    play.state.fight.shooting.append(id)


def stay_out(play: WithParty, id: str) -> None:
    fight = play.state.fight
    fight.fighters.remove(id)
    if id in fight.shooting:
        fight.shooting.remove(id)


def leave(play: WithParty, id: str) -> None:
    stay_out(play, id)
    play.say(msg("{hero} leaves the fight.", hero=play.state.party.hero(id).name), "together")


def set_extra(play: WithParty, points: int) -> None:
    play.state.fight.extra = points


def _spent(play: WithParty) -> list[str]:
    """The fighters who cannot pay for another round."""
    return [id for id in play.state.fight.fighters if not odds.can_fight(play, id)]


def lost_a_hero(play: WithParty) -> bool:
    """A correction has unseated one."""
    return not set(play.state.fight.fighters) <= set(play.state.party.ids)


def forget_lost_heroes(play: WithParty) -> None:
    fight, seated = play.state.fight, play.state.party.ids
    fight.fighters = [id for id in fight.fighters if id in seated]
    fight.rolls = [roll for roll in fight.rolls if roll.hero in seated]


def somebody_is_spent(play: WithParty) -> bool:
    return bool(_spent(play))


def send_the_spent_away(play: WithParty) -> None:
    for id in _spent(play):
        stay_out(play, id)
        play.say(msg("{hero} cannot fight again today.", hero=play.state.party.hero(id).name), "round")


def nobody_fights(play: WithParty) -> bool:
    return not play.state.fight.fighters


def begin_round(play: WithParty) -> None:
    fight = play.state.fight
    fight.rounds += 1
    heroes.spend_hours(play, fight.fighters, fight.pace, "round")
    fight.rolls = [rolling.new_roll(play, id) for id in fight.fighters]
    fight.theirs, fight.shielded = [], []


def loss(fight: Fight) -> int:
    """What the round costs each fighter."""
    return max(0, odds.their_total(fight) - fight.our_total)


def may_shield(play: WithParty) -> list[str]:
    fight = play.state.fight
    if not loss(fight):
        return []
    return [id for id in fight.fighters if play.state.party.hero(id).shield and id not in fight.shielded]


def no_shield_to_raise(play: WithParty) -> bool:
    return not may_shield(play)


def raise_shield(play: WithParty, id: str) -> None:
    hero = play.state.party.hero(id)
    hero.shield -= 1
    play.state.fight.shielded.append(id)
    back = msg("{hero} gets a use of the shield back.", hero=hero.name)
    if hero.shield:
        play.order(msg("{hero} turns the shield over.", hero=hero.name), "gear", back=back)
    else:
        play.order(msg("{hero} discards the shield.", hero=hero.name), "gear", back=back)


def clash(play: WithParty) -> None:
    fight = play.state.fight
    ours, theirs = fight.our_total, odds.their_total(fight)
    play.say(msg("{ours}. {theirs}.", ours=sums.ours(play, fight), theirs=sums.theirs(fight)), sums.RULE)
    if ours == theirs:
        play.say(msg("A tie at {total}.", total=ours), "round")
        return
    play.say(msg("{ours} against {theirs}.", ours=ours, theirs=theirs), "round")
    if ours > theirs:
        old, fight.willpower = fight.willpower, max(0, fight.willpower - (ours - theirs))
        order = msg("{creature} {HEART}{old}→{new}.", creature=fight.foe.name, old=old, new=fight.willpower)
        play.order(order, "round", back=Shift(WOUNDS, by=old - fight.willpower))
        return
    for id in list(fight.fighters):
        if id not in fight.shielded:
            if play.state.party.value(id, WILLPOWER) <= theirs - ours:
                stay_out(play, id)
            heroes.gain(play, id, WILLPOWER, ours - theirs, "round")


def break_off(play: WithParty) -> None:
    fight = play.state.fight
    if fight.rounds:
        text = msg("The fight is over, and the {creature} recovers.", creature=fight.foe.noun)
        play.record(text, "defeat", back=Shift(WOUNDS, by=fight.willpower - fight.foe.willpower))
    play.state.fight = None


def is_beaten(play: WithParty) -> bool:
    return not play.state.fight.willpower


def beat_at_the_table(play: WithParty) -> None:
    play.state.fight.willpower = 0


def reward_left(fight: Fight) -> int:
    return max(0, fight.foe.reward - fight.shared)


def room_for_willpower(play: WithParty, id: str) -> int:
    room: int = play.content.base.most_willpower - play.state.party.value(id, WILLPOWER)
    return min(room, reward_left(play.state.fight))


def take_willpower(play: WithParty, id: str, willpower: int) -> None:
    play.state.fight.shared += willpower
    heroes.gain(play, id, WILLPOWER, willpower, "reward")


def only_gold_is_left(play: WithParty) -> bool:
    return not any(room_for_willpower(play, id) for id in play.state.fight.fighters)


def take_gold(play: WithParty) -> None:
    if gold := reward_left(play.state.fight):
        play.order(msg("Take {gold} gold.", gold=gold), "reward", back=Shift(GOLD, by=gold))


@correction
def set_foe(play: WithParty, value_name: str, value: int) -> None:
    """For a creature that a legend card has made stronger. Its wounds stay."""
    fight = play.state.fight
    wounds = fight.foe.willpower - fight.willpower
    fight.foe = replace(fight.foe, **{value_name: value})
    if fight.willpower:
        fight.willpower = max(1, fight.foe.willpower - wounds)


def is_ours(shift: Shift) -> bool:
    return shift.thing in (WOUNDS, GOLD) or heroes.is_ours(shift)


def put_back(shift: Shift, fight: Fight | None, party: Party) -> Message:
    """For the Heroes' markers too. `fight` and `party` are those that the game has gone back to."""
    if heroes.is_ours(shift):
        return heroes.put_back(shift, party)
    if shift.thing == GOLD:
        return msg("Give {gold} gold back.", gold=shift.by)
    if fight is None:
        return NOTHING
    return msg("{creature} back to {HEART}{willpower}.", creature=fight.foe.name, willpower=fight.willpower)
