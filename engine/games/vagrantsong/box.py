"""What the players can read off their own Charred Bones, Camp rules, Vagrant cards and scenario booklets."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from engine.box.editors import Buttons, Editor, Row
from engine.box.fields import Box, BoxError, Count, Field, Item, also_in_german, item_named, toml
from engine.box.numbers import Value, filed
from engine.box.sheet import Sheet, comments
from engine.codes import number_code
from engine.core.names import quoted
from engine.games.vagrantsong.content import Content, Page
from engine.language import Language
from engine.text import Icon, Message, msg, verbatim
from engine.view import Choice, View, menu

NOTE, SKULL, BLANK = "note", "skull", "blank"
BONUSES = {"+1": 1, "+2": 2, "+3": 3, "+4": 4}
FACES = (*BONUSES, NOTE, SKULL, BLANK)  # all that a Bone might show
FACE_NAMES = {face: verbatim(face) for face in BONUSES} | {NOTE: msg("note"), SKULL: msg("skull"), BLANK: msg("blank")}
FACE_LABELS = FACE_NAMES | {NOTE: verbatim(Icon.NOTE), SKULL: verbatim(Icon.DEATHS_HEAD)}
FACE_CODES = dict(zip(FACES, map(number_code, (1, 2, 3, 4, 5, 6, 0)), strict=True))
SIDES = tuple(f"bone.{side}" for side in range(1, 7))
WARES = {
    "skill": msg("Skill"),
    "heal": msg("Heal or repair"),
    "rummage": msg("Rummage"),
    "junk": msg("Junk"),
    "redraw": msg("Redraw"),
    "seance": msg("Séance"),
}
BONES, CAMP, VAGRANTS, HAINTS = msg("Charred Bones"), msg("Camp"), msg("Vagrants"), msg("Haints")
ADVICE = {
    BONES: msg("The six faces of one Bone, in any order: +1, +2, +3, +4, note, skull or blank."),
    CAMP: msg("Prices in coins. A séance's is for each Vagrant."),
    VAGRANTS: msg("The most Humanity on each Vagrant's card."),
}
GERMAN = {
    "Charred Bone": "Verkohlter Knochen",
    "Prices": "Preise",
    "Humanity": "Menschlichkeit",
    **{f"face{side}": f"Seite{side}" for side in range(1, 7)},
    NOTE: "Note",
    SKULL: "Totenkopf",
    BLANK: "leer",
    "skill": "Fertigkeit",
    "heal": "Heilen",
    "rummage": "Stöbern",
    "junk": "Plunder",
    "redraw": "Neu-ziehen",
    "humanity": "Menschlichkeit",
    "breaks": "Durchbrüche",
    "rituals": "Rituale",
}
VAGRANTS_HUMANITY = Count(2, 29)


class Goal(NamedTuple):
    """A number in a scenario's set-up. 0 says that it has none."""

    label: Message
    kind: Count


THRESHOLD, BREAKS, RITUALS = "humanity", "breaks", "rituals"
GOALS = {
    THRESHOLD: Goal(msg("Haint breaks at"), Count(0, 59)),
    BREAKS: Goal(msg("Breaks to win"), Count(0, 9)),
    RITUALS: Goal(msg("Rituals to win"), Count(0, 9)),
}
HAINT_KEY = re.compile(r"haint\.(base|encore)\.([0-9]{1,3})\.([2-4])\.(humanity|breaks|rituals)")
HAINT_HEADING = re.compile(r"\s*(base|encore)\W*(?:[ps]\W*)?([0-9]{1,3})\W+([2-4])\s*(?:vagrants|vagabunden)\s*")


def humanity_key(vagrant: str) -> str:
    return f"humanity.{vagrant}"


def haint_key(page: Page, vagrants: int, goal: str) -> str:
    return f"haint.{page.booklet}.{page.number}.{vagrants}.{goal}"


