"""A view of messages, put into one language. This is the one place where a screen's text becomes strings."""

from functools import lru_cache
from itertools import count

from engine.language import Language
from engine.view import (
    QR,
    Block,
    CardFace,
    Choice,
    Choices,
    Counters,
    Dice,
    DieFace,
    Figure,
    Front,
    Fronts,
    Histogram,
    Map,
    Road,
    Row,
    Rows,
    Seat,
    Space,
    Spot,
    Text,
    Tile,
    Track,
    View,
    choices_of,
)


def worded(view: View, language: Language) -> View[str]:
    """Each choice's answer becomes its index, so the result is plain data."""
    wording, say = _Wording(language), language.say
    title, detail, status, in_words = map(say, (view.title, view.detail, view.status, view.status_in_words))
    blocks: list[Block[str]] = []
    for block in view.blocks:
        if isinstance(block, Text) and block.printed and _is_said(block.printed, title, blocks):
            continue
        blocks.append(wording.block(block))
    return View(title, tuple(blocks), detail, status, view.practice, view.pause, view.entry, in_words)


def _is_said(name: str, title: str, above: list[Block[str]]) -> bool:
    return name in title or any(isinstance(block, Text) and name in block.text for block in above)


@lru_cache(maxsize=64)  # The cards are mostly those of the screen before.
def _worded_card(card: CardFace, language: Language) -> CardFace[str]:
    say = language.say
    details = tuple(map(say, card.details))
    return CardFace(say(card.name), say(card.corner), say(card.brief), details, say(card.in_words), card.dark)


class _Wording:
    def __init__(self, language: Language) -> None:
        self._language, self._say = language, language.say
        self._indexes = count()

    def block(self, block: Block) -> Block[str]:
        say = self._say
        match block:
            case Text():
                return Text(say(block.text), block.style, block.aside)
            case Choices():
                return Choices(self._choices(block.choices), block.packed, say(block.summary))
            case Rows():
                return Rows(tuple(map(self._seat, block.seats)), block.optional)
            case Fronts():
                return Fronts(tuple(map(self._front, block.fronts)))
            case Dice():
                return Dice(tuple(map(self._die, block.faces)), say(block.total))
            case Track():
                return Track(tuple(map(self._space, block.spaces)), say(block.name), block.optional)
            case Counters():
                values = tuple([(say(name), say(value)) for name, value in block.values])
                return Counters(values, tuple(map(self._tile, block.tiles)))
            case Map():
                return self._map(block)
            case QR():
                return QR(block.content, tuple([Text(say(each.text), each.style) for each in block.words]))
            case Histogram():
                return block

    def _choices(self, choices: tuple[Choice, ...]) -> tuple[Choice[str], ...]:
        return tuple(map(self._choice, choices))

    def _choice(self, choice: Choice) -> Choice[str]:
        say = self._say
        return Choice(
            say(choice.label),
            next(self._indexes),
            choice.prefix,
            say(choice.group),
            choice.weight,
            "",
            choice.code,
            choice.ahead,
            say(choice.drawn),
            say(choice.brief),
            choice.repeats,
        )

    def _card(self, card: CardFace) -> CardFace[str]:
        return _worded_card(card, self._language)

    def _seat(self, seat: Seat) -> Seat[str]:
        rows = tuple([Row(self._say(row.name), tuple(map(self._card, row.cards))) for row in seat.rows])
        return Seat(self._say(seat.heading), self._say(seat.status), rows, seat.active)

    def _front(self, front: Front) -> Front[str]:
        return Front(self._card(front.card), self._say(front.hint), self._choices(front.choices))

    def _die(self, face: DieFace) -> DieFace[str]:
        return DieFace(self._say(face.label), face.pips, face.counts, self._say(face.caption))

    def _tile(self, tile: Tile) -> Tile[str]:
        return Tile(self._say(tile.detail), tile.marked, self._choice(tile.choice) if tile.choice else None)

    def _space(self, space: Space) -> Space[str]:
        return Space(self._say(space.label), space.marked, self._say(space.tokens))

    def _map(self, block: Map) -> Map[str]:
        by_code = {choice.code: self._choice(choice) for choice in choices_of(block)}  # numbered in the view's order
        spots = []
        for spot in block.spots:
            sign, figures = self._say(spot.sign), self._figures(spot.figures)
            choices = tuple([by_code[choice.code] for choice in spot.choices])
            spots.append(Spot(spot.name, spot.number, sign, figures, spot.style, spot.offered, choices))
        roads, behind, ahead = map(self._road, block.roads), self._figures(block.behind), self._figures(block.ahead)
        return Map(tuple(spots), tuple(roads), block.optional, block.focus, behind, ahead)

    def _figures(self, figures: tuple[Figure, ...]) -> tuple[Figure[str], ...]:
        return tuple([Figure(self._say(each.name), self._say(each.mark), each.dark) for each in figures])

    def _road(self, road: Road) -> Road[str]:
        return Road(road.ends, self._say(road.sign), road.dotted)
