"""The key codes of dice and symbols, and menus that may be typed ahead."""

from collections.abc import Callable, Sequence

from msgspec.structs import replace

from engine.codes import BESIDE_NUMBERS, number_code
from engine.dice.pools import is_numbered
from engine.games.roller.dice_content import TENS, named_dice
from engine.games.roller.state import RollerPlay
from engine.text import Message, msg, verbatim
from engine.view import Choice, Choices, Opens, Text, View, ahead, number_menu, opens, with_choices

OTHER_FACES = "ABC"
DICE = {f"d{sides}": number_code(sides) for sides in (4, 6, 8, 10, 12, 20)} | {
    "d100": "CCB",
    "red": "AAA",
    "hero": "AAB",
    "black": "AAC",
    "action": "ABA",
    "position": "ABB",
    TENS: "ABB",
}
OWN_DICE = ("CCC", "CBB", "CAC", "CAA", "BBA", "BBB", "BBC", "ACA", "ACB", "ACC")  # what those leave free
SYMBOLS = {"sword": "CAA", "shield": "CAB", "bow": "CAC", "cheese": "CBA", "star": "CBB"}
DOZEN = 12  # the highest number with a code of its own
OWN_SYMBOLS = ("BBA", "BBB", "BBC", "BCA", "BCB", "BCC", "CCA", "CCB", "CCC")


def die_code(play: RollerPlay, name: str) -> str:
    """The players' own dice have theirs in the order of the box."""
    if name in DICE:
        return DICE[name]
    if not is_numbered(name):
        own = [each for each in named_dice(play.content, play.numbers.known) if each not in DICE]
        if name in own:
            return OWN_DICE[own.index(name) % len(OWN_DICE)]
    return OTHER_FACES


def symbol_code(symbol: str, symbols: Sequence[str]) -> str:
    """The players' own symbols have theirs in the order of the pool's `symbols`."""
    if symbol in SYMBOLS:
        return SYMBOLS[symbol]
    own = [each for each in symbols if each not in SYMBOLS]
    return OWN_SYMBOLS[own.index(symbol) % len(OWN_SYMBOLS)]


def packed_ahead(choices: Sequence[Choice]) -> Choices:
    return Choices(tuple(map(ahead, choices)), packed=True)


def number_ahead(title: Message, prompt: Message, values: range, answer: Callable[[int], object]) -> View:
    """A number menu whose tens and ones may both be typed ahead."""

    def with_the_ones(choices: tuple[Choice, ...]) -> tuple[Choice, ...]:
        changed = []
        for choice in choices:
            leads_to = choice.answer
            if isinstance(leads_to, Opens) and leads_to.build is number_menu:
                leads_to = Opens(number_ahead, leads_to.args)
            changed.append(replace(choice, answer=leads_to, ahead=True))
        return tuple(changed)

    return with_choices(number_menu(title, prompt, values, answer), with_the_ones)


def pick_number(title: Message, prompt: Message, values: Sequence[int], answer: Callable[[int], object]) -> View:
    """One of any rising numbers, however many and far apart: by its digits, from the highest that differs."""
    choices = []
    for code, members in _by_digit(values).items():
        if len(members) == 1:
            choices.append(Choice(verbatim(members[0]), answer(members[0]), code=code))
        else:
            label = msg("{lowest} to {highest}", lowest=members[0], highest=members[-1])
            choices.append(opens(label, pick_number, title, prompt, members, answer, code=code))
    return View(title, (Text(prompt), packed_ahead(choices)))


def _by_digit(values: Sequence[int]) -> dict[str, list[int]]:
    """0 to 12 keep their own codes. Numbers below 0 stand together, and so do those beyond a dozen."""
    groups: dict[str, list[int]] = {}
    below_zero, beyond = BESIDE_NUMBERS
    is_small = any(0 <= value <= DOZEN for value in values)
    unit = 1
    while len({abs(value) // (10 * unit) for value in values if value >= 0 or values[-1] < 0}) > 1:
        unit *= 10
    for value in values:
        if value < 0 <= values[-1]:
            code = below_zero
        elif is_small:
            code = number_code(value) if value <= DOZEN else beyond
        else:
            code = number_code(abs(value) // unit % 10)
        groups.setdefault(code, []).append(value)
    return groups
