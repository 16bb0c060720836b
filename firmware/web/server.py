"""The simulator's web server. It listens on loopback, and answers only its own page."""

import logging
import socket
import threading
import webbrowser
from collections.abc import Callable, Iterable
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from flask import Flask, Response, abort, jsonify, render_template, request
from werkzeug.serving import make_server

from engine.language import ENGLISH, Language
from engine.text import msg
from firmware.errors import UserError
from firmware.hosts.settings import Settings
from firmware.hosts.simulator import Handheld
from firmware.play import library
from firmware.storage.database import Database
from firmware.storage.saves import Saves
from firmware.web import box_form
from firmware.web.networks import Lan, Loopback
from firmware.web.phone import app as phone
from firmware.web.translation import translate_templates

HOST = "127.0.0.1"
USUAL_PORT = 8400


def application(handheld: Handheld, folder: Path, language: Callable[[], Language]) -> Flask:
    app = Flask(__name__)
    # Any other host name is another site's, pointed at this machine.
    app.config.update(TRUSTED_HOSTS=[HOST, "localhost"], MAX_CONTENT_LENGTH=1_000_000)
    translate_templates(app, language)
    app.register_blueprint(box_form.blueprint(folder, language))

    @app.before_request
    def refuse_other_sites() -> None:
        foreign = request.headers.get("Sec-Fetch-Site", "none") not in ("none", "same-origin")
        if foreign or request.origin not in (None, f"http://{request.host}"):
            abort(403)

    @app.after_request
    def confine(response: Response) -> Response:
        response.headers["Content-Security-Policy"] = "default-src 'self'; img-src data:; frame-ancestors 'none'"
        response.headers["Cache-Control"] = "no-store"
        return response

    @app.get("/")
    def page() -> str:
        return render_template("handheld.html", handheld=handheld, boxes=library.with_a_box())

    @app.get("/face")
    def face() -> Response:
        return jsonify(handheld.face(request.args.get("seen", -1, type=int)))

    @app.post("/buttons/<any(A, B, C, D):button>/<any(down, up):edge>")
    def push(button: str, edge: str) -> tuple[str, int]:
        handheld.push(button, edge == "down")
        return "", 204

    return app


def with_the_phones_pages(own: Flask, phones: Flask) -> WSGIApplication:
    """They are an application of their own, with its own guard."""

    def dispatch(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        if f"{environ['PATH_INFO']}/".startswith(f"{phone.PREFIX}/"):
            return phones(environ, start_response)
        return own(environ, start_response)

    return dispatch


def _listen(port: int | None) -> socket.socket:
    try:
        return socket.create_server((HOST, USUAL_PORT if port is None else port))
    except OSError as error:
        if port is None:
            return _listen(0)
        raise UserError(msg("port {port} is in use or not allowed; choose another with --port", port=port)) from error


def serve(folder: Path, settings: Settings, port: int | None, *, browser: bool, lan: bool) -> None:
    logging.getLogger("werkzeug").setLevel(logging.ERROR)
    with closing(Database(folder, player=True)) as database, _listen(port) as listener, TemporaryDirectory() as run:
        port, link = listener.getsockname()[1], Path(run, "link")
        phones = phone.application(link, ENGLISH)
        handheld = Handheld(Saves(database), settings, link, Lan(phones, port) if lan else Loopback(port))
        pages = with_the_phones_pages(application(handheld, folder, handheld.language), phones)
        server = make_server(HOST, port, pages, threaded=True, fd=listener.fileno())
        threading.Thread(target=server.serve_forever, daemon=True).start()
        handheld.loop.stop_on_signals()
        address = f"http://{HOST}:{port}/"
        ready = msg("Inkeeper is at {address} (Ctrl+C stops it)", address=address)
        print(handheld.language().say(ready), flush=True)
        if browser:
            threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
        handheld.run()
        server.shutdown()
