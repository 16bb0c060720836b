"""The rules as Explain tells them. One is listed once the players have reached it."""

from collections.abc import Iterator
from dataclasses import replace

from engine.box.numbers import Numbers
from engine.games.mice.books import topics as books
from engine.games.mice.hooks import Rule
from engine.games.mice.rules import rolling, rooms
from engine.games.mice.state import Chapter
from engine.text import NOTHING, Argument, Message, msg, plural, sentences

CODES = {
    "goal": "AAA",
    "wheel": "AAB",
    "surge": "AAC",
    "initiative": "ABA",
    "climb": "ABB",
    "explore": "ABC",
    "capture": "ACA",
    rolling.OUTCOME: "ACC",
    "search": "BAA",
    "night": "BAB",
    "achievement": "BBA",
    "weapon": "BBB",
}
ALLIES = "ACB"


def code(rule: Rule) -> str:
    return rule.code or CODES[rule.id]


def reached(play: Chapter) -> Iterator[Rule]:
    """Listing a rule is no reason for the practice mark."""
    return _reached(replace(play, numbers=Numbers(play.numbers.known)))


def _reached(play: Chapter) -> Iterator[Rule]:
    state = play.state
    losing = msg("You lose when the hourglass meets the end marker, or when all the mice are captured at once.")
    yield Rule("goal", msg("Winning and losing"), sentences((play.file.goal(), losing)))
    yield from _clock_and_track(play)
    yield from _party(play)
    yield from _rolls()
    if play.file.night:
        text = msg(
            "Say so in the menu when night falls. On an outdoor tile, {name} then comes hunting.",
            name=play.name(rooms.hunter(play)),
        )
        yield Rule("night", msg("Nightfall"), text)
    achieved = any(play.file.moments[id].achievement for id in state.story.happened)
    if achieved or 0 < play.file.party.allies < state.allies:
        text = msg("Each one moves the end marker a page further from the hourglass.")
        yield Rule("achievement", msg("Achievements"), text)
    if play.armoury in state.visited:
        yield Rule("weapon", play.weapon.name(), _weapon(play))
    yield from books.rules(play)
    yield from play.hooks.rules(play)


def alternative(play: Chapter) -> Rule:
    ally = play.content.files.ally
    text = msg(
        "In a chapter that lets you pick the party and has no allies of its own, {number} {name} may take the place "
        "of one mouse. They come along when you explore, and are rescued as mice are.",
        number=play.numbers.number("allies-for-a-mouse"),
        name=play.name(ally),
    )
    return Rule("alternative", msg("The {name} alternative", name=play.name(ally)), text)


def told(play: Chapter, rule: Rule) -> Message:
    for key in rule.rests_on:
        play.numbers.peek(key)
    return rule.text


def _number(play: Chapter, key: str) -> Argument:
    number = play.numbers.peek(key)
    return number if isinstance(number, int) else msg("(see your rulebook)")


def _clock_and_track(play: Chapter) -> Iterator[Rule]:
    text = msg(
        "It gains the cheese that minions roll in attack or defence, and one for each round that ends with no "
        "minions. With {number} on it, a surge starts at once.",
        number=_number(play, "wheel-size"),
    )
    yield Rule("wheel", msg("The cheese wheel"), text)

    text = msg(
        "The hourglass moves a page and {number} cheese stays, with any that was rolled beyond the full wheel.",
        number=_number(play, "cheese-after-a-surge"),
    )
    text = sentences((text, _place_of_surge_minions(play)))
    yield Rule("surge", msg("Surges"), text, rests_on=("cheese-after-a-surge", "place-of-surge-minions"))

    text = msg(
        "A name in brackets is captured, and is passed over while minions remain. "
        "Minion X and Y stand for any that are not listed."
    )
    text = sentences((_order_on_a_new_tile(play), text))
    yield Rule("initiative", msg("Initiative"), text, rests_on=("order-on-a-new-tile",))

    places = _number(play, "places-that-rats-climb")
    text = msg("After its turn, a rat card moves up the initiative track by {number}.", number=places)
    yield Rule("climb", msg("Rats"), text)


def _party(play: Chapter) -> Iterator[Rule]:
    text = msg(
        "The mice explore from a tile with no minions, and their allies come along. Figures beyond "
        "{number} go on spaces next to the others. A room is set up only on the first visit.",
        number=_number(play, "figures-in-a-space"),
    )
    yield Rule("explore", msg("Exploring"), text)

    text = msg(
        "A captured mouse moves the hourglass by {number}. "
        "Mice and allies alike can be rescued once the minions are gone.",
        number=_number(play, "pages-for-a-capture"),
    )
    yield Rule("capture", msg("Captures"), text, rests_on=("pages-for-a-capture",))

    if play.state.allies:
        ally = play.figure(play.state.ally)
        text = sentences((ally.rule() if ally.rule else NOTHING, _cost_of_allies(play)))
        yield Rule(play.state.ally, ally.card, text, ALLIES)


def _cost_of_allies(play: Chapter) -> Message:
    pages = play.file.party.pages_for_all_allies
    if not pages:
        return msg("Their capture costs no page.")
    return plural(
        "Whenever none who has joined is free, a page is lost.",
        "Whenever none who has joined is free, {count} pages are lost.",
        pages,
    )


def _rolls() -> Iterator[Rule]:
    text = msg(
        "A move adds one die's number. Melee hits on {BLADE} and ranged on {BOW}; if there is a hit, each "
        "{SHIELD} of the defender blocks one. The dice that count are drawn black. "
        "The odds beside a target are those of a wound."
    )
    yield Rule(rolling.OUTCOME, msg("Rolls"), text)
    text = msg("One die, and it takes a {STAR}. A special search replaces the card, once a room.")
    yield Rule("search", msg("Searching"), text)


def _weapon(play: Chapter) -> Message:
    weapon = play.weapon.weapon
    assert weapon
    said = [
        plural(
            "Its holder rolls {count} more die in melee.", "Its holder rolls {count} more dice in melee.", weapon.dice
        )
    ]
    if weapon.last_dice:
        said.append(msg("It adds {number} to an attack that discards it.", number=weapon.last_dice))
    return sentences((*said, msg("If it changes hands, use Correct.")))


def _place_of_surge_minions(play: Chapter) -> Message:
    match play.numbers.peek("place-of-surge-minions"):
        case "first":
            return msg("Unless time is up, a tile's first surge brings minions, first on the track.")
        case "last":
            return msg("Unless time is up, a tile's first surge brings minions, last on the track.")
        case _:
            return msg("Unless time is up, a tile's first surge brings minions, (see your rulebook) on the track.")


def _order_on_a_new_tile(play: Chapter) -> Message:
    match play.numbers.peek("order-on-a-new-tile"):
        case "shuffled":
            return msg("Cards act from left to right, and on a new tile their order is shuffled.")
        case "kept":
            return msg("Cards act from left to right, and on a new tile their order is kept.")
        case _:
            return msg("Cards act from left to right, and on a new tile their order is (see your rulebook).")
