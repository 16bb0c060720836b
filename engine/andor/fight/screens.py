"""A fight on the screen: who brings what, the dice, and the chance of winning."""

from collections.abc import Iterator

from engine.andor.content import Rule
from engine.andor.dice import counted_dice, picture
from engine.andor.fight import odds, sums
from engine.andor.fight.state import Colour, Fight, Handful
from engine.andor.party.state import HOUR, STRENGTH, WILLPOWER, Hero, WithParty
from engine.andor.screens import asked
from engine.core.game import Chance, Choose
from engine.core.orders import note_blocks
from engine.dice.odds import percent
from engine.dice.pools import Face
from engine.dice.rolls import drawn
from engine.text import NOTHING, Message, Phrase, listed, msg, plural, verbatim
from engine.view import Block, Dice, Text, View

RULES = {  # for Explain
    "round": Rule(
        Phrase("Round"),
        Phrase(
            "A round takes each fighter an hour; hours 8 to 10 cost 2 Willpower each. A Hero adds the best die to "
            "their strength, and a creature its best set of equal dice. The lower total loses the difference."
        ),
    ),
    "together": Rule(
        Phrase("Fighting together"),
        Phrase(
            "The fighters add up their strength and the die that counts for each. In a lost round each loses the "
            "whole difference. One who leaves cannot come back to this fight."
        ),
    ),
    "gear": Rule(
        Phrase("Gear"),
        Phrase(
            "A helm adds up equal dice. With a bow the dice fall one by one, and the last counts. Rune stones swap a "
            "Hero's dice for the black die. The brew doubles one die, a herb adds its number, a shield cancels a loss."
        ),
    ),
    "chance": Rule(
        Phrase("Chance"),
        Phrase(
            "The chance is exact, if all fight for as long as they can, with no shield, brew or herb. An archer stops "
            "at a 5 or 6, or at a 4 with one die left. The wizard turns only the wizard's own die."
        ),
    ),
    "defeat": Rule(
        Phrase("Defeat"),
        Phrase(
            "At 0 Willpower a Hero leaves the fight, loses 1 strength, though never the last, and goes back to "
            "3 Willpower. A creature that survives a fight recovers fully."
        ),
    ),
    "reward": Rule(Phrase("Reward"), Phrase("The fighters share the reward, as any mix of gold and Willpower.")),
}


def view(play: WithParty, question: Choose | Chance, warning: Message = NOTHING) -> View:
    """`warning` is what the legend has to say against this fight."""
    fight = play.state.fight
    title = fight.foe.name
    if fight.space is not None:
        title = msg("{creature} on {space}", creature=fight.foe.name, space=fight.space)
    if play.state.phase == "spoils":
        status = msg("beaten")
    elif fight.rounds:
        status = msg("Round {round} · {HEART}{willpower}", round=fight.rounds, willpower=fight.willpower)
    else:
        status = msg("Are the boards right?")
    news: list[Block] = list(note_blocks([note for note in play.notes if note.rule != sums.RULE]))
    if warning:
        news.append(Text(warning, "bold"))
    return View(title, _blocks(play, question, news), status=status)


def _blocks(play: WithParty, question: Choose | Chance, news: list[Block]) -> tuple[Block, ...]:
    """The outcome and the choices come before the dice, so that a small panel has them on its first page."""
    choices = asked(question.prompt, question.choices)
    match play.state.phase:
        case "muster":
            return (*news, *_line_up(play), *_chances(play), *choices)
        case "standoff":
            return (*news, *_chances(play), *choices, _still_fighting(play), *_dice(play))
    return (*news, *choices, *_dice(play))


def _chances(play: WithParty) -> Iterator[Text]:
    if not play.state.fight.fighters:
        yield Text(msg("Nobody is in this fight."), "bold")
        return
    whole_day, in_time = percent(odds.chance(play)), percent(odds.chance(play, overtime=False))
    if in_time == whole_day:  # once rounded
        yield Text(msg("Chance to win: {chance}", chance=whole_day), "bold")
    else:
        yield Text(msg("Win: {chance}, with overtime: {later}", chance=in_time, later=whole_day), "bold")


