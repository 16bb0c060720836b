"""What every request must pass: Host, Origin, size, rate and the cookie.

A view that takes a file raises `request.max_content_length` before it reads.
"""

from ipaddress import ip_address
from urllib.parse import urlsplit

from flask import Flask, Response, abort, current_app, jsonify, make_response, render_template, request
from werkzeug.exceptions import HTTPException

from engine.text import msg
from firmware.link.rates import Allowance
from firmware.link.refusals import NO_SUCH_PAGE, NOT_UNDERSTOOD, OWN_FAULT, TOO_LARGE
from firmware.web.phone.link import RefusedError, ask

LARGEST_BODY = 256_000  # bytes
BURST, A_SECOND = 600, 30  # requests from one address
OPEN = ("static", "icons.picture", "pairing.start", "pairing.scanned", "pairing.typed")  # to a phone without a cookie
HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; img-src 'self' data:; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
}
FAULTS = {
    403: msg("Only the handheld's own pages may ask that. Open the address that it shows."),
    404: NO_SUCH_PAGE,
    413: TOO_LARGE,
    429: msg("That was too much at once. Wait a moment, then try again."),
    500: OWN_FAULT,
}


def protect(app: Flask) -> None:
    app.config.update(MAX_CONTENT_LENGTH=LARGEST_BODY, ALLOWANCE=Allowance(BURST, A_SECOND))
    app.before_request(_check)
    app.after_request(_confine)
    app.register_error_handler(RefusedError, _refusal)
    app.register_error_handler(HTTPException, _fault)


def _check() -> None:
    if not current_app.config["ALLOWANCE"].take(request.remote_addr or ""):
        abort(429)
    if not _is_an_address(request.host) or _is_from_another_site():
        abort(403)
    if request.endpoint not in OPEN:
        ask("admit", active=request.method != "GET" or _wants_a_page())


def _is_an_address(host: str) -> bool:
    """A name could be another site's, pointed at the handheld."""
    try:
        name = urlsplit(f"//{host}").hostname or ""
        return name == "localhost" or bool(ip_address(name))
    except ValueError:
        return False


def _is_from_another_site() -> bool:
    if request.origin not in (None, f"http://{request.host}"):
        return True
    # A scanner may open the address from a page of its own. Browsers send these two only to loopback.
    opened = request.method == "GET" and request.headers.get("Sec-Fetch-Mode") == "navigate"
    return not opened and request.headers.get("Sec-Fetch-Site", "none") not in ("none", "same-origin")


def _wants_a_page() -> bool:
    return "text/html" in request.headers.get("Accept", "")


def _confine(response: Response) -> Response:
    response.headers.update(HEADERS)
    response.headers.setdefault("Cache-Control", "no-store")
    return response


def _fault(error: HTTPException) -> Response:
    status = error.code or 500
    return _refusal(RefusedError(status, FAULTS.get(status, NOT_UNDERSTOOD)))


def _refusal(error: RefusedError) -> Response:
    if not _wants_a_page():
        return make_response(jsonify(error=error.line), error.status)
    if error.status in (401, 503) or request.blueprint == "pairing":
        return make_response(render_template("phone/pair.html", line=error.line), error.status)
    return make_response(render_template("phone/refused.html", line=error.line), error.status)
