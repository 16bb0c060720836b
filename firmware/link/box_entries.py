"""The calls for the entries that the players name themselves: their own dice, decks, bags, kits and counters."""

from pkgutil import resolve_name
from typing import Any

from engine.box.fields import Box, BoxError
from engine.box.forms import Entry, Filled, Forms, Table
from engine.box.sheet import Sheet
from engine.core.names import quoted
from engine.games import FORMS
from engine.text import msg
from firmware.link.calls import call
from firmware.link.desk import Desk
from firmware.link.door import RefusedError
from firmware.link.refusals import NO_SUCH_PAGE
from firmware.play import library
from firmware.storage.box_files import check_letters

Data = dict[str, Any]


@call
def entry_games(desk: Desk, phone: str) -> list[Data]:
    return [{"id": game, "name": library.find(game).name} for game in FORMS]


@call
def entry_list(desk: Desk, phone: str, game: str) -> Data:
    forms, box, found = _forms(game), desk.session.saves.box(game), library.find(game)
    sections: Data = {name: {**section._asdict(), "entries": []} for name, section in forms.sections.items()}
    for entry in forms.entries(box):
        summary = found.sheet.summary(entry.key, box[entry.key])
        sections[entry.section]["entries"].append({"name": entry.name, "summary": summary})
    return {"name": found.name, "sections": sections}


@call
def entry_form(desk: Desk, phone: str, game: str, section: str, name: str) -> Data:
    """Without a name, an empty one."""
    forms, box = _forms(game, section), desk.session.saves.box(game)
    entry = _stored(forms, box, section, name)
    if name and not entry:
        raise RefusedError(404, NO_SUCH_PAGE)
    parts = []
    for part in forms.form(section, box):
        data = part._asdict()
        if isinstance(part, Table):
            data["inputs"] = [each._asdict() for each in part.inputs]
            data["details"] = [each._asdict() for each in part.details]
        parts.append(data)
    return {
        "game": library.find(game).name,
        **forms.sections[section]._asdict(),
        "parts": parts,
        "filled": forms.filled(entry, box) if entry else {},
    }


@call
def save_entry(desk: Desk, phone: str, game: str, section: str, stored_as: str, name: str, filled: Filled) -> Data:
    """It replaces the entry `stored_as`, and no other."""
    forms, sheet = _forms(game, section), library.find(game).sheet
    news = forms.read(section, name, filled)
    if not all(news.values()):
        raise BoxError(msg("There is nothing in it yet."))
    check_letters(sheet, news)
    saves = desk.session.saves
    with saves.database.writing() as db:
        db.execute("BEGIN IMMEDIATE")  # `box load` may run beside us.
        before = saves.box(game)
        old = _stored(forms, before, section, stored_as)
        box, key = _with_entry(sheet, before, old.key if old else "", news, name)
        sheet.check(box)
        saves.put_box(game, box)
    desk.session.count_a_change()
    (entry,) = forms.entries({key: box[key]})
    return {"section": entry.section, "name": entry.name}


@call
def delete_entry(desk: Desk, phone: str, game: str, section: str, name: str) -> None:
    forms, saves = _forms(game, section), desk.session.saves
    with saves.database.writing() as db:
        db.execute("BEGIN IMMEDIATE")
        box = saves.box(game)
        if entry := _stored(forms, box, section, name):
            del box[entry.key]
            library.find(game).sheet.check(box)
            saves.put_box(game, box)
    desk.session.count_a_change()


def _with_entry(sheet: Sheet, before: Box, old_key: str, news: Box, name: str) -> tuple[Box, str]:
    """The box, and the entry's key in it. A changed entry keeps its place, and so its code on the buttons."""
    others = {key: value for key, value in before.items() if key != old_key}
    if len(sheet.merged(others, news)) == len(others):
        raise BoxError(msg("The name {name} is in use; choose another.", name=quoted(name)))
    ((key, value),) = sheet.merged({}, news).items()
    entries = list(others.items())
    entries.insert(list(before).index(old_key) if old_key else len(entries), (key, value))
    return dict(entries), key


def _forms(game: str, section: str | None = None) -> Forms:
    if game not in FORMS:
        raise RefusedError(404, NO_SUCH_PAGE)
    forms: Forms = resolve_name(FORMS[game])(library.find(game))
    if section is not None and section not in forms.sections:
        raise RefusedError(404, NO_SUCH_PAGE)
    return forms


def _stored(forms: Forms, box: Box, section: str, name: str) -> Entry | None:
    return next((entry for entry in forms.entries(box) if (entry.section, entry.name) == (section, name)), None)