def _still_fighting(play: WithParty) -> Text:
    party, fighters = play.state.party, []
    for id in play.state.fight.fighters:
        fighters.append(
            msg("{hero} {HEART}{willpower}", hero=party.hero(id).name, willpower=party.value(id, WILLPOWER))
        )
    return Text(listed(fighters))


def _handful(hero: Hero, dice: Handful) -> Message:
    if odds.turns(hero, dice):
        return msg("1 die, turned if low")
    if dice.black:
        return msg("black die")
    if dice.number > 1 and dice.counting == "last":
        return msg("last of {count} dice", count=dice.number)
    if dice.number > 1 and dice.counting == "group":
        return msg("{count} dice, equals add up", count=dice.number)
    if dice.number > 1:
        return msg("best of {count} dice", count=dice.number)
    return plural("{count} die", "{count} dice", dice.number)


def _their_dice(colour: Colour, count: int) -> Message:
    if colour == "black":
        return plural("{count} black die", "{count} black dice", count)
    if colour == "white":
        return plural("{count} white die", "{count} white dice", count)
    return plural("{count} red die", "{count} red dice", count)


def _line_up(play: WithParty) -> Iterator[Text]:
    fight, party = play.state.fight, play.state.party
    for id in fight.fighters:
        hero, willpower = party.hero(id), party.value(id, WILLPOWER)
        line = msg(
            "{hero} {HEART}{willpower}, hour {hour}: {SWORD}{strength} + {dice}",
            hero=hero.name,
            willpower=willpower,
            hour=party.value(id, HOUR),
            strength=party.value(id, STRENGTH),
            dice=_handful(hero, odds.handful(play, hero, willpower)),
        )
        yield Text(line, aside=True)
    if fight.extra:
        yield Text(msg("Extra strength: {points}", points=fight.extra), aside=True)
    line = msg(
        "{creature} {HEART}{willpower}: {SWORD}{strength} + {dice}",
        creature=fight.foe.name,
        willpower=fight.willpower,
        strength=fight.foe.strength,
        dice=_their_dice(fight.foe.colour, odds.their_throw(fight).number),
    )
    yield Text(line, aside=True)


def _our_dice(play: WithParty, fight: Fight) -> Dice:
    """Each Hero's die that counts. A lone Hero's others lie beside it, and a turned die follows what was rolled."""
    faces = []
    for roll in fight.rolls:
        die = odds.die(play, roll.handful)
        was_turned = len(roll.dice) == 1 and roll.points not in (0, *roll.dice)
        for value, counts in zip(roll.dice, counted_dice(roll.handful.counting, roll.dice), strict=True):
            if len(fight.rolls) == 1 or (counts and not was_turned):
                faces.append(drawn(die, Face(value), counts=counts and not was_turned))
        if was_turned:
            faces.append(drawn(die, Face(roll.points)))
    return Dice(tuple(faces), verbatim(fight.our_total))


def _dice(play: WithParty) -> Iterator[Block]:
    fight = play.state.fight
    if not any(roll.points for roll in fight.rolls):
        return
    if all(roll.points and roll.dice for roll in fight.rolls):
        yield Text(sums.ours(play, fight), "small")
        yield _our_dice(play, fight)
    elif all(roll.points for roll in fight.rolls):
        yield Text(msg("{sum} = {total}", sum=sums.ours(play, fight), total=fight.our_total), "small")
    else:
        yield Text(sums.ours(play, fight), "small")
    if fight.theirs:
        yield Text(sums.theirs(fight), "small")
        die = odds.their_throw(fight).die
        yield picture([die] * len(fight.theirs), "group", fight.theirs, odds.their_total(fight))
