"""The checklist and cards O1 to O6."""

from collections.abc import Iterator

from engine.andor.dice import HERO, next_die
from engine.andor.legend import listed
from engine.andor.setup import read_on
from engine.game import Chance, Choose
from engine.games.schwarze_kogge import placing, white
from engine.games.schwarze_kogge.voyage import Sailing, scale
from engine.play import act
from engine.view import Text

ROLLING_PAGE = "Card O2"
CAVEAT = "A practice roll is not the game's own: you may roll your white dice instead."


def question(play: Sailing) -> Choose:
    if not play.state.page:
        return Choose("", tuple(act(f"{n} players", "seat", int(n)) for n in play.content.legend.players))
    return read_on(play)


def seat(play: Sailing, players: int) -> None:
    play.state.players = players
    play.state.page += 1


def rolls_come_next(play: Sailing) -> bool:
    return play.content.pages[play.state.page + 1].title == ROLLING_PAGE


def gather(play: Sailing) -> None:
    play.state.page += 1
    placing.line_up(play, *["Iron"] * scale(play).iron, *play.content.legend.rolled)


def heroes_rest(play: Sailing) -> bool:
    return placing.all_placed(play) and not play.state.rested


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
