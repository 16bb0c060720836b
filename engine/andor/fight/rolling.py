"""The dice of a round: each Hero's in turn, then the creature's."""

from engine.andor.dice import HERO, next_die, score, scores
from engine.andor.fight import odds
from engine.andor.fight.state import Colour, Roll
from engine.andor.party.state import STRENGTH, WILLPOWER, WithParty
from engine.andor.team_battle import archer_keeps, turned
from engine.codes import number_code
from engine.core.answers import Act
from engine.core.game import Chance
from engine.text import Message, msg, plural, verbatim
from engine.view import Choice

HEROES, CREATURE = "heroes", "creature"  # the streams of chance


def new_roll(play: WithParty, id: str) -> Roll:
    party = play.state.party
    dice = odds.handful(play, party.hero(id), party.value(id, WILLPOWER))
    return Roll(id, dice, party.value(id, STRENGTH), odds.fighter(play, id).bonus(odds.markers(play, id)))


def follow_the_boards(play: WithParty) -> None:
    """After a correction in mid-round. A Hero whose dice are now other ones rolls again."""
    fight = play.state.fight
    fight.rolls = [roll for roll in fight.rolls if roll.hero in play.state.party.ids]
    for roll in fight.rolls:
        now = new_roll(play, roll.hero)
        roll.strength, roll.bonus = now.strength, now.bonus
        if roll.handful != now.handful:
            roll.handful, roll.dice, roll.points = now.handful, [], 0
            fight.theirs = []
    del fight.theirs[_their_dice(play) :]


def _rolling(play: WithParty) -> Roll:
    roll: Roll = next(roll for roll in play.state.fight.rolls if not roll.points)
    return roll


def heroes_have_rolled(play: WithParty) -> bool:
    return all(roll.points for roll in play.state.fight.rolls)


def heroes_lack_dice(play: WithParty) -> bool:
    return not heroes_have_rolled(play)


def heroes_roll(play: WithParty) -> Chance:
    """Players with real dice use their abilities as they like, and tell only what counts."""
    roll = _rolling(play)
    hero = play.state.party.hero(roll.hero)
    if HEROES not in play.state.by_hand:
        return next_die(odds.die(play, roll.handful), msg("{hero} rolls.", hero=hero.name), HEROES)
    if roll.handful.counting == "group":
        possible = scores(odds.throw(play, hero, roll.handful))
    else:
        possible = {face.value: 1 for face in odds.die(play, roll.handful).faces}
    values = set(possible) if roll.handful.black else set(possible) | {face.value for face in HERO.faces}
    choices = []
    for value in sorted(values):
        choices.append(Choice(verbatim(value), Act("counts", (value,)), code=number_code(value), ahead=True))
    return Chance(_what_counts(hero.name, roll, turns=odds.turns(hero, roll.handful)), tuple(choices), HEROES)


def _what_counts(hero: Message, roll: Roll, *, turns: bool) -> Message:
    number = roll.handful.number
    if roll.handful.black:
        return msg("{hero}: roll the black die. What does it show?", hero=hero)
    if turns:
        return msg("{hero}: roll 1 die, and turn it if you like. What counts?", hero=hero)
    if roll.handful.counting == "last" and number > 1:
        return msg("{hero}: roll up to {count} dice, one by one. What does the last show?", hero=hero, count=number)
    if roll.handful.counting == "group" and number > 1:
        return msg("{hero}: roll {count} dice, and add equal ones. What counts?", hero=hero, count=number)
    return plural(
        "{hero}: roll {count} die. What counts?", "{hero}: roll {count} dice. Which counts?", number, hero=hero
    )


def lay_ours(play: WithParty, value: int) -> None:
    roll = _rolling(play)
    dice = roll.handful
    roll.dice.append(value)
    left = dice.number - len(roll.dice)
    if odds.turns(play.state.party.hero(roll.hero), dice):
        roll.points = turned(value)
    elif not left or (dice.counting == "last" and archer_keeps(HERO, value, left)):
        roll.points = score(dice.counting, roll.dice)


def count_ours(play: WithParty, points: int) -> None:
    roll = _rolling(play)
    roll.dice, roll.points = [], points


def may_double(play: WithParty, roll: Roll) -> bool:
    """The brew doubles one die, so not what a helm has added up."""
    one_die = roll.handful.counting != "group" or roll.points in (roll.dice or range(1, HERO.top + 1))
    return bool(play.state.party.hero(roll.hero).brew) and not roll.doubled and one_die


def nothing_to_weigh(play: WithParty) -> bool:
    party = play.state.party
    return not any(party.hero(roll.hero).herbs or may_double(play, roll) for roll in play.state.fight.rolls)


def _roll_of(play: WithParty, id: str) -> Roll:
    roll: Roll = next(roll for roll in play.state.fight.rolls if roll.hero == id)
    return roll


def drink_brew(play: WithParty, id: str) -> None:
    hero = play.state.party.hero(id)
    hero.brew -= 1
    _roll_of(play, id).doubled = True
    back = msg("{hero} gets a use of the brew back.", hero=hero.name)
    if hero.brew:
        play.order(msg("{hero} turns the brew over.", hero=hero.name), "gear", back=back)
    else:
        play.order(msg("{hero} discards the brew.", hero=hero.name), "gear", back=back)


def use_herb(play: WithParty, id: str, herb: int) -> None:
    hero = play.state.party.hero(id)
    hero.herbs.remove(herb)
    _roll_of(play, id).herb += herb
    back = msg("{hero} gets the herb {herb} back.", hero=hero.name, herb=herb)
    play.order(msg("{hero} discards the herb {herb}.", hero=hero.name, herb=herb), "gear", back=back)


def _their_dice(play: WithParty) -> int:
    fight = play.state.fight
    return odds.their_throw(fight).number


def _roll_theirs(colour: Colour, count: int) -> Message:
    if colour == "black":
        return plural("Roll the creature's {count} black die.", "Roll the creature's {count} black dice.", count)
    if colour == "white":
        return plural("Roll the creature's {count} white die.", "Roll the creature's {count} white dice.", count)
    return plural("Roll the creature's {count} red die.", "Roll the creature's {count} red dice.", count)


def creatures_roll(play: WithParty) -> Chance:
    fight = play.state.fight
    left = _their_dice(play) - len(fight.theirs)
    order = _roll_theirs(fight.foe.colour, left)
    return next_die(odds.their_throw(fight).die, order, CREATURE, left)


def lay_theirs(play: WithParty, value: int) -> None:
    play.state.fight.theirs.append(value)


def creature_has_rolled(play: WithParty) -> bool:
    return len(play.state.fight.theirs) >= _their_dice(play)
