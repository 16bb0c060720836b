"""What the players can read off their own base game."""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache

from engine.box.editors import Buttons, Editor, Row, Symbol
from engine.box.fields import Count, Field, Item, Kind, OneOf, item_named
from engine.box.numbers import Numbers, Value
from engine.box.sheet import Sheet
from engine.codes import number_code
from engine.core.options import Option
from engine.dice.notation import GERMAN_SYMBOLS, parse_face
from engine.dice.pools import Die, Face
from engine.dice.rolls import face_label
from engine.games.mice.books import box as books
from engine.games.mice.content import Content
from engine.games.mice.scenario import MOST_DICE
from engine.text import Icon, Message, joined, msg, verbatim
from engine.view import Choice, View, ahead, menu, opens

MOST_CHEESE = 12
SIDES = range(1, 7)
SYMBOLS = {
    "cheese": Option(msg("Cheese"), msg("cheese")),
    "bow": Option(msg("Bow"), msg("bow")),
    "sword": Option(msg("Sword"), msg("sword")),
    "shield": Option(msg("Shield"), msg("shield")),
    "star": Option(msg("Star"), msg("star")),
}
SYMBOL_CODES = {"cheese": "BA", "bow": "BB", "sword": "BC", "shield": "CA", "star": "CB"}
SYMBOL_ICONS = {"cheese": Icon.CHEESE, "bow": Icon.BOW, "sword": Icon.BLADE, "shield": Icon.SHIELD, "star": Icon.STAR}
REACHES = {"melee": Option(msg("Melee"), msg("melee")), "ranged": Option(msg("Ranged"), msg("ranged"))}
ORDERS = {"shuffled": Option(msg("Shuffled"), msg("shuffled")), "kept": Option(msg("Kept"), msg("kept"))}
PLACES = {"last": Option(msg("Last"), msg("last")), "first": Option(msg("First"), msg("first"))}

RULES, DICE, MINIONS = msg("Rules"), msg("Dice"), msg("Minions")
ADVICE = {
    RULES: msg("A chapter leaves these to the base game's rulebook."),
    DICE: msg('A face is its number, then its symbols, as in "3 sword shield star".'),
    MINIONS: msg("The dice on their initiative cards. Those of other figures are asked for at their first roll."),
}
GERMAN = {
    "Base game": "Basisspiel",
    "Action die": "Aktionswürfel",
    **{f"face-{side}": f"Seite-{side}" for side in range(1, 7)},
    **GERMAN_SYMBOLS,
    "attack": "Angriff",
    "melee": "Nahkampf",
    "ranged": "Fernkampf",
    "battle": "Kampf",
    "defence": "Verteidigung",
    "life": "Leben",
    "wheel-size": "Größe-des-Käserads",
    "first-page": "erste-Seite",
    "pages-for-a-capture": "Seiten-je-Gefangennahme",
    "cheese-after-a-surge": "Käse-nach-einem-Ansturm",
    "places-that-rats-climb": "Plätze-die-Ratten-aufrücken",
    "order-on-a-new-tile": "Initiative-im-neuen-Raum",
    "place-of-surge-minions": "Platz-der-Ansturm-Schergen",
    "cheese-of-a-captured-mouse": "Käse-einer-gefangenen-Maus",
    "shuffled": "gemischt",
    "kept": "bleibt",
    "lost": "verloren",
    "first": "vorne",
    "last": "hinten",
}


