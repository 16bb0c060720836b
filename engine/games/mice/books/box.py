"""What the books put into the players' box. Play goes on without any of it."""

from collections.abc import Iterator, Mapping

from engine.box.fields import Count, Field, Item, Kind, OneOf, item_named
from engine.core.options import Option
from engine.games.mice.books.state import MOST_LIFE
from engine.games.mice.content import Figure
from engine.text import Message, msg

PARTY, OTHER_MINIONS = msg("Mice and allies"), msg("Other minions")
ADVICE = {
    PARTY: msg("None of these is needed to start. What you say in play is kept here. Dice include equipment."),
    OTHER_MINIONS: msg("None of these is needed to start. What you say in play is kept here."),
}


def _optional(key: str, label: Message, prompt: Message, kind: Kind) -> Field:
    name = key.rpartition(".")[2].removeprefix("usual-")
    return Field(key, name, name, label, prompt, kind, optional=True)


CAPTURED_CHEESE = _optional(
    "cheese-of-a-captured-mouse",
    msg("Cheese of a captured mouse"),
    msg("What happens to a captured mouse's cheese?"),
    OneOf({"lost": Option(msg("Lost"), msg("lost")), "kept": Option(msg("Kept"), msg("kept"))}),
)


def life_field(card: str) -> Field:
    return _optional(f"{card}.life", msg("Life"), msg("Which life value is on its card?"), Count(1, MOST_LIFE))


def _dice_fields(card: str, reach: Kind, dice: Kind) -> Iterator[Field]:
    yield _optional(f"{card}.usual-attack", msg("Attack"), msg("How does it attack?"), reach)
    yield _optional(f"{card}.usual-battle", msg("Battle"), msg("With how many dice does it attack?"), dice)
    yield _optional(f"{card}.usual-defence", msg("Defence"), msg("With how many dice does it defend?"), dice)


def items(figures: Mapping[str, Figure], reach: Kind, dice: Kind) -> Iterator[Item]:
    """The figures that no public source describes. A stand-in is nobody in particular, so it has no place here."""
    for card, figure in figures.items():
        if figure.public or figure.values_of or figure.met_on == "any" or figure.side == "thing":
            continue
        fields = [life_field(card)]
        if "battle" not in dict(figure.numbers()):
            fields += _dice_fields(card, reach, dice)
        item = item_named(figure.name(), OTHER_MINIONS if figure.side == "minion" else PARTY, fields)
        yield item._replace(spoiler=figure.spoiler)
