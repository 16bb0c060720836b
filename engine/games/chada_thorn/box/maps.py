"""The stage maps that a box holds beside its numbers."""

import unicodedata
from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import TYPE_CHECKING, Any

from engine.box.fields import Box, BoxError, Field, toml
from engine.box.numbers import Known, Value
from engine.box.sheet import Sheet, comments
from engine.core.names import folded, nearest, quoted
from engine.games.chada_thorn.box import map_words
from engine.games.chada_thorn.box.stage_section import KEYS, read_stage
from engine.games.chada_thorn.content import Content, StageCard
from engine.games.chada_thorn.map.stage_parser import parse_map
from engine.games.chada_thorn.map.symbols import SPECIAL_CARDS
from engine.language import Language
from engine.text import Message, all_of, msg, plural, verbatim

if TYPE_CHECKING:
    from engine.box.map_editor import MapEditor

SECTION = "stages"
LONGEST_NAME, MOST_STAGES = 24, 12
HEADING = msg("--- Stage maps ---")
INSTRUCTIONS = (
    msg("Optional. Once an adventure's start, end and two middle stages are described, the device referees it."),
    msg(
        "Give each field a letter. List it with its steps and symbols, then the roads in the direction of travel,\n"
        'with their symbols in brackets. "in" is the stop field of the stage before. '
        'A lone fields = "" removes a stage.'
    ),
    msg(
        "Fields: {symbols}",
        symbols="start start-chada start-thorn start-curse stop target target-chada target-thorn gain lose curse-1 "
        "curse-2\n"
        "  curse-back mist-1 mist-2 restock awaken arrows hourglass rock rain bard leam drukil callem strength-4\n"
        "  black-1 black-2 black-3",
    ),
    msg("Roads: {symbols}", symbols="curse-1 curse-2 mist-1 mist-2 restock chada-only thorn-only no-bear no-callem"),
    msg('German words do as well, as in: Felder = "a 1 Stundenglas, b 2 Fluch 1, c 1 Stopp"'),
)
EXAMPLE = """#
# [stages.stachelklippen."An invented middle"]
# mist = 2
# fields = "a 1, b 2 gain, c 1 hourglass, d 1 stop"
# solid = "in a (curse-1) b d"
# dotted = ["a c d"]"""


def stage_key(adventure: str, name: str) -> str:
    return f"{SECTION}.{adventure}.{name}"


@lru_cache(maxsize=128)
def stage_card(name: str, value: Value) -> StageCard:
    """A box holds a stage as its Mist count, followed by the lines of its map."""
    assert isinstance(value, tuple)
    mist, *lines = value
    symbols = [symbol for field in parse_map(tuple(lines)).fields.values() for symbol in field.symbols]
    return StageCard(int(mist), next((each for each in symbols if each in SPECIAL_CARDS), ""), name, tuple(lines))


def described_stages(adventure: str, known: Mapping[str, Known]) -> list[StageCard]:
    prefix = stage_key(adventure, "")
    return [stage_card(key.removeprefix(prefix), each.value) for key, each in known.items() if key.startswith(prefix)]


def _section(adventure: str) -> str:
    return f"[{SECTION}.{adventure}]"


def _too_many_stages(adventure: str) -> BoxError:
    return BoxError(msg("{where}: expected at most {most} stages", where=_section(adventure), most=MOST_STAGES))


def _heading(key: str) -> str:
    _, adventure, name = key.split(".", 2)
    return f"[{SECTION}.{adventure}.{toml(name)}]"


def _identity(key: str, value: Value) -> tuple[str, str]:
    """An adventure has one start and one end, whatever they are called."""
    _, adventure, name = key.split(".", 2)
    assert isinstance(value, tuple)
    position = parse_map(value[1:]).position if value else "middle"
    return adventure, f"named {folded(name)}" if position == "middle" else position


def _is_stage(key: str) -> bool:
    return key.startswith(f"{SECTION}.")


def _is_section(heading: str) -> bool:
    return bool(map_words.SECTION.meant(heading)) or folded(heading) == "stage"


