"""A kit's named pools."""

from engine.core.answers import Act
from engine.dice.notation import parse_pool, write_pool
from engine.dice.pools import DiceError, Pool
from engine.games.roller.dice_content import named_dice, with_aliases
from engine.games.roller.recipes import NamedPool
from engine.games.roller.screens.pools import rolls_pool
from engine.games.roller.state import RollerPlay
from engine.text import Message, msg, verbatim
from engine.view import Opens, Text, View


def _parsed(play: RollerPlay, pool: NamedPool) -> Pool:
    return parse_pool(pool.dice, pool.score, with_aliases(play.content, named_dice(play.content, play.numbers.known)))


def as_a_named_pool(play: RollerPlay, pool: Pool) -> NamedPool | None:
    """None if no expression means just these dice, as when the box has changed one of them."""
    named = NamedPool("", write_pool(pool), str(pool.score))
    for candidate in (named, NamedPool("", "position")):  # The tens of a position roll have no name of their own.
        try:
            if _parsed(play, candidate) == pool:
                return candidate
        except DiceError:
            continue
    return None


def pool_name(play: RollerPlay, pool: NamedPool) -> Message:
    if pool.name:
        return verbatim(pool.name)
    try:
        return play.content.dice_names.pool(_parsed(play, pool).notation)
    except DiceError:
        return verbatim(pool.dice)


def rolls_named_pool(play: RollerPlay, pool: NamedPool) -> Act | Opens:
    """The box may have lost one of its dice."""
    try:
        return rolls_pool(_parsed(play, pool))
    except DiceError as error:
        return Opens(
            View, (msg("Not possible"), (Text(msg("{where}: {fault}", where=pool.dice, fault=error.message)),))
        )
