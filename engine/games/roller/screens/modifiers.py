"""The menus for keeping, rerolling, counting, taking away and multiplying dice."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from engine.codes import number_code
from engine.core.answers import Act
from engine.dice import changes
from engine.dice.modifiers import Comparison, Condition, Keep, Keeping
from engine.dice.pools import SUM, Pool
from engine.games.roller.screens.codes import pick_number
from engine.games.roller.screens.pools import pick_more_dice, takes_pool
from engine.games.roller.state import RollerPlay
from engine.text import Message, msg
from engine.view import Choice, Opens, View, all_ahead, menu, opens

Answer = Act | Opens
ForKind = Callable[[Pool, int], Answer | None]  # None if it makes no sense for that kind of dice


def pick_modifier(play: RollerPlay) -> View:
    pool = play.state.pool
    entries: list[tuple[Message, str, ForKind]] = [
        (msg("Keep high"), "AA", partial(_keeps, msg("Keep how many of the highest?"), "kh")),
        (msg("Keep low"), "AB", partial(_keeps, msg("Keep how many of the lowest?"), "kl")),
        (msg("Drop low"), "AC", partial(_keeps, msg("Drop how many of the lowest?"), "dl")),
        (msg("Drop high"), "BA", partial(_keeps, msg("Drop how many of the highest?"), "dh")),
        (msg("Advantage"), "BB", partial(_better_of_two, "kh")),
        (msg("Disadvantage"), "BC", partial(_better_of_two, "kl")),
        (msg("Reroll once"), "CAA", partial(_rerolls, msg("Reroll once on this or less:"), True)),
        (msg("Reroll until"), "CAB", partial(_rerolls, msg("Reroll until a die shows more than:"), False)),
        (msg("Least value"), "CAC", _raises),
        (msg("Count high"), "CBA", partial(_counts, msg("A success is this or more:"), ">=")),
        (msg("Count low"), "CBB", partial(_counts, msg("A success is this or less:"), "<=")),
    ]
    choices = []
    for label, code, for_kind in entries:
        answers = {kind: answer for kind in range(len(pool.dice)) if (answer := for_kind(pool, kind))}
        if len(answers) > 1:
            choices.append(opens(label, _which_dice, play, label, answers, code=code))
        elif answers:
            (only,) = answers.values()
            choices.append(Choice(label, only, code=code))
    choices.append(opens(msg("Minus dice"), pick_more_dice, play, pool, -1, code="CBC"))
    choices.append(opens(msg("Multiply"), _pick_factor, pool, code="CCB"))
    if not pool.is_plain:
        choices.append(Choice(msg("Plain dice"), takes_pool(changes.made_plain(pool)), code="CCA"))
    return all_ahead(menu(play.content.dice_names.pool(pool.notation), choices))


def _which_dice(play: RollerPlay, title: Message, answers: dict[int, Answer]) -> View:
    choices = []
    for kind, answer in answers.items():
        die, count = play.state.pool.dice[kind]
        label = msg("{count} × {die}", count=count, die=play.content.dice_names.die(die.name))
        choices.append(Choice(label, answer, code=number_code(kind + 1)))
    return all_ahead(menu(title, choices, msg("Which dice?")))


def _asks(prompt: Message, values: list[int], changed: Callable[[int], Pool]) -> Opens | None:
    if not values:
        return None
    return Opens(pick_number, (msg("Change"), prompt, values, lambda value: takes_pool(changed(value))))


def _numbers(pool: Pool, kind: int) -> list[int]:
    die, _ = pool.dice[kind]
    return sorted({face.number * die.worth for face in die.faces if face.number is not None})


def _keeps(prompt: Message, way: Keeping, pool: Pool, kind: int) -> Answer | None:
    def changed(count: int) -> Pool:
        return changes.with_modifiers(_adding_up(pool), kind, replace(pool.modifiers_of(kind), keep=Keep(way, count)))

    return _asks(prompt, list(range(1, pool.dice[kind][1])), changed)


def _better_of_two(way: Keeping, pool: Pool, kind: int) -> Answer | None:
    """For a single die, or for two of which one is kept already."""
    (_, count), modifiers = pool.dice[kind], pool.modifiers_of(kind)
    if count > 2 or (count == 2 and not modifiers.keep):
        return None
    return takes_pool(changes.with_modifiers(_adding_up(pool), kind, replace(modifiers, keep=Keep(way, 1)), 2))


def _adding_up(pool: Pool) -> Pool:
    """Keeping some dice takes the place of scoring only the best."""
    return replace(pool, score=SUM) if pool.score.kind in ("best", "group") else pool


def _rerolls(prompt: Message, once: bool, pool: Pool, kind: int) -> Answer | None:
    numbers = _numbers(pool, kind)

    def changed(number: int) -> Pool:
        condition = Condition("=" if number == numbers[0] else "<=", number)
        return changes.with_modifiers(pool, kind, replace(pool.modifiers_of(kind), reroll=(condition,), once=once))

    return _asks(prompt, numbers[:-1], changed)


def _raises(pool: Pool, kind: int) -> Answer | None:
    def changed(least: int) -> Pool:
        return changes.with_modifiers(pool, kind, replace(pool.modifiers_of(kind), least=least))

    return _asks(msg("Each die counts as at least:"), _numbers(pool, kind)[1:], changed)


def _counts(prompt: Message, comparison: Comparison, pool: Pool, kind: int) -> Answer | None:
    def changed(number: int) -> Pool:
        modifiers = replace(pool.modifiers_of(kind), success=Condition(comparison, number))
        return changes.with_modifiers(replace(pool, score=SUM), kind, modifiers)

    return _asks(prompt, _numbers(pool, kind), changed)


def _pick_factor(pool: Pool) -> View:
    def multiplied(factor: int) -> Answer:
        return takes_pool(changes.times(pool, factor))

    return pick_number(msg("Multiply"), msg("The whole total times:"), list(range(1, 101)), multiplied)
