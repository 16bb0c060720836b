"""The players' own dice, decks, bags and kits, from a box file."""

from collections.abc import Iterator, Mapping
from typing import Any

from engine.box.fields import Box, BoxError, toml
from engine.box.numbers import Known, Value
from engine.box.sheet import Sheet, comments
from engine.core.names import folded, quoted
from engine.core.words import Words
from engine.counters.box import fault_at
from engine.dice.notation import Named
from engine.games.roller.box_keys import Key, by_key
from engine.games.roller.content import Content
from engine.games.roller.dice_box import DICE_EXAMPLES, check_die_name, read_faces
from engine.games.roller.dice_content import named_dice, with_aliases
from engine.games.roller.entries import read_name
from engine.games.roller.kit_box import check_piles, check_pools, kit_document, read_kit
from engine.games.roller.pile_box import pile_document, read_pile
from engine.games.roller.recipes import PLAIN, Recipe, kit_plans, plan_in, recipe_in, recipes, stored
from engine.language import Language
from engine.text import Message, msg, plural, verbatim

MOST_ENTRIES = 100
SECTIONS = {"dice": "faces", "decks": "cards", "bags": "cards", "kits": "piles"}  # each with its main key
HEADINGS = Words({"dice": "Würfel", "decks": "Stapel", "bags": "Beutel", "kits": "Sets"})
DIE_KEYS = (Key("faces", msg("Faces"), "names"),)
INSTRUCTIONS = (
    msg("Your own dice, decks and bags. Remove the # from an example, and change it."),
    msg("Loading adds to what is installed. A name that is in use is replaced, and an empty list removes it."),
)
EXAMPLES = DICE_EXAMPLES | {
    msg("Cards are listed one by one, or with their copies. Up to 1,000 cards."): (
        '[decks."Treasure"]\ncards = { "Gold coin" = 10, "Ruby" = 2, "Cursed ring" = 1 }'
    ),
    msg("A bag has no top or bottom: whatever goes back is shuffled in."): (
        '[bags."Runes"]\ncards = ["Blue", "Blue", "Green", "Yellow"]'
    ),
    msg('A deck or bag may have rules. Drawn cards go to the "hand", to the "discards", or "back" in at once.'): (
        '[decks."Luck"]\ncards = { "+1" = 3, "0" = 4, "-1" = 3, "Miss" = 1 }\ndrawn = "discards"\n'
        'spare = ["Boon"]\nreshuffle_after = ["Miss"]\nleave = ["Boon"]\ndraw_again = ["Boon"]\n'
        'values = { "Miss" = "fail", "Boon" = 2 }'
    ),
    msg("A kit keeps the piles, pools and counters of one game on one screen."): (
        '[kits."Our game"]\npiles = ["Standard 52"]\npools = { "Attack" = "2d6+1" }\nplayers = ["Ann", "Ben"]\n'
        'counters = { "Gold" = 5, "Life" = { for = "each player", start = 20, least = 0 } }'
    ),
}


def _entry(section: str, typed: str, body: object, earlier: Mapping[str, Recipe]) -> tuple[str, Value]:
    """The key and the value of one die, deck, bag or kit."""
    name, wanted = read_name(typed, f"[{section}]"), SECTIONS[section]
    key = f"{section}.{name}"
    where = _heading(key)
    if not isinstance(body, dict) or not body:
        raise fault_at(
            key, msg("expected the heading {heading}, with {key} = [...] below it", heading=where, key=wanted)
        )
    if section == "kits":
        return key, stored(read_kit(body, where))
    if section != "dice":
        return key, stored(read_pile(body, where, bag=section == "bags", earlier=earlier))
    faces = by_key(body, DIE_KEYS, where)["faces"]
    check_die_name(name, where)
    return key, read_faces(faces, f"{where} {wanted}")


def _body(key: str, value: Value) -> dict[str, Any]:
    section = key.partition(".")[0]
    if section == "kits":
        return kit_document(plan_in(value))
    if section != "dice":
        return pile_document(recipe_in(section, value))
    assert isinstance(value, tuple)
    return {"faces": list(value)}


def _inline(value: object) -> str:
    if not isinstance(value, dict):
        return toml(value)
    return "{ " + ", ".join(f"{key} = {toml(each)}" for key, each in value.items()) + " }"


