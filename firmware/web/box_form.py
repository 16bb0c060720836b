"""Our box as a form, for those with a keyboard at hand."""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path

import msgspec
from flask import Blueprint, Response, abort, render_template, request

from engine.box.fields import Box, BoxError
from engine.box.sheet import Sheet
from engine.language import Language
from engine.text import Message, msg
from firmware.errors import UserError
from firmware.play import library
from firmware.storage import box_files


class Form:
    """A form's texts. Only what its owner has changed counts, since the box may have changed behind an open page."""

    def __init__(self, sheet: Sheet, box: Box) -> None:
        self.sheet = sheet
        values = sheet.values(box)
        self.installed = {key: str(values.get(key, "")) for key in sheet.fields}
        self.edits: dict[str, str] = {}
        self.news: Box = {}
        self.blanks: list[str] = []
        self.faults: dict[str, Message] = {}

    def read(self, posted: Mapping[str, str], shown: Mapping[str, str]) -> None:
        """`shown` is what the page held when it was opened. A field that is not posted is left alone."""
        for key, (_, field) in self.sheet.fields.items():
            if key not in posted or posted[key].strip() == shown.get(key):
                continue
            self.edits[key] = posted[key]
            try:
                value = self.sheet.parse(field, posted[key], self.sheet.label(key))
            except BoxError as error:
                self.faults[key] = error.message
                continue
            if value is None:
                self.blanks.append(key)
            else:
                self.news[key] = value

    def find_clashes(self, shown: Mapping[str, str]) -> None:
        """Where both the page and the box have changed, the owner decides."""
        for key in (*self.news, *self.blanks):
            now = self.installed[key]
            if key in shown and now not in ("", shown[key], str(self.news.get(key))):
                self.faults[key] = msg(
                    "{name}: this has become {value} since the page was opened. "
                    "Type that to keep it, or press the button again to use yours.",
                    name=self.sheet.label(key),
                    value=now,
                )


def _shown() -> dict[str, str]:
    """A script need not post this."""
    try:
        return msgspec.json.decode(request.form.get("shown", "{}"), type=dict[str, str])
    except msgspec.DecodeError:
        abort(400)


def _page(game: library.AnyGame, form: Form, report: Sequence[Message] = ()) -> Response:
    page = render_template("box.html", game=game, sheet=game.sheet, form=form, report=report)
    return Response(page, 422 if form.faults else 200)


def _answer(folder: Path, game: library.AnyGame, language: Language) -> Response:
    box = box_files.installed(folder, game)
    form, shown = Form(game.sheet, box), _shown()
    form.read(request.form, shown)
    form.find_clashes(shown)
    if form.faults:
        return _page(game, form)
    try:
        box = box_files.updated(game.sheet, box, form.news, form.blanks)
        if "install" not in request.form:
            saved_as = {"Content-Disposition": f"attachment; filename={game.id}.toml"}
            return Response(box_files.template(game, box, language), 200, saved_as, "application/toml")
        report = box_files.install(folder, game, form.news, form.blanks)
    except (BoxError, UserError) as error:
        form.faults["box"] = error.message
        return _page(game, form)
    return _page(game, Form(game.sheet, box_files.installed(folder, game)), report)


def blueprint(folder: Path, language: Callable[[], Language]) -> Blueprint:
    forms = Blueprint("box", __name__)

    @forms.route("/box/<name>", methods=["GET", "POST"])
    def form(name: str) -> Response:
        game = next((game for game in library.with_a_box() if game.id == name), None) or abort(404)
        if request.method == "POST":
            return _answer(folder, game, language())
        return _page(game, Form(game.sheet, box_files.installed(folder, game)))

    return forms
