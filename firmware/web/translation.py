"""Templates in the reader's language."""

from collections.abc import Callable
from typing import Any

import msgspec
from flask import Flask

from engine.language import Language
from engine.text import Argument, Message, decimal


def translate_templates(app: Flask, language: Callable[[], Language]) -> None:
    """`language` gives the present request's. A translation may hold markup. Its arguments, and `say`, are escaped."""

    def gettext(id: str) -> str:
        return language().catalogue.gettext(id)

    def ngettext(one: str, many: str, count: int) -> str:
        return language().catalogue.ngettext(one, many, count)

    jinja: Any = app.jinja_env  # The extension adds a method.
    jinja.add_extension("jinja2.ext.i18n")
    jinja.policies["ext.i18n.trimmed"] = True
    jinja.install_gettext_callables(gettext, ngettext, newstyle=True)

    @app.template_filter()
    def say(message: Argument | dict[str, object]) -> str:
        """A message that has come over the link is plain data."""
        return language().say(msgspec.convert(message, Message) if isinstance(message, dict) else message)

    @app.template_filter("decimal")
    def with_the_readers_mark(number: float) -> Message:
        return decimal(format(number, "g"))

    @app.context_processor
    def language_tag() -> dict[str, str]:
        return {"language_tag": language().tag.replace("_", "-")}
