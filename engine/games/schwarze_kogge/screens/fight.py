"""The fight against the Cog: which card to attack and at what odds, and then the round."""

from collections.abc import Iterator
from fractions import Fraction
from itertools import pairwise

from msgspec.structs import replace

from engine.andor.codes import BREAK_OFF
from engine.andor.dice import RED, picture, working
from engine.andor.party import screens as boards
from engine.andor.party.state import HOUR
from engine.andor.screens import asked, odds_table
from engine.andor.strength import written
from engine.core.answers import Act, act
from engine.core.game import Chance, Choose
from engine.core.orders import note_blocks
from engine.dice.odds import percent
from engine.games.schwarze_kogge.box import FACES
from engine.games.schwarze_kogge.rules import cog, white_dice
from engine.games.schwarze_kogge.screens import aids
from engine.games.schwarze_kogge.screens.crew import card_label, crew_lines
from engine.games.schwarze_kogge.state import Sailing
from engine.text import NOTHING, Message, joined, msg, verbatim
from engine.view import Block, Choice, Space, Text, View, ahead

TITLE = msg("Black Cog")
CODES = {"stern": "A", "hull": "BA", "bow": "BB"}
WIN, TIE = "AA", "ABA"
LOSSES = (  # by the difference, from 1
    *("CAA", "CAB", "CAC", "CBA", "CBB", "CBC", "CCA", "CCB", "CCC"),
    *("BAA", "BAB", "BAC", "BBA", "BBB", "BBC"),
    *("ABB", "ABC", "ACA", "ACB", "ACC"),
)
EVEN, SAFE = Fraction(1, 2), Fraction(9, 10)


def targets(play: Sailing) -> Choose:
    choices = []
    for part in play.state.crew:
        if part not in play.state.beaten:
            choices.append(ahead(act(card_label(play, part), "target", part, code=CODES[part])))
    choices.append(aids.choice(play))
    choices.append(act(msg("Break off"), "break_off", code=BREAK_OFF))
    return Choose(NOTHING, tuple(choices))


def outcomes(play: Sailing) -> Choose:
    """Every total that makes a difference: no Hero has more Willpower to lose than the track holds."""
    theirs, most = cog.total(play), play.content.base.most_willpower
    choices = [
        _total(msg("{total} or more", total=theirs + 1), verbatim(f"{theirs + 1}+"), Act("defeat"), WIN),
        _total(msg("{total}: a tie", total=theirs), verbatim(theirs), Act("tie"), TIE),
    ]
    for by, code in enumerate(LOSSES, 1):
        ours = theirs - by
        if ours < 1:
            break
        if by < most:
            label, brief = msg("{total}: {HEART}−{loss}", total=ours, loss=by), verbatim(ours)
        else:
            label, brief = msg("{total} or less: all {HEART}", total=ours), verbatim(f"≤{ours}")
        choices.append(_total(label, brief, Act("lose", (by,)), code))
    choices.append(replace(aids.choice(play), brief=aids.TITLE))
    return Choose(msg("The Cog has {total}. Your total?", total=theirs), tuple(choices))


def _total(label: Message, brief: Message, answer: Act, code: str) -> Choice:
    return Choice(label, answer, code=code, brief=brief)


def attack_view(play: Sailing, question: Choose | Chance) -> View:
    blocks = (
        *note_blocks(play.notes),
        Text(_cogs_side(play), aside=True),
        *_fighters_side(play),
        Text(_totals_needed(play), "bold", aside=True),
        *asked(question.prompt, question.choices),
        *crew_lines(play),
        Text(aids.fame_costs(play), "small", aside=True),
    )
    if play.state.phase == "boarding":
        return View(TITLE, blocks, status=msg("Are the boards right?"))
    return View(TITLE, blocks, status=msg("Which card do you attack?"))


def _fighters_side(play: Sailing) -> Iterator[Text]:
    party, line_up = play.state.party, []
    for id in play.state.fighters:
        hour = party.value(id, HOUR)
        line_up.append(msg("{hero}, hour {hour}", hero=boards.with_markers(party, id), hour=hour))
    if line_up:
        yield Text(joined("; ", line_up), aside=True)
    if line_up and _has_odds(play):
        chance = percent(cog.fighters_chance(play))
        yield Text(msg("With no item, they win the round: {chance}", chance=chance), "bold", aside=True)


def _cogs_side(play: Sailing) -> Message:
    strength, white, red = written(cog.terms(play)), play.content.legend.white_dice, cog.red_dice(play)
    if red:
        return msg("Cog: {strength} + {white} white, {red} red dice.", strength=strength, white=white, red=red)
    return msg("Cog: {strength} + {white} white dice.", strength=strength, white=white)


def _has_odds(play: Sailing) -> bool:
    return white_dice.is_known(play) or "cog" not in play.state.by_hand


def _totals_needed(play: Sailing) -> Message:
    """The lowest totals that win half the time, and nine times in ten."""
    if not _has_odds(play):
        return msg("For the odds, enter the white die under Our box.")
    chances = cog.chances(play)
    even = min(total for total, chance in chances.items() if chance >= EVEN)
    safe = min(total for total, chance in chances.items() if chance >= SAFE)
    if even == safe:
        return msg("A total of {total} wins {chance}.", total=safe, chance=percent(chances[safe]))
    return msg(
        "A total of {total} wins {chance}, and {higher} wins {better}.",
        total=even,
        chance=percent(chances[even]),
        higher=safe,
        better=percent(chances[safe]),
    )


def odds_by_total(play: Sailing) -> Iterator[Block]:
    if _has_odds(play):
        yield from odds_table(msg("Chance to win, by your total:"), tuple(_chance_by_total(cog.chances(play))))


def _chance_by_total(rises: dict[int, Fraction]) -> Iterator[Space]:
    """Every total is covered, and neighbours whose chances round alike share an entry."""
    lowest_total: dict[Message, int] = {}
    for total, chance in rises.items():
        lowest_total.setdefault(percent(chance, short=True), total)
    yield Space(verbatim(f"≤{min(rises) - 1}"), tokens=percent(Fraction(0)))
    for (rounded, low), (_, above) in pairwise(lowest_total.items()):
        high = above - 1
        yield Space(verbatim(f"{low}–{high}" if high > low else low), tokens=rounded)
    yield Space(verbatim(f"{max(rises)}+"), tokens=percent(Fraction(1)))


def round_view(play: Sailing, question: Choose | Chance) -> View:
    """The dice follow the choices, so that a small panel has those on its first page."""
    blocks: list[Block] = [*note_blocks(play.notes), *asked(question.prompt, question.choices)]
    if play.state.phase == "outcome":
        blocks += _cogs_total(play)
    if play.state.phase in ("sapping", "outcome") and play.state.party.heroes:
        blocks.append(Text(boards.line(play.state.party), "legend"))
    return View(TITLE, tuple(blocks), status=card_label(play, play.state.target))


def _cogs_total(play: Sailing) -> Iterator[Block]:
    if "cog" not in play.state.by_hand:
        play.numbers.peek(FACES)  # The total rests on them, even after an Undo.
    rolled = cog.dice(play)
    dice = [white_dice.ANY_WHITE] * play.content.legend.white_dice + [RED] * cog.red_dice(play)
    yield Text(msg("Cog: {strength} + {dice}", strength=written(cog.terms(play)), dice=working("group", rolled)))
    yield picture(dice, "group", rolled, cog.total(play))
