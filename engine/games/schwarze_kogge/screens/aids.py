"""Aids: Kirr's bonus, the Fame that items cost, the Winter die and the Unknown Warrior's roll."""

from collections.abc import Iterator

from engine.core.answers import Act
from engine.games.schwarze_kogge.rules.aids import ROLLS_FROM, time_bonus
from engine.games.schwarze_kogge.rules.winter import with_stormshield
from engine.games.schwarze_kogge.screens import fame, winter
from engine.games.schwarze_kogge.state import FAME, Sailing, item_name
from engine.text import Message, listed, msg, plural, sentences, verbatim
from engine.view import Block, Choice, Choices, Space, Text, Track, View, ahead, number, opens

TITLE = msg("Aids")


def choice(play: Sailing) -> Choice:
    return opens(TITLE, _view, play, code="BC")


def _view(play: Sailing) -> View:
    """All on one screen, since a refresh costs more than a glance."""
    kirr = msg(
        "Kirr's bonus, once the round's hours are paid. Below {willpower} Willpower it is +0.",
        willpower=play.content.legend.kirr.willpower,
    )
    cold = msg("Winter die: all lose that Willpower, or gain it at a Flame.")
    blocks: list[Block] = [
        Text(kirr, "small"),
        _bonus_by_hour(play),
        Text(sentences((fame_costs(play), msg("For the other items, see your booklet."))), "small"),
        Text(with_stormshield(play, cold), "small"),
    ]
    if play.state.flames and play.state.phase in ROLLS_FROM:
        blocks.insert(0, _warriors_dice(play))
    if bookings := tuple(_bookings(play)):
        blocks.insert(0, Choices(bookings, packed=True))
    return View(TITLE, tuple(blocks))


def _bookings(play: Sailing) -> Iterator[Choice]:
    """For the totals that the device keeps."""
    if play.state.keeps(FAME):
        yield from fame.item_uses(play)
    if play.state.party.heroes and play.state.phase == "day":
        yield winter.choice(play, "AA")


def _bonus_by_hour(play: Sailing) -> Track:
    spaces = []
    for hour in range(1, len(play.content.base.costs) + 1):
        has_koraph = hour == play.content.legend.kirr.koraph
        spaces.append(Space(verbatim(hour), has_koraph, verbatim(f"+{time_bonus(play, hour)}")))
    return Track(tuple(spaces), msg("Hour"))


def _warriors_dice(play: Sailing) -> Choices:
    heading = msg("Unknown Warrior: roll two Heroes' dice")
    choices = []
    for dice in range(2, 2 * play.content.north.most_dice + 1):
        label = plural("{count} die", "{count} dice", dice)
        choices.append(ahead(number(dice, Act("warrior", (dice,)), label, heading)))
    return Choices(tuple(choices), packed=True)


def fame_costs(play: Sailing) -> Message:
    """What the items that the Heroes still have cost, and which are stolen."""
    costs, lines = [], []
    if play.state.keeps(FAME):
        lines.append(msg("The group has {fame} Fame.", fame=play.state.counters.of(FAME.name).value))
    for item, cost in play.content.legend.fame_costs.items():
        if item not in play.state.stolen:
            costs.append(msg("{item} −{cost}", item=item_name(play, item), cost=cost))
    if costs:
        lines.append(msg("Fame for each use: {costs}.", costs=listed(costs)))
    if play.state.stolen:
        lines.append(msg("Stolen: {items}.", items=stolen_items(play)))
    return sentences(lines)


def stolen_items(play: Sailing) -> Message:
    return listed(item_name(play, item) for item in play.state.stolen)
