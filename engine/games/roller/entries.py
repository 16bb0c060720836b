"""What every entry of the roller's box needs: names as people type them, and errors that say where."""

import re
import unicodedata
from collections.abc import Mapping

from engine.box.numbers import Known
from engine.core.names import quoted, spelled_out
from engine.counters.box import fault_at
from engine.text import msg

LONGEST_NAME = 40
SEPARATOR = re.compile(r"\S ?[,;/|] ?\S")


def read_name(typed: object, where: str, *, blank: bool = False) -> str:
    name = unicodedata.normalize("NFC", " ".join(str(typed).split()))
    if type(typed) not in (str, int) or len(name) > LONGEST_NAME or not (name or blank):
        fault = msg(
            "expected a name of up to {most} printable letters, not {typed}", most=LONGEST_NAME, typed=quoted(typed)
        )
        raise fault_at(where, fault)
    for char in name:
        if not char.isprintable():
            fault = msg("{char} in {name} is not printable; retype the name", char=spelled_out(char), name=quoted(name))
            raise fault_at(where, fault)
    return name


def lone_text(typed: object) -> str:
    """The text of a list that holds nothing else: often a whole list within one pair of quotes."""
    if isinstance(typed, list) and len(typed) == 1 and isinstance(typed[0], str):
        return " ".join(typed[0].strip().replace("\n", ",").split())
    return ""


def lists_in(known: Mapping[str, Known], section: str) -> dict[str, tuple[str, ...]]:
    lists = {}
    for key, entry in known.items():
        its_section, _, name = key.partition(".")
        if its_section == section and isinstance(entry.value, tuple):
            lists[name] = entry.value
    return lists


def read_names(typed: object, where: str, most: int) -> tuple[str, ...]:
    """Each once. A single name needs no brackets."""
    if not isinstance(typed, list):
        typed = [typed] if typed != "" else []
    if len(typed) > most:
        raise fault_at(where, msg("expected at most {most} names", most=most))
    return tuple(dict.fromkeys(read_name(each, where) for each in typed))


def read_new_names(typed: object, where: str, most: int) -> tuple[str, ...]:
    """No other list shows whether these are right, so several within one pair of quotes are refused."""
    names = read_names(typed, where, most)
    if len(names) == 1 and SEPARATOR.search(names[0]):
        fault = msg('{typed} would be one name; give each its own quotes, as in ["A", "B"]', typed=quoted(names[0]))
        raise fault_at(where, fault)
    return names
