"""What a box is made of: cards, the values that each carries, and the kinds of value."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import NamedTuple, Protocol

from engine.box.editors import Buttons, Editor, Row, Stepper
from engine.box.numbers import Value
from engine.core.names import folded
from engine.core.options import Option
from engine.language import ENGLISH, MessageError
from engine.text import NOTHING, Message, either, msg, verbatim
from engine.view import Choice, Choices, Text, View, ahead, menu, number_menu

Box = dict[str, Value]
UNKNOWN = "?"
OWN_CODES = 13  # so many numbers, from 0, have a code each
OPTION_CODES = ("A", "B", "CA", "CB", "CCA")  # CCB and CCC lead round the question


class BoxError(MessageError):
    """The message names the key, what was expected and, for a wrong name, the nearest right one."""


class Kind(Protocol):
    """One sort of value."""

    @property
    def expected(self) -> Message: ...

    def parse(self, typed: object) -> Value:
        """Raises ValueError, or a BoxError where it can name the cause."""

    def shown(self, value: Value) -> Message: ...

    def ask(self, title: Message, prompt: Message, answer: Callable[[Value], object]) -> View:
        """A value may take several screens. A choice is `ahead` if the players can know its code unseen."""

    @property
    def editor(self) -> Editor:
        """What a phone shows in place of `ask`."""

    def to_rows(self, value: Value) -> Sequence[Row]: ...

    def from_rows(self, rows: Sequence[Row]) -> Value:
        """Rows that the editor accepts."""


class Count(NamedTuple):
    least: int
    most: int

    @property
    def expected(self) -> Message:
        return msg("a whole number from {least} to {most}", least=self.least, most=self.most)

    def parse(self, typed: object) -> int:
        whole = re.fullmatch(r"\+?([0-9]{1,9})(\.0)?", str(typed).strip())
        if not whole or not self.least <= int(whole[1]) <= self.most:
            raise ValueError(typed)
        return int(whole[1])

    def shown(self, value: Value) -> Message:
        return verbatim(str(value))

    def ask(self, title: Message, prompt: Message, answer: Callable[[Value], object]) -> View:
        values = range(self.least, self.most + 1)
        view = number_menu(title, prompt, values, answer)
        choices = tuple(view.choices)
        if len(choices) < len(values) or self.least >= OWN_CODES:
            return view
        # The higher ones are on a later page, so whatever else is offered can stand between.
        low = tuple(ahead(choice) for choice in choices[: OWN_CODES - self.least])
        return View(title, (Text(prompt), Choices(low, packed=True), Choices(choices[len(low) :], packed=True)))

    @property
    def editor(self) -> Editor:
        return Editor((Stepper("number", self.least, self.most),))

    def to_rows(self, value: Value) -> Sequence[Row]:
        return [{"number": self.parse(value)}]

    def from_rows(self, rows: Sequence[Row]) -> int:
        return self.parse(rows[0]["number"])


class OneOf(NamedTuple):
    options: Mapping[str, Option]  # by the word that a file has for each

    @property
    def expected(self) -> Message:
        return either([toml(word) for word in self.options])

    def parse(self, typed: object) -> str:
        for word in self.options:
            if folded(word) == folded(str(typed)):
                return word
        raise ValueError(typed)

    def shown(self, value: Value) -> Message:
        return self.options[str(value)].value

    def ask(self, title: Message, prompt: Message, answer: Callable[[Value], object]) -> View:
        choices = []
        for place, (word, option) in enumerate(self.options.items()):
            choices.append(Choice(option.label, answer(word), code=OPTION_CODES[place], ahead=True))
        return menu(title, choices, prompt)

    @property
    def editor(self) -> Editor:
        return Editor((Buttons("word", {word: option.label for word, option in self.options.items()}),))

    def to_rows(self, value: Value) -> Sequence[Row]:
        return [{"word": str(value)}]

    def from_rows(self, rows: Sequence[Row]) -> str:
        return self.parse(rows[0]["word"])


class Field(NamedTuple):
    key: str
    name: str  # in a file
    german: str  # likewise
    label: Message  # on a screen
    prompt: Message  # points at the printed card
    kind: Kind
    needs: str = ""  # the key of another value: where that is 0, so is this
    how: Message = NOTHING  # what to type, where the value takes several codes
    icon: str = ""  # printed beside the value, in the corner of the card
    optional: bool = False  # play goes on without it, so it is never missing

    @property
    def question(self) -> Message:
        """For a page, which takes the whole value at once."""
        return self.kind.editor.prompt or self.prompt


class Item(NamedTuple):
    """A card, or whatever else carries numbers."""

    label: Message
    german: str  # as it is printed
    names: tuple[str, ...]  # all that a file may call it
    group: Message
    fields: tuple[Field, ...]
    short: Message = NOTHING  # tells it from the others of its group, in a list
    spoiler: bool = False  # no list names it, and a file only once the box has one of its values

    @property
    def heading(self) -> str:
        """What our own files call it, in any language."""
        return ENGLISH.say(self.label)


def item_named(label: Message, group: Message, fields: Iterable[Field]) -> Item:
    """One that goes by a single name."""
    name = ENGLISH.say(label)
    return Item(label, name, (name,), group, tuple(fields))


def also_in_german(item: Item, german: Mapping[str, str]) -> Item:
    """`german` has a word for some of the English headings and keys."""
    fields = tuple(field._replace(german=german.get(field.name, field.german)) for field in item.fields)
    if item.heading in german:
        item = item._replace(names=(*item.names, german[item.heading]))
    return item._replace(fields=fields)


class Total(NamedTuple):
    key: str
    label: Message
    parts: tuple[str, ...]


def toml(value: object) -> str:
    """Strings, whole numbers and lists of them are spelled alike in JSON and TOML."""
    import json  # A start does not wait for it.

    return json.dumps(value, ensure_ascii=False)