class ActionFace:
    """A face of the action die, as a kind of value."""

    numbers = range(1, 7)
    expected = msg("a number from 1 to 6, then any of {symbols}, once each", symbols=", ".join(SYMBOLS))

    def parse(self, typed: object) -> str:
        face = parse_face(str(typed).casefold().replace(",", " "))
        symbols = tuple(symbol for symbol in SYMBOLS if symbol in face.symbols)
        if face.value not in self.numbers or len(symbols) != len(face.symbols):
            raise ValueError(typed)
        return str(Face(face.number, symbols))

    def shown(self, value: Value) -> Message:
        face = parse_face(str(value))
        symbols = [SYMBOLS[symbol].value for symbol in face.symbols]
        return joined(" ", [face.value, *symbols])

    def ask(self, title: Message, prompt: Message, answer: Callable[[Value], object]) -> View:
        def ask_for_symbols(face: Face) -> View:
            choices = [Choice(msg("Nothing else"), answer(self.parse(face)), code="A")]
            for symbol, option in SYMBOLS.items():
                if symbol not in face.symbols:
                    with_it = Face(face.number, (*face.symbols, symbol))
                    choices.append(opens(option.label, ask_for_symbols, with_it, code=SYMBOL_CODES[symbol]))
            choices = [ahead(choice) for choice in choices]
            return menu(title, choices, msg("{face}: what else is on it?", face=face_label(face)))

        numbers = [opens(verbatim(each), ask_for_symbols, Face(each), code=number_code(each)) for each in self.numbers]
        return menu(title, [ahead(choice) for choice in numbers], prompt)

    @property
    def editor(self) -> Editor:
        numbers = Buttons("number", {str(each): verbatim(each) for each in self.numbers})
        symbols = [Symbol(symbol, SYMBOL_ICONS[symbol], option.label) for symbol, option in SYMBOLS.items()]
        return Editor((numbers, *symbols), prompt=msg("Which number and symbols are on it?"))

    def to_rows(self, value: Value) -> Sequence[Row]:
        face = parse_face(str(value))
        return [{"number": str(face.value), **{symbol: face.symbols.count(symbol) for symbol in SYMBOLS}}]

    def from_rows(self, rows: Sequence[Row]) -> str:
        (row,) = rows
        return self.parse(Face(int(row["number"]), tuple(symbol for symbol in SYMBOLS if row[symbol])))


def _field(key: str, label: Message, prompt: Message, kind: Kind) -> Field:
    name = key.rpartition(".")[2]
    return Field(key, name, name, label, prompt, kind)


def _rule_fields() -> Iterator[Field]:
    prompt = msg("On which page does the hourglass start?")
    yield _field("first-page", msg("First page"), prompt, Count(0, 5))
    prompt = msg("Which cheese on the wheel starts a surge?")
    yield _field("wheel-size", msg("Wheel size"), prompt, Count(2, MOST_CHEESE))
    prompt = msg("How much cheese stays on the wheel after a surge?")
    yield _field("cheese-after-a-surge", msg("Cheese after a surge"), prompt, Count(0, 5))
    prompt = msg("How many pages does a captured mouse cost?")
    yield _field("pages-for-a-capture", msg("Pages for a capture"), prompt, Count(0, 3))
    prompt = msg("How far does a rat card move up after its turn?")
    yield _field("places-that-rats-climb", msg("Places that rats climb"), prompt, Count(0, 2))
    prompt = msg("What happens to the initiative order on a new tile?")
    yield _field("order-on-a-new-tile", msg("Order on a new tile"), prompt, OneOf(ORDERS))
    prompt = msg("Where do surge minions join the initiative track?")
    yield _field("place-of-surge-minions", msg("Place of surge minions"), prompt, OneOf(PLACES))
    yield books.CAPTURED_CHEESE


def _face_fields() -> Iterator[Field]:
    for side in SIDES:
        yield _field(f"die.face-{side}", msg("Face {side}", side=side), msg("Which number is on it?"), ActionFace())


def _minion_fields(card: str) -> Iterator[Field]:
    dice = Count(1, MOST_DICE)
    yield _field(f"{card}.attack", msg("Attack"), msg("How does it attack?"), OneOf(REACHES))
    yield _field(f"{card}.battle", msg("Battle"), msg("Which battle value is on its initiative card?"), dice)
    yield _field(f"{card}.defence", msg("Defence"), msg("Which defence value is on its initiative card?"), dice)


def _items(content: Content) -> Iterator[Item]:
    yield item_named(msg("Base game"), RULES, _rule_fields())
    yield item_named(msg("Action die"), DICE, _face_fields())
    for card, figure in content.figures.items():
        if figure.public:
            yield item_named(figure.name(), MINIONS, [*_minion_fields(card), books.life_field(card)])
    yield from books.items(content.figures, OneOf(REACHES), Count(1, MOST_DICE))


def _german_names(content: Content) -> dict[str, str]:
    return {figure.name.id: figure.german[0] for figure in content.figures.values() if figure.german}


def sheet(content: Content) -> Sheet:
    return Sheet(
        content.numbers(), list(_items(content)), advice=ADVICE | books.ADVICE, german=GERMAN | _german_names(content)
    )


def action_die(numbers: Numbers) -> Die:
    return _die(*(numbers.value(f"die.face-{side}") for side in SIDES))


@lru_cache(maxsize=4)
def _die(*faces: str) -> Die:
    return Die("action", tuple(map(parse_face, faces)))
