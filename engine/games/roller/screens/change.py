"""The Change menu: a pool's dice, bonus and score."""

from msgspec.structs import replace

from engine.core.answers import Act
from engine.dice import changes
from engine.dice.pools import MOST_FACES, SUM, Pool, Score
from engine.games.roller.dice_content import usual_score
from engine.games.roller.screens.codes import die_code, number_ahead, symbol_code
from engine.games.roller.screens.modifiers import pick_modifier
from engine.games.roller.screens.pools import pick_more_dice, takes_pool
from engine.games.roller.state import RollerPlay
from engine.text import Message, msg
from engine.view import Choice, Opens, View, all_ahead, menu, number_menu, opens


def change_pool(play: RollerPlay) -> View:
    pool, names = play.state.pool, play.content.dice_names
    choices = [  # Their codes leave those of the built-in dice free.
        opens(msg("Score: {score}", score=names.scoring(pool)), _pick_score, play, code="AC"),
        opens(msg("Add dice"), pick_more_dice, play, pool, 1, code="BB"),
        opens(msg("Plus a number"), _pick_bonus, pool, msg("Add how much?"), 1, code="CAA"),
        opens(msg("Minus a number"), _pick_bonus, pool, msg("Take away how much?"), -1, code="CAC"),
        Choice(_exploding_switch(pool), takes_pool(replace(pool, exploding=not pool.exploding)), code="CBB"),
    ]
    if pool.size > 1:
        for kind, (die, _) in enumerate(pool.dice):
            label = msg("One {die} fewer", die=names.die(die.name))
            choices.append(Choice(label, takes_pool(_one_fewer(pool, kind)), code=die_code(play, die.name)))
    # Last, since the first of the players' own dice has this code too, and keeps it.
    choices.append(opens(msg("Keep, reroll…"), pick_modifier, play, code="CCC"))
    return all_ahead(menu(msg("Change"), choices, names.pool(pool.notation)))


def _pick_bonus(pool: Pool, prompt: Message, sign: int) -> View:
    def with_bonus(amount: int) -> Act | Opens:
        return takes_pool(replace(pool, bonus=sign * amount))

    return number_ahead(msg("Bonus"), prompt, range(100), with_bonus)


def _exploding_switch(pool: Pool) -> Message:
    if all(die.top == 6 for die, _ in pool.dice):
        return msg("Sixes add no die") if pool.exploding else msg("Sixes add a die")
    return msg("Highest faces add no die") if pool.exploding else msg("Highest faces add a die")


def _one_fewer(pool: Pool, kind: int) -> Pool:
    """It keeps its score, unless none of the other dice can bring anything towards that."""
    fewer = changes.one_fewer(pool, kind)
    for other, _ in fewer.dice:
        if any(pool.score.points(other, face) for face in other.faces):
            return fewer
    return replace(fewer, score=usual_score(fewer))


def _pick_score(play: RollerPlay) -> View:
    pool, names = play.state.pool, play.content.dice_names

    def scored(score: Score) -> Act | Opens:
        return takes_pool(changes.scored_by(pool, score))

    def reaching(target: int) -> Act | Opens:
        return scored(Score("hits", target))

    highest = max(1, *(die.top * die.worth for die, _ in pool.dice))
    targets = range(1, min(highest, MOST_FACES) + 1)
    choices = [
        Choice(msg("Sum"), scored(SUM), code="AA"),
        Choice(msg("Best die"), scored(Score("best")), code="AB"),
        Choice(msg("Best group of equal dice"), scored(Score("group")), code="AC"),
        opens(
            msg("Dice that reach a target"), number_menu, msg("Score"), msg("At least:"), targets, reaching, code="BA"
        ),
    ]
    for symbol in pool.symbols:
        label = msg("Count {symbol}", symbol=names.symbol(symbol))
        choices.append(Choice(label, scored(Score("count", symbols=(symbol,))), code=symbol_code(symbol, pool.symbols)))
    return all_ahead(menu(msg("Score"), choices, names.pool(pool.notation)))
