"""The questions and screens of a fight's rounds, with the chance of winning it."""

from collections.abc import Iterator

from msgspec.structs import replace

from engine.andor.battle import fixed
from engine.andor.codes import BREAK_OFF
from engine.andor.dice import RED, Throw, heros_die, picture
from engine.andor.screens import asked
from engine.andor.strength import creatures_sum
from engine.codes import number_code
from engine.core.answers import act
from engine.core.game import Chance, Choose
from engine.core.orders import note_blocks
from engine.dice.odds import percent
from engine.games.die_jagd.rules import fight, sides
from engine.games.die_jagd.rules.orfen import has_an_hour
from engine.games.die_jagd.screens import before_fight, walk
from engine.games.die_jagd.state import Hunting
from engine.text import NOTHING, Message, joined, msg
from engine.view import Block, Choices, Text, View

LOSING_KILLS = {  # by ending
    "wolf": msg("A kill loses the legend: the black wolf dies."),
    "time": msg("A kill loses the legend: time runs out."),
}


def aim(play: Hunting) -> Choose:
    """Each choice has the chance of winning the whole fight with it, unless that is the same for all."""
    thrown, odds, standing = sides.this_round(play), sides.odds(play), sides.standing(play)
    ours, _ = sides.totals(play)

    def chance(throw: Throw) -> Message:
        return percent(odds.chance_with(throw, standing))

    points = ours - odds.hero.strength
    chances = {act(msg("Keep {total}", total=ours), "keep", code="A"): chance(fixed(points))}
    if fight.may_roll_on(play):
        rest = odds.hero.throw(standing.willpower)._replace(number=thrown.dice - len(thrown.ours))
        chances[act(msg("Next die"), "roll_on", code="B")] = chance(rest)
    for herb in sorted(set(play.state.orfen.herbs)):
        use = act(msg("Herb +{herb}", herb=herb), "herb", herb, code="C" + number_code(herb))
        chances[use] = chance(fixed(points + herb))
    first, *others = set(chances.values())
    if not others:
        return Choose(msg("Chance to win either way: {chance}", chance=first), tuple(chances))
    choices = []
    for choice, its_chance in chances.items():
        choices.append(replace(choice, label=msg("{name}: {value}", name=choice.label, value=its_chance)))
    return Choose(msg("Chance to win the whole fight:"), tuple(choices))


def between_rounds(play: Hunting) -> Choose:
    now, choices = sides.standing(play), []
    if has_an_hour(play):
        cost = now.costs[0]
        label = msg("Fight on {HEART}−{cost}", cost=cost) if cost else msg("Fight on")
        choices.append(act(label, "fight", code="A"))
    if fight.may_shield(play):
        shielded = now._replace(willpower=fight.shielded_willpower(play), shields=now.shields - 1)
        chance = percent(sides.odds(play).chance(shielded))
        choices.append(act(msg("Shield: win {chance}", chance=chance), "shield", code="B"))
    choices.append(act(msg("Break off") if now.willpower else msg("Accept defeat"), "break_off", code=BREAK_OFF))
    return Choose(NOTHING, tuple(choices))


def which_reward(play: Hunting) -> Choose:
    reward = play.numbers.number(f"{play.state.fighting.kind}.reward")
    room = play.content.base.most_willpower - play.state.orfen.willpower
    choices = []
    for willpower in range(min(reward, room) + 1):
        gold = reward - willpower
        choices.append(act(_reward_label(gold, willpower), "reward", gold, willpower, code=number_code(gold)))
    return Choose(msg("Which reward?"), tuple(choices))


def _reward_label(gold: int, willpower: int) -> Message:
    if not willpower:
        return msg("{gold} gold", gold=gold)
    if not gold:
        return msg("{HEART}+{willpower}", willpower=willpower)
    return msg("{gold} gold {HEART}+{willpower}", gold=gold, willpower=willpower)


