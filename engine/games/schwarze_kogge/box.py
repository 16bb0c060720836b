"""Our box. The book lacks the white die's faces, how two such dice name a space, and the North's fighters."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence

from engine.andor.box import FIELDS, GERMAN
from engine.box.editors import Editor, Row
from engine.box.fields import Count, Field, Item, Kind, OneOf, item_named
from engine.box.numbers import Value, filed
from engine.box.sheet import Sheet
from engine.core.options import Option
from engine.games.schwarze_kogge.content import Content
from engine.text import Message, Phrase, joined, listed, msg, verbatim
from engine.view import Choices, Opens, Text, View, ahead, number

FACES, POSITION = "white.faces", "white.position"
SIDES, FACE = 6, Count(0, 12)
READINGS = {
    "first die tens": Option(msg("First die tens"), msg("first die tens")),
    "higher die tens": Option(msg("Higher die tens"), msg("higher die tens")),
    "lower die tens": Option(msg("Lower die tens"), msg("lower die tens")),
    "just show the dice": Option(msg("Just show the dice"), msg("just show the dice")),
}
COLOURS = {
    "red": Option(msg("Red"), msg("red")),
    "white": Option(msg("White"), msg("white")),
    "black": Option(msg("Black"), msg("black")),
}
DICE = "dice-0", "dice-7", "dice-14"
VALUES: dict[str, tuple[str, Message, Message, Kind]] = {  # as in FIELDS, and in the order in which they are asked
    "strength": FIELDS["strength"],
    "willpower": FIELDS["willpower"],
    "colour": ("Farbe", msg("Dice"), msg("Which dice does it roll?"), OneOf(COLOURS)),
    **{name: FIELDS[name] for name in DICE},
    "reward": ("Belohnung", msg("Reward"), msg("How much gold or Willpower does beating it bring?"), Count(0, 12)),
    "fame": ("Ruhm", msg("Fame"), msg("How much Fame does beating it bring?"), Count(0, 12)),
}
OWN_GERMAN = {
    "Sea Troll": "Meerestroll",
    "Other Hero": "Anderer Held",
    "red": "rot",
    "white": "weiß",
    "black": "schwarz",
    "first die tens": "erster Würfel Zehner",
    "higher die tens": "höherer Würfel Zehner",
    "lower die tens": "niedrigerer Würfel Zehner",
    "just show the dice": "nur die Würfel zeigen",
}
CREATURES = msg("Creatures")
ONLY_FOR_FIGHTS = msg("These and the Heroes' dice are needed only for the fights that you play on the device.")


class Faces:
    """All the faces of a die, as one value."""

    expected = msg(
        "{sides} numbers from {least} to {most}, as in [1, 2, 2, 3, 3, 4]",
        sides=SIDES,
        least=FACE.least,
        most=FACE.most,
    )
    editor = Editor(
        FACE.editor.controls, SIDES, SIDES, Phrase("Face {number}"), prompt=msg("Its six faces, in any order?")
    )

    def parse(self, typed: object) -> str:
        faces = typed if isinstance(typed, list) else re.split(r"[,\s]+", str(typed).strip("[] "))
        if len(faces) != SIDES:
            raise ValueError(typed)
        return ", ".join(map(str, sorted(map(FACE.parse, faces))))

    def shown(self, value: Value) -> Message:
        return verbatim(str(value))

    def ask(self, title: Message, prompt: Message, answer: Callable[[Value], object]) -> View:
        def next_face(faces: list[int]) -> View:
            choices = []
            for face in range(max(faces, default=FACE.least), FACE.most + 1):
                if len(faces) + 1 < SIDES:
                    choice = number(face, Opens(next_face, ([*faces, face],)))
                else:
                    choice = number(face, answer(self.parse([*faces, face])))
                choices.append(ahead(choice))
            so_far = msg("So far: {faces}", faces=listed(faces)) if faces else msg("Start with the lowest.")
            status = msg("Face {face}/{sides}", face=len(faces) + 1, sides=SIDES)
            return View(
                title, (Text(prompt), Text(so_far), Choices(tuple(choices), packed=True)), status=status, entry=True
            )

        return next_face([])

    def to_rows(self, value: Value) -> Sequence[Row]:
        return [{"number": int(face)} for face in str(value).split(",")]

    def from_rows(self, rows: Sequence[Row]) -> str:
        return self.parse([row["number"] for row in rows])


def sheet(content: Content) -> Sheet:
    which_faces = msg("Enter its six faces, from lowest to highest.")
    which_reading = msg("By your booklet, how do two of them name a space?")
    fields = (
        Field(FACES, "faces", "Seiten", msg("Faces"), which_faces, Faces()),
        Field(POSITION, "position", "Position", msg("Position"), which_reading, OneOf(READINGS)),
    )
    item = Item(msg("White die"), "White die", ("White die", "white", "Weißer Würfel"), msg("Dice"), fields)
    advice = [msg("{name}: {value}.", name=field.name, value=field.kind.expected) for field in fields]
    numbers = filed({"white": content.white, **content.hero_kinds, **content.foes})
    items = [item, *_creatures(content), *_heroes(content)]
    return Sheet(
        numbers,
        items,
        advice={item.group: joined("\n", advice), CREATURES: ONLY_FOR_FIGHTS},
        german=GERMAN | OWN_GERMAN,
    )


def _fields(id: str, names: Iterable[str]) -> list[Field]:
    return [Field(f"{id}.{name}", name, *VALUES[name], optional=True) for name in names]


def _creatures(content: Content) -> Iterator[Item]:
    for id, creature in content.foes.items():
        names = [*creature.public, "fame"] if creature.public else list(VALUES)
        yield item_named(creature.name(), CREATURES, _fields(id, names))


def _heroes(content: Content) -> Iterator[Item]:
    for id, hero in content.hero_kinds.items():
        yield item_named(hero.name(), msg("Heroes"), _fields(id, DICE))
