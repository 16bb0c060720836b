"""The menus of Orfen's items and of the merchant, and the question that a face-down token brings."""

from collections.abc import Iterator

from engine.codes import number_code
from engine.core.answers import act
from engine.core.game import Choose
from engine.games.die_jagd.rules import items, walk
from engine.games.die_jagd.screens import codes
from engine.games.die_jagd.state import Hunting
from engine.text import NOTHING, Message, listed, msg, plural
from engine.view import Choice, Choices, Text, View, ahead, menu, opens

ITEMS, MERCHANT, PUT_DOWN = msg("Items"), msg("Merchant"), msg("Put down")
MOST_AT_ONCE = 6  # strength points: the numbers that leave the wares their codes


def entry(play: Hunting) -> Iterator[Choice]:
    """For the main screen."""
    hunt = play.state
    if hunt.space in play.content.board.merchants and hunt.journey.gold.value >= play.content.base.price:
        yield ahead(opens(MERCHANT, _merchant, play, code=codes.ITEMS))
    elif any(_uses(play)):
        yield opens(ITEMS, _items, play, code=codes.ITEMS)


def carried(play: Hunting) -> Message:
    nouns = [play.content.item(item).noun() for item in items.carried(play)]
    return msg("He carries: {items}", items=listed(nouns)) if nouns else NOTHING


def _merchant(play: Hunting) -> View:
    hunt, base, choices = play.state, play.content.base, []
    gold = hunt.journey.gold.value
    most = min(gold // base.price, base.most_strength - hunt.orfen.strength, MOST_AT_ONCE)
    for points in range(1, most + 1):
        label = msg("{SWORD}+{points}", points=points)
        choices.append(ahead(act(label, "train", points, code=number_code(points))))
    for item in items.wares(play):
        if items.has_room(play, item):
            label = msg("Buy {item}", item=play.content.item(item).noun())
            choices.append(act(label, "buy", item, code=codes.OF_ITEMS[item]))
    if any(_uses(play)):
        choices.append(opens(msg("His items"), _items, play, code="CCC"))
    prices = Text(msg("An item or a strength point costs {price} gold.", price=base.price), aside=True)
    status = msg("{SWORD}{strength} · {gold} gold", strength=hunt.orfen.strength, gold=gold)
    return View(MERCHANT, (prices, Choices(tuple(choices), packed=True)), status=status)


def _items(play: Hunting) -> View:
    return menu(ITEMS, _uses(play), carried(play))


def _uses(play: Hunting) -> Iterator[Choice]:
    """The first key is to take, to use or to put down."""
    content, own = play.content, list(dict.fromkeys(items.carried(play)))
    thirsty = play.state.orfen.willpower < content.base.most_willpower
    for item in dict.fromkeys(items.lying_here(play)):
        label = msg("Take the {item}", item=content.item(item).noun())
        if items.has_room(play, item):
            yield act(label, "take", item, key="A")
        else:
            yield opens(label, _swap, play, item, prefix="A")
    if walk.at_a_full_well(play) and thirsty:
        yield act(msg("Drink at the well"), "drink", key="A")
    for item in own:
        kind = content.item(item)
        if kind.steps:
            label = plural("{item}: {count} free step", "{item}: {count} free steps", kind.steps, item=kind.name())
            yield act(label, "hasten", item, key="B")
        if kind.herb and thirsty:
            yield act(msg("{item}: {HEART}+{points}", item=kind.name(), points=kind.herb), "eat", item, key="B")
    if own:
        drops = [act(content.item(item).name(), "put_down", item, code=codes.OF_ITEMS[item]) for item in own]
        yield opens(PUT_DOWN, menu, PUT_DOWN, drops, prefix="C")


def _swap(play: Hunting, new: str) -> View:
    wanted, choices = play.content.item(new), []
    for old in dict.fromkeys(items.carried(play)):
        kind = play.content.item(old)
        if kind.size == wanted.size:
            choices.append(act(kind.name(), "swap", old, new, code=codes.OF_ITEMS[old]))
    return menu(ITEMS, choices, msg("What does he put down for the {item}?", item=wanted.noun()))


def which_face(play: Hunting) -> Choose:
    token, choices = play.content.item(items.face_down(play)), []
    for face in token.faces:
        choices.append(ahead(act(play.content.item(face).name(), "face", face, code=codes.OF_ITEMS[face])))
    return Choose(msg("Turn the {item} over. What does it show?", item=token.noun()), tuple(choices))