class SheetWithMaps(Sheet):
    def __init__(self, content: Content, *sheet: Any) -> None:
        super().__init__(*sheet)
        self._adventures = {name: each for name, each in content.adventures.items() if not each.ours}

    def map_editor(self) -> "MapEditor":
        from engine.games.chada_thorn.box.stage_editor import StageEditor  # Play has no need of it.

        return StageEditor(self, self._adventures)

    def read(self, document: Mapping[str, Any]) -> Box:
        sections = filter(_is_section, document)
        box = super().read(document)
        seen: dict[tuple[str, str], str] = {}
        for key, value, where in (stage for heading in sections for stage in self._stages(document[heading])):
            for identity in {_identity(key, value), _identity(key, ())}:
                if seen.setdefault(identity, where) is not where:
                    raise BoxError(
                        msg(
                            "{where}: {other} clashes; expected each name, start and end once",
                            where=where,
                            other=seen[identity],
                        )
                    )
            box[key] = value
        self.check(box)
        return box

    def _lines(self, document: Mapping[str, Any]) -> Iterator[tuple[Field, Value | None, str]]:
        return super()._lines({heading: lines for heading, lines in document.items() if not _is_section(heading)})

    def label(self, key: str) -> Message:
        if not _is_stage(key):
            return super().label(key)
        return verbatim(_heading(key))

    def summary(self, key: str, value: Value) -> Message:
        if not _is_stage(key):
            return super().summary(key, value)
        assert isinstance(value, tuple)
        stage = parse_map(value[1:])
        return all_of(
            (
                plural("{count} field", "{count} fields", len(stage.fields)),
                plural("{count} road", "{count} roads", len(stage.roads)),
            )
        )

    def _stages(self, section: object) -> Iterator[tuple[str, tuple[str, ...], str]]:
        if not isinstance(section, dict) or not all(isinstance(stages, dict) for stages in section.values()):
            raise BoxError(
                msg('{section}: expected headings such as [{section}.stachelklippen."Its name"]', section=SECTION)
            )
        for typed, stages in section.items():
            adventure = self._adventure(typed)
            if len(stages) > 2 * MOST_STAGES:
                raise _too_many_stages(adventure)
            for title, lines in stages.items():
                name = unicodedata.normalize("NFC", " ".join(title.split()))
                if not folded(name) or len(name) > LONGEST_NAME or not name.isprintable():
                    raise BoxError(
                        msg(
                            "{where}: expected a name of up to {most} letters, not {typed}",
                            where=_section(adventure),
                            most=LONGEST_NAME,
                            typed=quoted(title),
                        )
                    )
                where = _heading(stage_key(adventure, name))
                yield stage_key(adventure, name), read_stage(lines, self._adventures[adventure], where), where

    def _adventure(self, typed: str) -> str:
        for name, each in self._adventures.items():
            spellings = (name, each.name.id, f"der {name}", f"die {name}", each.english.id)
            if folded(typed) in map(folded, spellings) or folded(f"the {typed}") == folded(each.english.id):
                return name
        right = f"[{SECTION}.{nearest(typed, self._adventures)}. ...]"
        raise BoxError(
            msg(
                "{section} {typed}: expected an adventure; did you mean {nearest}?",
                section=SECTION,
                typed=quoted(typed),
                nearest=right,
            )
        )

    def check(self, box: Box) -> None:
        super().check(box)
        for adventure in self._adventures:
            if sum(key.startswith(stage_key(adventure, "")) and bool(box[key]) for key in box) > MOST_STAGES:
                raise _too_many_stages(adventure)

    def merged(self, box: Box, news: Box) -> Box:
        def identities(key: str, value: Value) -> set[tuple[str, str]]:
            return {_identity(key, value), _identity(key, ())} if _is_stage(key) else set()

        replaced = {identity for entry in news.items() for identity in identities(*entry)}
        kept = {key: value for key, value in box.items() if not replaced & identities(key, value)}
        return {key: value for key, value in super().merged(kept, news).items() if value != ()}

    def template(self, box: Box, language: Language) -> Iterator[str]:
        yield from super().template(box, language)
        yield ""
        yield from comments(language, HEADING, *INSTRUCTIONS)
        yield EXAMPLE
        for key in filter(_is_stage, box):
            card = stage_card(key.split(".", 2)[2], box[key])
            fields, solid, *dotted = card.lines
            yield f"\n{_heading(key)}"
            yield from (f"{line} = {toml(v)}" for line, v in zip(KEYS, (card.mist, fields, solid, dotted), strict=True))
