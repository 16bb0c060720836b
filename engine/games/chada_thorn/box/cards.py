"""What the players can read off their own small cards."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from engine.box.editors import Editor, Row, Stepper, Symbol
from engine.box.fields import Count, Field, Item, Total
from engine.box.numbers import Value, filed
from engine.box.sheet import Sheet
from engine.games.chada_thorn.box.maps import SheetWithMaps
from engine.games.chada_thorn.box.walk_questions import HOW_TO_TYPE, WalkQuestions
from engine.games.chada_thorn.box.walks import COSTS, EXPECTED, MOST_STEPS, MOST_WALKS, Walk, parse_walks
from engine.games.chada_thorn.content import PENALTIES, Content, Face, Kind
from engine.text import Icon, Message, Phrase, joined, listed, msg, verbatim
from engine.view import View


class Number(NamedTuple):
    german: str
    label: Message
    prompt: Message


NUMBERS = {
    "strength": Number("Stärke", msg("Strength"), msg("Strength, at the top right? 0 if none.")),
    "walks": Number("Laufen", msg("Walks"), msg("How many Walks does it have?")),
    "copies": Number("Anzahl", msg("Copies"), msg("How many are in your box?")),
    "reward": Number("Belohnung", msg("Reward"), msg("Willpower shown under its strength?")),
}
IN_THE_BOX: tuple[Kind, ...] = ("hero", "curse", "mist", "friend", "equipment", "special")
GROUPS = {
    "hero": msg("Hero cards"),
    "curse": msg("Curse cards"),
    "mist": msg("Mist cards"),
    "equipment": msg("Equipment"),
    "friend": msg("Friends and special cards"),
    "special": msg("Friends and special cards"),
}
TOTALS = msg("Totals")
ADVICE = {
    GROUPS["hero"]: msg(
        "Strength stands at the top right. Walks: the steps of each option, then what it costs,\n"
        'as in "2, 4 curse 1, 5 mist 2" or "3 flip, 6 willpower 2".'
    ),
    GROUPS["curse"]: msg("Count the six cards by the penalties on their awakened side."),
    GROUPS["mist"]: msg("Strength is in the red symbol, or 0 if there is none. The reward stands under it."),
    TOTALS: msg("Change these only if your box really holds another number."),
}
COUNTED: dict[Kind, Message] = {
    "mist": msg("Mist cards"),
    "equipment": msg("Equipment cards"),
    "curse": msg("Curse cards"),
}


class Walks:
    """All the Walks of a Hero card, as one value."""

    expected = EXPECTED
    editor = Editor(
        (
            Stepper("steps", 1, MOST_STEPS, msg("Steps")),
            Symbol("curse", Icon.SKULL, msg("Curse"), COSTS["curse"], "+"),
            Symbol("mist", Icon.MIST, msg("Mist"), COSTS["mist"]),
            Symbol("willpower", Icon.HEART, msg("Willpower"), COSTS["willpower"], "−"),
            Symbol("flip", Icon.FLIP, msg("Flip")),
        ),
        most_rows=MOST_WALKS,
        row_name=Phrase("Walk option {number}"),
        add=msg("Add a Walk"),
        prompt=msg("The steps of each Walk, and the costs drawn beside it?"),
    )

    def parse(self, typed: object) -> str:
        text = ", ".join(map(str, typed)) if isinstance(typed, list) else str(typed)
        return ", ".join(map(str, parse_walks(text)))

    def shown(self, value: Value) -> Message:
        walks = []
        for walk in parse_walks(str(value)):
            words: list[Message | int] = [walk.steps]
            if walk.curse:
                words.append(msg("curse {amount}", amount=walk.curse))
            if walk.mist:
                words.append(msg("mist {amount}", amount=walk.mist))
            if walk.willpower:
                words.append(msg("willpower {amount}", amount=walk.willpower))
            if walk.flip:
                words.append(msg("flip"))
            walks.append(joined(" ", words))
        return listed(walks)

    def ask(self, title: Message, prompt: Message, answer: Callable[[Value], object]) -> View:
        return WalkQuestions(title, answer).how_many(prompt)

    def to_rows(self, value: Value) -> Sequence[Row]:
        return [walk._asdict() for walk in parse_walks(str(value))]

    def from_rows(self, rows: Sequence[Row]) -> str:
        walks = []
        for row in rows:
            walks.append(Walk(**{name: int(amount) for name, amount in row.items()}))
        return self.parse(walks)


def _kind(face: Face, number: str) -> Count | Walks:
    match number:
        case "strength":
            return Count(0, 20)
        case "reward":
            return Count(0, 8)
        case "copies":
            return Count(0, 6 if face.kind == "curse" else 12)
    return Walks()


def _field(id: str, face: Face, name: str) -> Field:
    field = Field(f"{id}.{name}", name, *NUMBERS[name], _kind(face, name))
    if name == "strength":
        return field._replace(icon=Icon.SWORD)
    if name == "reward":
        return field._replace(needs=f"{id}.strength", icon=Icon.HEART)
    if name == "walks":
        return field._replace(how=HOW_TO_TYPE)
    return field


def _in_a_list(face: Face) -> Message:
    """By what the card itself shows."""
    if face.penalties:
        return joined(" ", [PENALTIES[penalty] for penalty in face.penalties])
    if face.name.id in face.german:
        return face.short_name
    return verbatim(face.german)


def _items(content: Content) -> Iterator[Item]:
    for id, face in sorted(content.faces.items(), key=lambda entry: IN_THE_BOX.index(entry[1].kind)):
        if fields := tuple(_field(id, face, name) for name in NUMBERS if face.prints(name)):
            heading = face.full_name.id
            names = (heading, face.name.id, face.german, id, *face.aliases)
            printed = heading if face.kind == "curse" else face.german
            yield Item(face.full_name, printed, names, GROUPS[face.kind], fields, _in_a_list(face))
    how_much_mist = msg("How many Mist cards does your box hold in all?")
    how_much_equipment = msg("How many Equipment cards does your box hold in all?")
    totals = (
        Field("supply.mist", "mist", "Nebel", msg("Mist"), how_much_mist, Count(9, 60)),
        Field("supply.equipment", "equipment", "Ausrüstung", msg("Equipment"), how_much_equipment, Count(0, 20)),
    )
    yield Item(TOTALS, "Gesamt", ("Totals", "Gesamt"), TOTALS, totals)


def box_sheet(content: Content) -> Sheet:
    totals = []
    for kind, label in COUNTED.items():
        totals.append(Total(f"supply.{kind}", label, tuple(f"{face}.copies" for face in content.with_copies(kind))))
    numbers = filed({**content.faces, "supply": content.supply})
    return SheetWithMaps(content, numbers, list(_items(content)), totals, ADVICE)
