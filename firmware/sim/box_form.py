"""Our box as a form, for those with a keyboard at hand."""

from pathlib import Path

from flask import Blueprint, Response, abort, render_template, request

from engine.box import Box, BoxError, Sheet
from firmware import box_files, library
from firmware.errors import UserError


def games_with_forms() -> list[library.AnyGame]:
    return [game for game in library.games().values() if game.sheet.fields]


def _typed(sheet: Sheet) -> tuple[Box, dict[str, str]]:
    """The sound values of the posted form, and what is wrong with each of the others."""
    box, faults = {}, {}
    for key, (item, field) in sheet.fields.items():
        try:
            if (value := sheet.parse(field, request.form.get(key, ""), f"{item.label}, {field.name}")) is not None:
                box[key] = value
        except BoxError as error:
            faults[key] = str(error)
    try:
        sheet.check(box)
    except BoxError as error:
        faults["totals"] = str(error)
    return box, faults


def blueprint(folder: Path) -> Blueprint:
    forms = Blueprint("box", __name__)

    @forms.route("/box/<name>", methods=["GET", "POST"])
    def form(name: str) -> Response:
        game = next((game for game in games_with_forms() if game.id == name), None) or abort(404)
        sheet, faults, message = game.sheet, dict[str, str](), ""
        if request.method == "POST":
            box, faults = _typed(sheet)
            if not faults and "install" not in request.form:
                saved_as = {"Content-Disposition": f"attachment; filename={game.id}.toml"}
                return Response(box_files.template(game, sheet.merged({}, box)), 200, saved_as, "application/toml")
            try:
                message = "" if faults else box_files.install(folder, game, box)
            except UserError as error:
                faults["install"] = str(error)
        values = request.form or sheet.values(box_files.installed(folder, game))
        page = render_template("box.html", game=game, sheet=sheet, values=values, faults=faults, message=message)
        return Response(page, 422 if faults else 200)

    return forms