def view(play: Hunting, question: Choose | Chance, loss_by_a_kill: str = "") -> View:
    """`loss_by_a_kill` is the bad ending that a kill would bring, if any."""
    hunt, foe = play.state, play.state.fighting
    title = msg("{creature} on {space}", creature=play.content.name(foe.kind), space=foe.space)
    detail = msg("beaten") if hunt.phase == "spoils" else NOTHING
    if foe.rounds:
        status = msg("Round {round} · Hour {hour}", round=foe.rounds, hour=hunt.orfen.hour)
    elif hunt.is_followed:
        status = walk.whereabouts(play)
    else:
        status = msg("Is Orfen's board right?")
    news = list(note_blocks([note for note in play.notes if note.rule != "sums"]))
    if loss_by_a_kill:
        news.append(Text(LOSING_KILLS[loss_by_a_kill], "bold"))
    return View(title, _blocks(play, question, news), detail, status)


def _blocks(play: Hunting, question: Choose | Chance, news: list[Text]) -> tuple[Block, ...]:
    """After a round the outcome and the choices come before the dice, so a small panel has them on its first page."""
    prompt, choices = question.prompt, question.choices
    match play.state.phase:
        case "muster":
            chance = Text(prompt, "big"), *before_fight.worth_of_waiting(play)
            return (*news, *before_fight.line_up(play), *chance, Choices(choices, packed=True), _assumptions(play))
        case "aim":
            return (*_dice(play, aside=True), *news, *asked(prompt, choices), _assumptions(play))
        case "standoff":
            return (*news, Text(_chances(play), "bold"), *asked(prompt, choices), *_dice(play), _assumptions(play))
        case "spoils":
            return (*news, *asked(prompt, choices), *_dice(play))
    return (*_dice(play, aside=True), *news, *asked(prompt, choices))


def _chances(play: Hunting) -> Message:
    odds, hours = sides.odds(play), play.content.base.hours
    whole_day = percent(odds.chance(sides.standing(play)))
    if play.state.orfen.hour >= hours:
        return msg("Chance to win in overtime: {chance}", chance=whole_day)
    in_time = percent(odds.chance(sides.standing(play, overtime=False)))
    if in_time == whole_day:  # once rounded
        return msg("Win by hour {hour}: {chance}", hour=hours, chance=in_time)
    return msg("Win by hour {hour}: {chance}, with overtime: {later}", hour=hours, chance=in_time, later=whole_day)


def _dice(play: Hunting, *, aside: bool = False) -> Iterator[Block]:
    orfen, foe, thrown = play.state.orfen, play.state.fighting, sides.this_round(play)
    ours, theirs = sides.totals(play)
    if thrown.ours:
        yield Text(
            msg("Orfen {HEART}{willpower}: {sum}", willpower=orfen.willpower, sum=sides.orfens_sum(thrown)), aside=aside
        )
        die = heros_die(play.content.base, black=thrown.black)
        yield picture([die] * thrown.dice, thrown.counting, thrown.ours, ours)
    name, willpower = play.content.name(foe.kind), foe.willpower
    if thrown.theirs:
        parts = creatures_sum(sides.creature(play).strength, thrown.theirs)
        yield Text(
            msg("{creature} {HEART}{willpower}: {sum}", creature=name, willpower=willpower, sum=parts), aside=aside
        )
        yield picture([RED] * len(thrown.theirs), "group", thrown.theirs, theirs)
    else:
        waiting = msg(
            "{creature} {HEART}{willpower}: {strength} strength, yet to roll",
            creature=name,
            willpower=willpower,
            strength=theirs,
        )
        yield Text(waiting, aside=aside)


def _assumptions(play: Hunting) -> Text:
    """What the chances on this screen take for granted."""
    orfen, phase = play.state.orfen, play.state.phase
    assumed = [msg("he fights to the end") if phase == "standoff" else msg("he fights to the end, overtime too")]
    shoots = play.state.fighting.with_bow and not orfen.runes
    if orfen.shield and shoots:
        assumed.append(msg("best use of shield and bow"))
    elif orfen.shield:
        assumed.append(msg("best use of shield"))
    elif shoots:
        assumed.append(msg("best use of bow"))
    if orfen.herbs:
        assumed.append(msg("no later herb") if phase == "aim" else msg("no herb"))
    return Text(msg("Chances assume: {assumptions}.", assumptions=joined("; ", assumed)), "small", aside=True)
