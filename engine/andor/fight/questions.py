"""What the players decide in a fight."""

from collections.abc import Iterator
from fractions import Fraction

from engine.andor.codes import BREAK_OFF
from engine.andor.dice import scores
from engine.andor.fight import odds, rolling, rules
from engine.andor.party import screens as boards
from engine.andor.party.state import HOUR, WILLPOWER, Hero, WithParty
from engine.andor.screens import DO_NOT_FIGHT, FIGHT
from engine.codes import number_code
from engine.core.answers import Act, act
from engine.core.corrections import counter
from engine.core.game import Choose
from engine.dice.odds import percent
from engine.text import NOTHING, Message, msg
from engine.view import Choice, View, ahead, all_ahead, menu, number_menu, opens, under

SEATS = ("BAA", "BAB", "BAC", "BBA")  # a Hero's code throughout a fight
MOST_EXTRA, MOST_STRENGTH, MOST_WILLPOWER, MOST_REWARD = 20, 99, 20, 20


def _seats(play: WithParty) -> Iterator[tuple[Hero, str]]:
    return zip(play.state.party.heroes, SEATS, strict=False)


def _fighters(play: WithParty) -> list[tuple[Hero, str]]:
    return [(hero, code) for hero, code in _seats(play) if hero.id in play.state.fight.fighters]


def muster(play: WithParty) -> Choose:
    """Fighting confirms the Hero boards as they are shown."""
    fight, party = play.state.fight, play.state.party
    choices = [act(FIGHT, "fight", code="A")] if fight.fighters else []
    choices.append(DO_NOT_FIGHT)
    for hero, code in _seats(play):
        if odds.can_fight(play, hero.id) and (len(party.heroes) > 1 or hero.bow or not fight.fighters):
            choices.append(ahead(_part_to_play(play, hero, code)))
    hours = opens(msg("Hours"), boards.marker_menu, play, HOUR, fight.fighters or party.ids, {}, code="BC")
    choices += [ahead(hours), _values(play)]
    choices.append(act(msg("Beaten at the table"), "beaten", code="CB"))
    return Choose(NOTHING, tuple(choices))


def _part_to_play(play: WithParty, hero: Hero, code: str) -> Choice:
    """Each press leads to the next: fighting, shooting if there is a bow, and staying out."""
    fight = play.state.fight
    if hero.id not in fight.fighters:
        return act(msg("With {hero}", hero=hero.name), "join", hero.id, code=code)
    if hero.bow and hero.id not in fight.shooting:
        return act(msg("{hero} shoots", hero=hero.name), "shoot", hero.id, code=code)
    return act(msg("Without {hero}", hero=hero.name), "stay_out", hero.id, code=code)


def _values(play: WithParty) -> Choice:
    return ahead(opens(msg("Change values"), values_menu, play, code="BBB"))


def values_menu(play: WithParty) -> View:
    fight = play.state.fight
    foe, choices = fight.foe, [boards.boards(play, "A")]
    if play.state.phase in ("muster", "standoff"):
        choices.append(opens(msg("Extra strength: {points}", points=fight.extra), _extra_menu, code="B"))
    for name, value_name, least, most, code in (
        (msg("Its strength"), "strength", 1, MOST_STRENGTH, "CA"),
        (msg("Its full Willpower"), "willpower", 1, MOST_WILLPOWER, "CB"),
        (msg("Its reward"), "reward", 0, MOST_REWARD, "CC"),
    ):
        choice = counter(name, getattr(foe, value_name), most, rules.set_foe, value_name, least=least)
        choices.append(under(code, choice))
    return all_ahead(menu(foe.name, choices))


def _extra_menu() -> View:
    def adding(points: int) -> Act:
        return Act("extra", (points,), msg("Extra strength: {points}.", points=points))

    prompt = msg("What else adds to the Heroes' strength in each round, such as an ally on the space?")
    return all_ahead(number_menu(msg("Extra strength"), prompt, range(MOST_EXTRA + 1), adding))


def _round_won(play: WithParty, more: int) -> Message:
    """The chance that the creature rolls less than the Heroes' total, with so much added."""
    fight = play.state.fight
    answer = odds.their_throw(fight)
    to_beat = fight.our_total + more - fight.foe.strength
    return percent(Fraction(sum(ways for points, ways in scores(answer).items() if points < to_beat), answer.cases))


def aim(play: WithParty) -> Choose:
    fight = play.state.fight
    keep = msg("Keep {total}: {chance}", total=fight.our_total, chance=_round_won(play, 0))
    choices = [act(keep, "keep", code="A")]
    for place, hero in enumerate(play.state.party.heroes):
        for roll in fight.rolls:
            if roll.hero != hero.id:
                continue
            if rolling.may_double(play, roll):
                chance = _round_won(play, roll.points)
                label = msg("{hero}, brew +{points}: {chance}", hero=hero.name, points=roll.points, chance=chance)
                choices.append(act(label, "brew", hero.id, code=SEATS[place]))
            for herb in sorted(set(hero.herbs)):
                label = msg("{hero}, herb +{herb}: {chance}", hero=hero.name, herb=herb, chance=_round_won(play, herb))
                choices.append(act(label, "herb", hero.id, herb, key="C"))
    return Choose(msg("Chance to win this round:"), tuple(choices))


def shields(play: WithParty) -> Choose:
    fight = play.state.fight
    loss, able = rules.loss(fight), rules.may_shield(play)
    choices = [act(msg("Take the loss"), "suffer", code="A")]
    for hero, code in _seats(play):
        if hero.id in able:
            willpower = play.state.party.value(hero.id, WILLPOWER)
            label = msg("Shield: {hero} {HEART}{willpower}", hero=hero.name, willpower=willpower)
            choices.append(act(label, "shield", hero.id, code=code))
    return Choose(msg("The round costs {HEART}{loss}. Does a shield cancel it?", loss=loss), tuple(choices))


def between_rounds(play: WithParty) -> Choose:
    fight, costs = play.state.fight, play.content.base.costs
    hours = [play.state.party.value(id, HOUR) for id in fight.fighters]
    in_overtime = any(sum(costs[hour : hour + fight.pace]) for hour in hours)
    choices = [act(msg("Fight on, in overtime") if in_overtime else msg("Fight on"), "fight", code="A")]
    choices.append(act(msg("Break off"), "break_off", code=BREAK_OFF))
    if len(fight.fighters) > 1:
        for hero, code in _fighters(play):
            choices.append(act(msg("Without {hero}", hero=hero.name), "leave", hero.id, code=code))
    return Choose(NOTHING, (*choices, _values(play)))


def reward(play: WithParty) -> Choose:
    left = rules.reward_left(play.state.fight)
    choices = [act(msg("{gold} gold", gold=left), "gold", code="C")]  # One A too many must not reach the day's Sunrise.
    for hero, code in _fighters(play):
        if rules.room_for_willpower(play, hero.id):
            willpower = play.state.party.value(hero.id, WILLPOWER)
            label = msg("Willpower for {hero}, now {willpower}", hero=hero.name, willpower=willpower)
            choices.append(ahead(opens(label, _share_menu, play, hero, code=code)))
    return Choose(msg("Reward: {reward}, as gold or Willpower.", reward=left), tuple(choices))


def _share_menu(play: WithParty, hero: Hero) -> View:
    choices = []
    for willpower in range(1, rules.room_for_willpower(play, hero.id) + 1):
        label = msg("{HEART}+{willpower}", willpower=willpower)
        choices.append(ahead(act(label, "willpower", hero.id, willpower, code=number_code(willpower))))
    return menu(hero.name, choices, msg("How much of the reward?"))
