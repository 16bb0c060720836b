"""The calls of Our box: its cards one at a time, with each change saved at once."""

from collections.abc import Mapping, Sequence
from typing import Any

from engine.box import visits
from engine.box.editors import Editor
from engine.box.fields import Field, Item, Total
from engine.box.numbers import Known
from engine.box.sheet import Sheet
from engine.language import Language
from engine.text import NOTHING, Message, msg
from firmware.link.calls import call
from firmware.link.desk import Desk
from firmware.link.door import RefusedError
from firmware.link.refusals import NO_SUCH_PAGE
from firmware.play import library, setups
from firmware.play.library import AnyGame
from firmware.play.own_box import OwnBox
from firmware.play.session import Session
from firmware.ui.box_screens import what_is_missing

Data = dict[str, Any]  # for a template or a script
Values = Mapping[str, Known]
ORIGINS = {"yours": msg("Saved"), "book": msg("From the rulebook"), "public": msg("From a public source")}


@call
def box_games(desk: Desk, phone: str) -> list[Data]:
    games = []
    for game in library.with_a_box():
        known = OwnBox(desk.session, game, in_play=False).own()
        games.append({"id": game.id, "name": game.name, "lacking": what_is_missing(game.sheet, known)})
    return games


@call
def box_cards(desk: Desk, phone: str, game: str) -> Data:
    found = _game(game)
    sheet, known = found.sheet, OwnBox(desk.session, found, in_play=False).own()
    groups = []
    for name, items in sheet.groups.items():
        groups.append({"name": name, "cards": [_in_a_list(sheet, item, known) for item in items]})
    return {
        "name": found.name,
        "lacking": what_is_missing(sheet, known),
        "gap": _next_gap(sheet, known, after=0),
        "groups": groups,
        "totals": [_total(desk.language(phone), total, known) for total in sheet.totals],
    }


@call
def box_card(desk: Desk, phone: str, game: str, card: int) -> Data:
    """Cards are counted from 1, in the order of the box's contents."""
    found = _game(game)
    sheet, item = found.sheet, _item(found, card)
    counted = {part for total in sheet.totals for part in total.parts}
    fields = []
    for field in item.fields:
        words = {"label": field.label, "question": field.question, "expected": field.kind.expected}
        where = {"key": field.key, "icon": field.icon, "counted": field.key in counted}
        fields.append(words | where | {"editor": _editor(field.kind.editor)})
    return {
        "game": found.name,
        "group": item.group,
        "name": item.label,
        "german": "" if item.german in item.heading else item.german,
        "cards": len(sheet.items),
        "in_play": _is_in_play(desk.session, found),
        "fields": fields,
        "values": box_values(desk, phone, game, card),
    }


@call
def box_values(desk: Desk, phone: str, game: str, card: int) -> Data:
    """All that can change on a card's page, in words."""
    found = _game(game)
    sheet, item = found.sheet, _item(found, card)
    stored, known = desk.session.saves.box(found.id), OwnBox(desk.session, found, in_play=False).own()
    fields = {}
    for field in item.fields:
        fields[field.key] = {
            "rows": field.kind.to_rows(known[field.key].value) if field.key in known else [],
            "shown": desk.language(phone).say(field.kind.shown(known[field.key].value)) if field.key in known else "?",
            "own": field.key in stored,
            "note": desk.language(phone).say(_note(sheet, item, field, known, stored=field.key in stored)),
        }
    totals = [total for total in sheet.totals if fields.keys() & {total.key, *total.parts}]
    return {
        "revision": desk.revision,
        "fields": fields,
        "totals": [_total(desk.language(phone), total, known) for total in totals],
        "gap": _next_gap(sheet, known, after=card),
    }


@call
def box_enter(desk: Desk, phone: str, game: str, card: int, key: str, rows: list[dict[str, int | str]]) -> Data:
    """Without rows, the value is cleared. Copies may pass through a wrong total, as they may on the buttons."""
    found = _game(game)
    field = next((field for field in _item(found, card).fields if field.key == key), None)
    if not field:
        raise RefusedError(404, NO_SUCH_PAGE)
    if rows and not field.kind.editor.accepts(rows):
        fault = msg("{name}: expected {expected}", name=field.label, expected=field.kind.expected)
        raise RefusedError(422, fault)
    own = found.sheet.merged({}, {key: field.kind.from_rows(rows)}) if rows else {}
    _learn(desk.session, found, key, Known(own[key], "yours") if own else None)
    return box_values(desk, phone, game, card)


def _learn(session: Session, game: AnyGame, key: str, value: Known | None) -> None:
    in_play = _is_in_play(session, game)
    box = OwnBox(session, game, in_play=in_play)
    box.learn({key: value})
    if value or not in_play or key in game.sheet.dealt or key not in game.sheet.practice:
        return
    if session.playing.setup.settings.get(setups.NUMBERS.name) != "ours":
        box.learn({key: game.sheet.practice[key]})  # A practice game plays on as it did before.


def _is_in_play(session: Session, game: AnyGame) -> bool:
    playing = session.open_game
    return playing is not None and library.box_of(playing.game) is game and not playing.result


def _game(name: str) -> AnyGame:
    game = library.games().get(name)
    if not game or not game.sheet.fields:
        raise RefusedError(404, NO_SUCH_PAGE)
    return library.box_of(game)


def _item(game: AnyGame, card: int) -> Item:
    if not 1 <= card <= len(game.sheet.items):
        raise RefusedError(404, NO_SUCH_PAGE)
    return game.sheet.items[card - 1]


def _in_a_list(sheet: Sheet, item: Item, known: Values) -> Data:
    return {
        "number": sheet.items.index(item) + 1,
        "name": item.label,
        "missing": len(visits.to_enter(sheet, item, known)),
        "optional": any(field.optional and field.key not in known for field in item.fields),
    }


def _next_gap(sheet: Sheet, known: Values, after: int) -> int:
    """The next other card that lacks a value, going round at the end, or 0."""
    numbers: Sequence[int] = [*range(after + 1, len(sheet.items) + 1), *range(1, after)]
    for number in numbers:
        if visits.to_enter(sheet, sheet.items[number - 1], known):
            return number
    return 0


def _note(sheet: Sheet, item: Item, field: Field, known: Values, *, stored: bool) -> Message:
    if field.key not in known:
        return msg("Not needed without a copy") if visits.is_absent(sheet, item, known) else NOTHING
    if known[field.key].origin == "yours" and not stored:
        return msg("Follows from your other values")
    return ORIGINS[known[field.key].origin]


def _total(language: Language, total: Total, known: Values) -> Data:
    found, wanted = visits.found(total, known), known[total.key].value
    assert isinstance(wanted, int)
    line, look = msg("{cards}: {found} of {wanted}", cards=total.label, found=found, wanted=wanted), ""
    if found == wanted:
        look = "done"
    elif found > wanted or visits.is_wrong(total, known):
        line = msg("{cards}: {found}, but a box holds {wanted}", cards=total.label, found=found, wanted=wanted)
        look = "fault"
    return {"line": language.say(line), "look": look}


def _editor(editor: Editor) -> Data:
    return {
        "controls": [{"type": type(control).__name__.lower(), **control._asdict()} for control in editor.controls],
        "least_rows": editor.least_rows,
        "row_names": [editor.row_name(number=number + 1) for number in range(editor.most_rows)],
        "add": editor.add,
    }
