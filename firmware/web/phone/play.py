"""The second screen. The game's view is made into HTML here, and `play.js` only swaps it in."""

from typing import Any

import msgspec
from flask import Blueprint, abort, render_template, request
from markupsafe import Markup

from display.offers import with_caveats
from engine.text import ICON, listed
from engine.view import Text
from firmware.link.screen import Screen
from firmware.web.phone import blocks
from firmware.web.phone.icons import with_icons
from firmware.web.phone.link import ask, language, wait
from firmware.web.phone.road_map import road_map

pages = Blueprint("play", __name__)
LONGEST_SILENCE = 10  # seconds. A page that hears nothing for much longer knows that it is cut off.
LONGEST_TIED = 12  # letters
A_QUESTION = 2  # paragraphs at most


@pages.get("/play")
def page() -> str:
    return render_template("phone/play.html", first=drawn(ask("show_screen")), silence=LONGEST_SILENCE)


@pages.get("/play/screen")
def screen() -> dict[str, object]:
    """With `after`, a desk's revision, it waits for something new."""
    after = request.args.get("after", type=int)
    if after is not None:
        wait(after, LONGEST_SILENCE)
    return drawn(ask("show_screen"))


@pages.post("/play/tap")
def tap() -> dict[str, object]:
    tapped = request.get_json()
    if not isinstance(tapped, dict):
        abort(400)
    if "wish" in tapped:
        return drawn(ask("tap_control", revision=tapped.get("revision"), wish=tapped["wish"]))
    return drawn(ask("tap_choice", revision=tapped.get("revision"), choices=tapped.get("choices")))


@pages.app_template_filter()
def tied(text: str) -> Markup:
    """The text with its icons drawn. No line breaks between an icon and its number."""
    words = []
    for word in text.split(" "):
        if ICON.search(word) and len(word) <= LONGEST_TIED:
            words.append(Markup('<span class="tied">{}</span>').format(with_icons(word)))
        else:
            words.append(with_icons(word))
    return Markup(" ").join(words)


def drawn(result: Any) -> dict[str, object]:
    screen = msgspec.convert(result, Screen)
    html = render_template(
        "phone/screen.html", screen=screen, blocks=blocks, road_map=road_map, with_caveats=with_caveats, lang=language()
    )
    return {
        "html": html,
        "news": language().spoken(_news(screen)),
        "revision": screen.revision,
        "after": screen.desk_revision,
        "depth": screen.depth,
        "stale": screen.stale,
    }


def _news(screen: Screen) -> str:
    """What a screen reader says unasked: whose screen this is, what has happened, and what to do on the table."""
    if screen.since:
        return screen.since
    view, said = screen.view, []
    for block in view.blocks:
        if isinstance(block, Text) and block.style in ("plain", "bold", "heading", "big", "banner"):
            said.append(block.text)
    if screen.depth and len(said) > A_QUESTION:  # A page such as History is read at one's own pace.
        said.clear()
    header = listed((view.title, view.detail, view.status_in_words or view.status))
    return " ".join([language().say(header) + ".", *said])
