"""A round against the Black Cog."""

from collections import Counter
from fractions import Fraction
from functools import lru_cache
from itertools import accumulate

from engine.andor.dice import RED, next_die, score
from engine.andor.strength import Terms, added
from engine.dice import Die, Pool, Score
from engine.game import Chance, Choose
from engine.games.schwarze_kogge import aids, white
from engine.games.schwarze_kogge.voyage import Sailing, aboard, has_ship, is_found, scale
from engine.odds import odds
from engine.play import Act, act
from engine.view import Choice, Icon, counted, number_menu, opens

NEAR_MISSES = 7  # losing totals that the outcome screen has codes for


def terms(play: Sailing) -> Terms:
    """The Cog's strength, part by part."""
    extra = ((crew.strength, name) for name, crew in aboard(play).items() if crew.strength)
    return [(scale(play).cog, "strength"), *extra]


def strength(play: Sailing) -> int:
    return added(terms(play))


def red_dice(play: Sailing) -> int:
    return sum(crew.red_dice for crew in aboard(play).values())


def hours(play: Sailing) -> int:
    return 1 + sum(crew.hours for crew in aboard(play).values())


def total(play: Sailing) -> int:
    return strength(play) + score("group", play.state.cog_dice)


@lru_cache(maxsize=4)
def _at_most(dice: tuple[tuple[Die, int], ...]) -> dict[int, Fraction]:
    chances = odds(Pool(dice, score=Score("group")))
    return dict(zip(chances, accumulate(chances.values()), strict=True))


def chances(play: Sailing) -> dict[int, Fraction]:
    """The chance of winning with each Hero total at which it rises."""
    dice = ((white.die(play), play.content.legend.white_dice), (RED, red_dice(play)))
    least = strength(play) + 1
    return {least + points: chance for points, chance in _at_most(tuple(kind for kind in dice if kind[1])).items()}


def targets(play: Sailing) -> Choose:
    voyage = play.state
    parts = (
        act(f"{part.title()}: {name}", "target", part, key=key)
        for (part, name), key in zip(voyage.crew.items(), ("A", "B", "CA"), strict=True)
        if part not in voyage.beaten
    )
    return Choose("", (*parts, aids.choice(play, "CB"), act("Break off", "break_off", key="CC")))


def has_slipped_away(play: Sailing) -> bool:
    """Only a correction can do this in mid-fight."""
    return not is_found(play) or play.state.target in play.state.beaten


def end_round(play: Sailing) -> None:
    play.state.target, play.state.cog_dice = "", []


def begin_round(play: Sailing, part: str) -> None:
    play.state.target = part
    play.say(f"Each fighter: {counted(hours(play), 'hour')}.", "round", urgent=True)
    if _acts(play, "lightning") and not has_ship(play):
        play.say("The lightning finds no ship.", "powers")
    ready_dice(play)


def ready_dice(play: Sailing) -> None:
    if "cog" not in play.state.by_hand:
        white.die(play)  # A box that lacks it is asked now, so that the device can go on to roll.


def _acts(play: Sailing, power: str) -> bool:
    return any(crew.each_round == power for crew in aboard(play).values())


def no_herb(play: Sailing) -> bool:
    return not (_acts(play, "herb") and play.state.herbs)


def herb(play: Sailing) -> Chance:
    choices = (act(str(value), "herb", value, weight=copies) for value, copies in Counter(play.state.herbs).items())
    return Chance("Turn one of Kentar's herbs over. What does it show?", tuple(choices), "crew")


def sap(play: Sailing, value: int) -> None:
    play.state.herbs.remove(value)
    last = "" if play.state.herbs else " last"
    play.say(f"Kentar's{last} herb: the group loses {value} strength in all.", "powers", urgent=True)


def no_mischief(play: Sailing) -> bool:
    return not (_acts(play, "theft") or (_acts(play, "lightning") and has_ship(play)))


def mischief(play: Sailing) -> Chance:
    return next_die(RED, f"a red die for {play.state.crew['hull']}", "red")


def is_thief(play: Sailing, die: int) -> bool:
    return _acts(play, "theft")


def steal(play: Sailing, die: int) -> None:
    items = play.content.legend.items
    item = items[(die - 1) * len(items) // len(RED.faces)]
    if item in play.state.stolen:
        play.say(f"Roa rolls {die}, but the {item} is already gone.", "powers")
    else:
        play.state.stolen.append(item)
        play.say(f"Roa rolls {die} and steals the {item}.", "powers", urgent=True)


def strike(play: Sailing, die: int) -> None:
    play.say(f"Lightning at the ship's place {die}: turn over a working upgrade there.", "powers", urgent=True)


def cogs_roll(play: Sailing) -> Chance:
    whites = play.content.legend.white_dice - len(play.state.cog_dice)
    if whites > 0:
        return white.roll(play, "the Cog's white dice", "cog", whites)
    return next_die(RED, "the Cog's red dice", "cog", whites + red_dice(play))


def lay_die(play: Sailing, value: int) -> None:
    play.state.cog_dice.append(value)


def has_rolled(play: Sailing) -> bool:
    return len(play.state.cog_dice) >= play.content.legend.white_dice + red_dice(play)


def outcome(play: Sailing) -> Choose:
    theirs, heading = total(play), "Less"

    def miss(by: int) -> Choice:
        return act(f"{theirs - by}: {Icon.HEART}−{by}", "lose", by, key="C", group=heading)

    def lower(ours: int) -> Act:
        return Act("lose", (theirs - ours,))

    choices = (
        act(f"{theirs + 1} or more", "defeat", key="A"),
        act(f"{theirs}: a tie", "tie", key="B"),
        aids.choice(play, "C"),
        *map(miss, range(1, NEAR_MISSES + 1)),
        opens("Lower", number_menu, "Black Cog", "Your total?", range(1, theirs), lower, prefix="C", group=heading),
    )
    return Choose("What is your total?", choices)


def tie(play: Sailing) -> None:
    play.say(f"A tie at {total(play)}: nothing happens.", "round")
    end_round(play)


def lose(play: Sailing, by: int) -> None:
    play.say(f"{total(play) - by} against {total(play)}: each fighter loses {by} Willpower.", "round", urgent=True)
    end_round(play)


def defeat(play: Sailing) -> None:
    voyage = play.state
    voyage.beaten.append(voyage.target)
    play.say(f"{voyage.crew[voyage.target]} is defeated: turn the {voyage.target} card over.", "round", urgent=True)
    end_round(play)


def course(play: Sailing) -> Chance:
    return next_die(RED, "a red die for the Cog's move", "red")


def sail(play: Sailing, die: int) -> None:
    play.state.cog_at = die
    play.say(f"Move the Cog to the sea space with a red {die}.", "move", urgent=True)