class BoneFace:
    expected = msg("one of {faces}", faces=", ".join(FACES))
    editor = Editor((Buttons("face", FACE_LABELS),))

    def parse(self, typed: object) -> str:
        face = str(typed).strip().casefold()
        if face in ("0", "+0"):
            face = BLANK
        elif face.isdigit():
            face = f"+{face}"
        if face not in FACES:
            raise ValueError(typed)
        return face

    def shown(self, value: Value) -> Message:
        return FACE_NAMES[str(value)]

    def ask(self, title: Message, prompt: Message, answer: Callable[[Value], object]) -> View:
        choices = [Choice(FACE_NAMES[face], answer(face), code=FACE_CODES[face], ahead=True) for face in FACES]
        return menu(title, choices, prompt)

    def to_rows(self, value: Value) -> Sequence[Row]:
        return [{"face": str(value)}]

    def from_rows(self, rows: Sequence[Row]) -> str:
        return self.parse(rows[0]["face"])


def _face_field(number: int, side: str) -> Field:
    prompt = msg("Go through the six faces of one Bone. What is on face {number}?", number=number)
    return Field(side, f"face{number}", f"face{number}", msg("Face {number}", number=number), prompt, BoneFace())


def _price_field(ware: str) -> Field:
    if ware == "seance":
        prompt = msg("{ware}: how many coins per Vagrant?", ware=WARES[ware])
    else:
        prompt = msg("{ware}: how many coins?", ware=WARES[ware])
    return Field(f"price.{ware}", ware, ware, WARES[ware], prompt, Count(0, 9))


def _humanity_field(vagrant: str, name: Message) -> Field:
    prompt = msg("What is the most Humanity on {name}'s card?", name=name)
    return Field(humanity_key(vagrant), vagrant.lower(), vagrant.lower(), name, prompt, VAGRANTS_HUMANITY)


def _haint_item(booklet: str, number: str, vagrants: str) -> Item:
    page = Page("base" if booklet == "base" else "encore", int(number))
    fields = []
    for name, goal in GOALS.items():
        fields.append(Field(haint_key(page, int(vagrants), name), name, name, goal.label, goal.label, goal.kind))
    return item_named(msg("{page}, {vagrants} Vagrants", page=page.label, vagrants=vagrants), HAINTS, fields)


class SheetWithHaints(Sheet):
    """Any page may hold a scenario, so a Haint has no blank to fill in. It is listed once it is known."""

    def __init__(self, content: Content) -> None:
        faces = [_face_field(number, side) for number, side in enumerate(SIDES, 1)]
        humanity = [_humanity_field(id, vagrant.name()) for id, vagrant in content.vagrants.items()]
        items = (
            item_named(msg("Charred Bone"), BONES, faces),
            item_named(msg("Prices"), CAMP, map(_price_field, WARES)),
            item_named(msg("Humanity"), VAGRANTS, humanity),
        )
        numbers = filed({"bone": content.supply.bone, "price": content.supply.prices})
        super().__init__(numbers, items, advice=ADVICE, german=GERMAN)

    def _item(self, name: str, in_german: bool) -> Item:
        if heading := HAINT_HEADING.fullmatch(name.casefold()):
            return also_in_german(_haint_item(*heading.groups()), GERMAN)
        if name.strip().casefold().startswith(("base", "encore", "haint")):
            fault = msg('{name}: expected a heading such as ["Encore p. 23, 2 Vagrants"]', name=quoted(name))
            raise BoxError(fault)
        return super()._item(name, in_german)

    def usable_in_play(self, key: str) -> bool:
        return super().usable_in_play(key) or bool(HAINT_KEY.fullmatch(key))

    def blanks(self, document: Mapping[str, Any]) -> list[str]:
        return [key for key in super().blanks(document) if key in self.fields]

    def label(self, key: str) -> Message:
        if haint := HAINT_KEY.fullmatch(key):
            return msg("{card}, {field}", card=_haint_item(*haint.groups()[:3]).label, field=haint[4])
        return super().label(key)

    def template(self, box: Box, language: Language) -> Iterator[str]:
        yield from super().template(box, language)
        yield from ("", f"# --- {language.say(HAINTS)} ---")
        advice = msg("A scenario's numbers are asked for in play, and then listed here. 0 says that it has none.")
        yield from comments(language, advice)
        heading = ""
        for key in sorted(box):
            if haint := HAINT_KEY.fullmatch(key):
                item = _haint_item(*haint.groups()[:3])
                if item.heading != heading:
                    heading = item.heading
                    yield from ("", f"[{toml(heading)}]")
                yield f"{haint[4]} = {toml(box[key])}"
