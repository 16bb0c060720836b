"""The checklist and cards O1 to O6, and rolled positions then and later."""

from collections.abc import Iterator

from engine.andor.dice import HERO, next_die
from engine.andor.legend import listed, on_last_page
from engine.game import Chance, Choose
from engine.games.schwarze_kogge import white
from engine.games.schwarze_kogge.voyage import Sailing, scale
from engine.play import act
from engine.view import Text

ROLLING_PAGE = "Card O2"
CAVEAT = "A practice roll is not the game's own: you may roll your white dice instead."


def question(play: Sailing) -> Choose:
    if not play.state.page:
        return Choose("", tuple(act(f"{n} players", "seat", int(n)) for n in play.content.legend.players))
    return Choose("", (act("Begin" if on_last_page(play) else "Continue", "read_on"),))


def seat(play: Sailing, players: int) -> None:
    play.state.players = players
    play.state.page += 1


def rolls_come_next(play: Sailing) -> bool:
    return play.content.pages[play.state.page + 1].title == ROLLING_PAGE


def gather(play: Sailing) -> None:
    play.state.page += 1
    line_up(play, *["Iron"] * scale(play).iron, *play.content.legend.rolled)


def line_up(play: Sailing, *figures: str) -> None:
    play.state.waiting += figures
    if "places" not in play.state.by_hand:
        white.die(play)  # A box that lacks it is asked now, so that the device can go on to roll.


def position(play: Sailing) -> Chance:
    return white.roll(play, f"2 white dice for the {play.state.waiting[0]}", "places", 2 - len(play.state.dice))


def can_place(play: Sailing) -> bool:
    """Real dice are not asked for: the device has no map of the North to look them up in."""
    voyage = play.state
    return bool(voyage.waiting) and (len(voyage.dice) == 2 or "places" in voyage.by_hand)


def place(play: Sailing) -> None:
    voyage = play.state
    figure, dice, voyage.dice = voyage.waiting.pop(0), voyage.dice, []
    errand = white.position(play, figure, dice)
    if voyage.rested:
        play.say(errand, "narrator", urgent=True)
    else:
        voyage.placed.append((figure, dice))


def all_placed(play: Sailing) -> bool:
    return not play.state.waiting


def heroes_rest(play: Sailing) -> bool:
    return all_placed(play) and not play.state.rested


def rest(play: Sailing) -> Chance:
    return next_die(HERO, "a Hero die for each Hero's Willpower", "hero", play.state.players - len(play.state.dice))


def have_rested(play: Sailing) -> bool:
    return len(play.state.dice) >= play.state.players


def wake(play: Sailing) -> None:
    play.state.rested, play.state.dice = play.state.dice, []


def page(play: Sailing) -> Iterator[Text]:
    voyage, legend, iron = play.state, play.content.legend, scale(play).iron
    shown = play.content.pages[voyage.page]
    placed = voyage.placed if shown.title == ROLLING_PAGE else []
    return shown.blocks(
        willpower=legend.willpower,
        crew="Pick one stern, hull and bow blind." if "crew" in voyage.by_hand else "The device says which to turn.",
        placed=" ".join(white.position(play, figure, dice) for figure, dice in placed),
        caveat=CAVEAT * (any(dice for _, dice in placed) and white.is_guessed(play)),
        rested=listed(legend.willpower + die for die in voyage.rested),
        dice=listed(voyage.rested),
        materials=f"{legend.wood} wood" + f" and {iron} iron" * bool(iron),
        strengths=listed([legend.strength] * (voyage.players - 1) + [legend.strength + 1]),
        koraph=legend.kirr.koraph,
    )