def _as_known(box: Box) -> dict[str, Known]:
    return {key: Known(value, "yours") for key, value in box.items() if value}


def _heading(key: str) -> str:
    section, _, name = key.partition(".")
    return f"[{section}.{toml(name)}]"


def _identity(key: str) -> tuple[str, str]:
    """Decks and bags share their names. A die is also typed in a terminal, where spelling is forgiven."""
    section, _, name = key.partition(".")
    if section == "dice":
        return section, folded(name)
    return "decks" if section == "bags" else section, name.casefold()


class RollerSheet(Sheet):
    def __init__(self, content: Content) -> None:
        super().__init__(content.numbers())
        self._content = content

    def read(self, document: Mapping[str, Any]) -> Box:
        box: Box = {}
        for heading, entries in document.items():
            section = HEADINGS.meant(heading)
            if not section or not isinstance(entries, dict):
                fault = msg(
                    'expected dice, decks, bags or kits; did you mean [{nearest}."Its name"]?',
                    nearest=HEADINGS.nearest(heading, document),
                )
                raise fault_at(quoted(heading), fault)
            for typed, body in entries.items():
                key, value = _entry(section, typed, body, recipes(_as_known(box)))
                if _identity(key) in map(_identity, box) or len(box) == MOST_ENTRIES:
                    fault = msg("expected each name once, and {most} at most", most=MOST_ENTRIES)
                    raise fault_at(f"[{heading}.{toml(typed)}]", fault)
                box[key] = value
        for name, plan in kit_plans(_as_known(box)).items():
            check_pools(plan, _heading(f"kits.{name}"), self._dice(box), all_dice_known=False)
        return box

    def document(self, box: Box) -> dict[str, dict[str, dict[str, Any]]]:
        """What `read` would make this box of: each section's entries by their names."""
        document: dict[str, dict[str, dict[str, Any]]] = {}
        for key, value in box.items():
            section, _, name = key.partition(".")
            document.setdefault(section, {})[name] = _body(key, value)
        return document

    def _dice(self, box: Box) -> dict[str, Named]:
        return with_aliases(self._content, named_dice(self._content, self.printed | _as_known(box)))

    def blanks(self, document: Mapping[str, Any]) -> list[str]:
        """Here "?" is a face or a card like any other."""
        return []

    def label(self, key: str) -> Message:
        return verbatim(_heading(key))

    def summary(self, key: str, value: Value) -> Message:
        section = key.partition(".")[0]
        if section == "kits":
            return plural("{count} part", "{count} parts", plan_in(value).size)
        if section == "dice":
            assert isinstance(value, tuple)
            return plural("{count} face", "{count} faces", len(value))
        recipe = recipe_in(section, value)
        if recipe.rules != PLAIN:
            return plural("{count} card, with rules", "{count} cards, with rules", len(recipe.cards))
        return plural("{count} card", "{count} cards", len(recipe.cards))

    def check(self, box: Box) -> None:
        if len(box) > MOST_ENTRIES:
            raise BoxError(
                msg(
                    "there are {found} dice, decks and bags; expected {most} at most", found=len(box), most=MOST_ENTRIES
                )
            )
        known = self.printed | _as_known(box)
        for name, plan in kit_plans(known).items():
            check_piles(plan, _heading(f"kits.{name}"), recipes(known))
            check_pools(plan, _heading(f"kits.{name}"), self._dice(box), all_dice_known=True)

    def merged(self, box: Box, news: Box) -> Box:
        built_in = {_identity(key): key for key in self.printed}
        latest = {}
        for key, value in (*box.items(), *news.items()):
            identity = _identity(key)
            latest[identity] = (built_in.get(identity, key), value)
        return {key: value for key, value in latest.values() if value}

    def template(self, box: Box, language: Language) -> Iterator[str]:
        yield from comments(language, *INSTRUCTIONS)
        for advice, example in EXAMPLES.items():
            yield ""
            yield from comments(language, advice, verbatim(example))
        for key, value in box.items():
            heading, body = _heading(key), _body(key, value)
            yield from ("", heading)
            tables = {name: body.pop(name) for name in list(body) if isinstance(body[name], dict)}
            for name, plain in body.items():
                yield f"{name} = {toml(plain)}"
            for name, table in tables.items():
                yield f"{heading[:-1]}.{name}]"
                for each, its_value in table.items():
                    yield f"{toml(each)} = {_inline(its_value)}"
