"""Our box: the players' own numbers, as a file, as a form and as questions on four buttons."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from engine.box.fields import UNKNOWN, Box, BoxError, Field, Item, Total, also_in_german, toml
from engine.box.numbers import BoxNeededError, Known, Numbers, Value
from engine.core.names import folded, quoted
from engine.core.words import Words, nearest_of_two
from engine.language import ENGLISH, Language
from engine.text import NOTHING, Message, either, msg, verbatim

INSTRUCTIONS = (
    msg('Replace each "?" with what your card shows. Whatever you leave is asked for in play.'),
    msg('Loading a "?" over a value that is installed forgets it; remove the line to keep it.'),
    msg("Cards may be named in English or German, in any letter case."),
)


def comments(language: Language, *messages: Message) -> Iterator[str]:
    for message in messages:
        for line in language.say(message).splitlines():
            yield f"# {line}"


def _heading_line(item: Item, language: Language) -> str:
    line = f"[{toml(item.heading)}]"
    name = item.german if language is ENGLISH else language.say(item.label)
    return line if name == item.heading else f"{line}  # {name}"


class Sheet:
    """All that a game's box can say."""

    def __init__(
        self,
        numbers: Mapping[str, Known],
        items: Sequence[Item] = (),
        totals: Sequence[Total] = (),
        advice: Mapping[Message, Message] | None = None,
        german: Mapping[str, str] | None = None,
    ) -> None:
        """`german` is for the headings, keys and words of values that have only an English name so far."""
        self._german = german or {}
        if german:
            items = [also_in_german(item, german) for item in items]
        self._all_items, self.totals = items, totals
        self.items = [item for item in items if not item.spoiler]  # those that a list may show
        self.advice = advice or {}  # on each group of items
        self.fields = {field.key: (item, field) for item in items for field in item.fields}
        self.dealt = {key for total in totals for key in (total.key, *total.parts)}  # a deal rests on these
        self.printed = {key: known for key, known in numbers.items() if known.origin != "practice"}
        self.practice = {key: known for key, known in numbers.items() if known.origin == "practice"}

    @property
    def groups(self) -> dict[Message, list[Item]]:
        groups: dict[Message, list[Item]] = {}
        for item in self.items:
            groups.setdefault(item.group, []).append(item)
        return groups

    def values(self, box: Box) -> Box:
        """What is known without a practice value."""
        return {key: known.value for key, known in self.printed.items()} | box

    def known(self, numbers: Mapping[str, Known]) -> dict[str, Known]:
        """The printed values and these, with the zeros that follow from the players' own."""
        known = self.printed | dict(numbers)
        own = {key: each.value for key, each in known.items() if each.origin == "yours"}
        zeros = [key for key in self.completed(own) if key not in known]
        for key, (_, field) in self.fields.items():
            if own.get(field.needs) == 0 and key not in own and key not in self.printed:
                zeros.append(key)
        return known | dict.fromkeys(zeros, Known(0, "yours"))

    def accepts(self, key: str, value: Value) -> bool:
        """Whether the players' box may say this."""
        try:
            return key in self.fields and self.fields[key][1].kind.parse(value) == value
        except (ValueError, BoxError):
            return False

    def usable_in_play(self, key: str) -> bool:
        """Whether a game that has begun can still take this value up."""
        return key in self.fields and key not in self.dealt

    def completed(self, box: Box) -> Box:
        """Once the copies entered reach their total, there is none of each kind that was left empty."""
        values, zeros = self.values(box), Box()
        for total in self.totals:
            if self._excess(total, values) == 0:
                zeros |= {part: 0 for part in total.parts if part not in values}
        return box | zeros

    def unfinished(self, box: Box) -> list[Total]:
        """The counts that are begun, but do not add up."""
        begun = [total for total in self.totals if box.keys() & {total.key, *total.parts}]
        return [total for total in begun if self._excess(total, self.values(box))]

    def for_a_game(self, box: Box, *, practice: bool) -> dict[str, Known]:
        """The players' values and, if wanted, practice values for the gaps."""
        numbers = {key: Known(value, "yours") for key, value in self.completed(box).items()}
        if not practice:
            return numbers
        for total in self.unfinished(box):  # Half of one count and half of another would make no deck.
            for key in (total.key, *total.parts):
                numbers.pop(key, None)
        return self.practice | numbers

    def require_totals(self, numbers: Numbers) -> None:
        for total in self.totals:
            if sum(map(numbers.number, total.parts)) != numbers.number(total.key):
                raise BoxNeededError(total.key)

    def _excess(self, total: Total, values: Box) -> int:
        counts = [values.get(key, 0) for key in (total.key, *total.parts)]
        wanted, *parts = (count for count in counts if isinstance(count, int))
        return sum(parts) - wanted

    def read(self, document: Mapping[str, Any]) -> Box:
        """The values that a box file gives."""
        typed: Box = {}
        for field, value, where in self._lines(document):
            if value is not None and typed.setdefault(field.key, value) != value:
                name = self.label(field.key)
                raise BoxError(msg("{where}: {name} was already given another value; keep one", where=where, name=name))
        self.check(typed)
        return typed

    def blanks(self, document: Mapping[str, Any]) -> list[str]:
        """The keys for which a box file has "?" or nothing between the quotes."""
        return [field.key for field, value, _ in self._lines(document) if value is None]

    def _lines(self, document: Mapping[str, Any]) -> Iterator[tuple[Field, Value | None, str]]:
        in_german = self._is_german(document)
        for name, section in document.items():
            item = self._item(name, in_german)
            if not isinstance(section, dict):
                raise BoxError(
                    msg(
                        "{name}: expected a heading [{heading}] with its values below it",
                        name=quoted(name),
                        heading=toml(item.heading),
                    )
                )
            for key, raw in section.items():
                field, where = self._field(item, key, f"[{name}]", in_german), f"[{name}] {key}"
                yield field, self.parse(field, raw, where), where

    def label(self, key: str) -> Message:
        """What a message calls the value."""
        if key not in self.fields:
            return verbatim(key)
        item, field = self.fields[key]
        return msg("{card}, {field}", card=item.label, field=field.label)

    def summary(self, key: str, value: Value) -> Message:
        """The value, short enough for a message."""
        return verbatim(toml(value))

    def parse(self, field: Field, typed: object, where: Message | str) -> Value | None:
        if isinstance(typed, str) and typed.strip() in ("", UNKNOWN):
            return None
        try:
            return field.kind.parse(self._in_english(typed))
        except BoxError as error:
            raise BoxError(msg("{where}: {fault}", where=where, fault=error.message)) from None
        except ValueError:
            raise BoxError(
                msg(
                    "{where}: expected {expected}, not {typed}",
                    where=where,
                    expected=field.kind.expected,
                    typed=quoted(typed),
                )
            ) from None

    def _in_english(self, typed: object) -> object:
        if not isinstance(typed, str) or not self._german:
            return typed
        words = Words(self._german)
        return words.meant(typed) or re.sub(r"[^\W\d_]+", lambda word: words.meant(word[0]) or word[0], typed)

    def check(self, box: Box) -> None:
        values = self.values(box)
        for total in self.totals:
            excess = self._excess(total, values)
            if excess > 0 or (excess and all(part in values for part in total.parts)):
                wanted = values[total.key]
                assert isinstance(wanted, int)
                raise BoxError(
                    msg(
                        "copies of the {cards}: they add up to {found}, expected {wanted}",
                        cards=total.label,
                        found=wanted + excess,
                        wanted=wanted,
                    )
                )

    def merged(self, box: Box, news: Box) -> Box:
        """Repeating a printed value does not make it the players' own."""
        printed = self.values({})
        return {key: value for key, value in (box | news).items() if printed.get(key) != value}

    def template(self, box: Box, language: Language) -> Iterator[str]:
        """The lines of a box file. Only its comments depend on the language."""
        yield from comments(language, *INSTRUCTIONS)
        for group in self.groups:
            yield ""
            yield f"# --- {language.say(group)} ---"
            yield from comments(language, self.advice.get(group, NOTHING))
            for item in self._in_a_file(group, box):
                yield from ("", _heading_line(item, language))
                for field in item.fields:
                    yield self._template_line(field, box, language)

    def _in_a_file(self, group: Message, box: Box) -> Iterator[Item]:
        for item in self._all_items:
            is_met = any(field.key in box for field in item.fields)
            if item.group == group and (is_met or not item.spoiler):
                yield item

    def _template_line(self, field: Field, box: Box, language: Language) -> str:
        if field.key in box or field.key not in self.printed:
            line = f"{field.name} = {toml(box.get(field.key, UNKNOWN))}"
            return line if language is ENGLISH else f"{line}  # {language.spoken(language.say(field.label))}"
        known = self.printed[field.key]
        source = msg("from the rulebook") if known.origin == "book" else msg("from a public source")
        return f"{field.name} = {toml(known.value)}  # {language.say(source)}"

    def _is_german(self, document: Mapping[str, Any]) -> bool:
        keys = Words({field.name: field.german for _, field in self.fields.values()})
        return any(isinstance(section, dict) and keys.any_german(section) for section in document.values())

    def _item(self, name: str, in_german: bool) -> Item:
        matches = [item for item in self._all_items if folded(name) in map(folded, item.names)]
        if len(matches) > 1:
            raise BoxError(
                msg(
                    "[{name}]: that fits several cards; expected one such as [{heading}]",
                    name=name,
                    heading=toml(matches[0].heading),
                )
            )
        if not matches:
            english = [item.heading for item in self.items]
            others = [each for item in self.items for each in item.names if each != item.heading]
            raise BoxError(
                msg(
                    "{name}: expected the name of a card; did you mean {nearest}?",
                    name=quoted(name),
                    nearest=toml(nearest_of_two(name, english, others, in_german=in_german)),
                )
            )
        return matches[0]

    def _field(self, item: Item, name: str, where: str, in_german: bool) -> Field:
        for field in item.fields:
            if folded(name) in (folded(field.name), folded(field.german)):
                return field
        english, german = [field.name for field in item.fields], [field.german for field in item.fields]
        guess = nearest_of_two(name, english, german, in_german=in_german)
        raise BoxError(
            msg(
                "{where} {name}: expected {names}; did you mean {nearest}?",
                where=where,
                name=quoted(name),
                names=either(english if guess in english else german),
                nearest=guess,
            )
        )
