"""Counters in a box file. A box stores each as a list of strings, and an empty list for one that is to go."""

import re
import unicodedata
from collections.abc import Iterator, Mapping
from typing import Any

from engine.box.fields import BoxError, toml
from engine.core.names import folded, plain_dashes, quoted, spelled_out
from engine.core.words import Words
from engine.counters.state import MOST, CounterKind
from engine.text import Message, either, msg, verbatim

LONGEST_NAME, LONGEST_TEXT, MOST_COUNTERS = 20, 60, 8
EACH_PLAYER, THE_TABLE = "each player", "the table"
KEYS = Words(  # in the order of a stored counter, after its name
    {
        "for": "für",
        "start": "Start",
        "least": "mindestens",
        "most": "höchstens",
        "at_least": "beim_Minimum",
        "at_most": "beim_Maximum",
    }
)
_SHORT_KEYS = {"min": "least", "max": "most", "atmin": "at_least", "atmax": "at_most"}
_OWNERS = {
    **dict.fromkeys(("eachplayer", "everyplayer", "each", "player", "players", "jedenspieler", "spieler"), EACH_PLAYER),
    **dict.fromkeys(("thetable", "table", "dentisch", "tisch"), THE_TABLE),
}

Stored = tuple[str, ...]


def fault_at(where: str, fault: Message) -> BoxError:
    return BoxError(msg("{where}: {fault}", where=where, fault=fault))


def read_words(typed: object, where: str, longest: int = LONGEST_NAME, *, blank: bool = False) -> str:
    """A name or a short text, with its spacing evened out."""
    words = unicodedata.normalize("NFC", " ".join(str(typed).split()))
    if type(typed) not in (str, int) or len(words) > longest or not (words or blank):
        fault = msg("expected up to {most} letters in quotes, not {typed}", most=longest, typed=quoted(typed))
        raise fault_at(where, fault)
    for char in words:
        if not char.isprintable():
            fault = msg(
                "{char} in {name} is not printable; retype the name", char=spelled_out(char), name=quoted(words)
            )
            raise fault_at(where, fault)
    return words


def read_counters(entries: object, heading: str, *, usually: str = EACH_PLAYER) -> dict[str, Stored]:
    """All under a heading such as `counters`, by name. `usually` is whom one is for, if it does not say."""
    if not isinstance(entries, dict):
        raise fault_at(heading, msg('expected a heading such as [{heading}."Its name"]', heading=heading))
    if len(entries) > MOST_COUNTERS:
        raise fault_at(f"[{heading}]", msg("expected {most} counters at most", most=MOST_COUNTERS))
    counters: dict[str, Stored] = {}
    for typed, body in entries.items():
        name = read_words(typed, f"[{heading}]")
        where = f"[{heading}.{toml(name)}]"
        if _key(name) and not isinstance(body, dict):
            fault = msg('expected a heading such as [{heading}."Its name"]', heading=heading)
            raise fault_at(f"[{heading}] {name}", fault)
        if name.casefold() in map(str.casefold, counters):
            raise fault_at(where, msg("that name was already given; keep one"))
        counters[name] = read_counter(name, body, where, usually=usually)
    return counters


def read_counter(name: str, body: object, where: str, *, usually: str = EACH_PLAYER) -> Stored:
    """`body` is what stands under its heading, or only its start, or `[]`."""
    if body == []:
        return ()
    given = _by_key(body, where) if isinstance(body, dict) else {"start": body}
    least = read_number(given.get("least", -MOST), f"{where} least")
    most = read_number(given.get("most", MOST), f"{where} most")
    if least >= most:
        raise fault_at(where, msg("expected least to be below most, not {least} and {most}", least=least, most=most))
    start = read_number(given.get("start", max(least, min(most, 0))), f"{where} start", least, most)
    texts = []
    for limit in ("least", "most"):
        key = f"at_{limit}"
        texts.append(read_words(given.get(key, ""), f"{where} {key}", LONGEST_TEXT, blank=True))
        if texts[-1] and limit not in given:
            raise fault_at(f"{where} {key}", msg("it would never be said; add a line {key} = ...", key=limit))
    return name, _owner(given.get("for", usually), f"{where} for"), str(start), str(least), str(most), *texts


def _key(typed: str) -> str | None:
    return KEYS.meant(typed) or _SHORT_KEYS.get(folded(typed))


def _by_key(body: Mapping[str, object], where: str) -> dict[str, object]:
    given = {}
    for typed, value in body.items():
        key = _key(typed)
        if key is None:
            fault = KEYS.refusal(typed, body)
            raise fault_at(f"{where} {quoted(typed)}", fault)
        if key in given:
            raise fault_at(f"{where} {quoted(typed)}", msg("that name was already given; keep one"))
        given[key] = value
    return given


def read_number(typed: object, where: str, least: int = -MOST, most: int = MOST) -> int:
    whole = re.fullmatch(r"([+-]?[0-9]{1,9})(\.0)?", plain_dashes(str(typed)).strip())
    if not whole or not least <= int(whole[1]) <= most:
        expected = msg("a whole number from {least} to {most}", least=least, most=most)
        raise fault_at(where, msg("expected {expected}, not {typed}", expected=expected, typed=quoted(typed)))
    return int(whole[1])


def _owner(typed: object, where: str) -> str:
    if owner := _OWNERS.get(folded(str(typed))):
        return owner
    expected = either([toml(EACH_PLAYER), toml(THE_TABLE)])
    raise fault_at(where, msg("expected {expected}, not {typed}", expected=expected, typed=quoted(typed)))


def kind_of(stored: Stored) -> CounterKind:
    name, owner, start, least, most, at_least, at_most = stored
    return CounterKind(
        name.casefold(), name, int(start), int(least), int(most), at_least, at_most, owner == EACH_PLAYER
    )


def counter_document(kind: CounterKind) -> dict[str, Any]:
    document: dict[str, Any] = {"for": EACH_PLAYER if kind.each_player else THE_TABLE, "start": kind.start}
    if kind.least > -MOST or kind.at_least:
        document["least"] = kind.least
    if kind.most < MOST or kind.at_most:
        document["most"] = kind.most
    if kind.at_least:
        document["at_least"] = kind.at_least
    if kind.at_most:
        document["at_most"] = kind.at_most
    return document


def template_lines(stored: Stored) -> Iterator[str]:
    """What stands under its heading."""
    for key, value in counter_document(kind_of(stored)).items():
        yield f"{key} = {toml(value)}"


def described(kind: CounterKind) -> Message:
    """Whom it is for, its start and its limits."""
    owner = msg("for each player") if kind.each_player else msg("for the table")
    limits = verbatim(f"{kind.least}…{kind.most}")
    if (kind.least, kind.most) == (-MOST, MOST):
        limits = msg("no limits")
    elif kind.most == MOST:
        limits = msg("at least {least}", least=kind.least)
    elif kind.least == -MOST:
        limits = msg("at most {most}", most=kind.most)
    return msg("{owner}, starts at {start}, {limits}", owner=owner, start=kind.start, limits=limits)
