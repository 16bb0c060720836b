"""Errors that the user can do something about."""

from collections.abc import Iterable
from difflib import get_close_matches


class UserError(Exception):
    """The message is one line that names the cause and the cure."""


class CannotSaveError(UserError):
    pass


def nearest(name: str, valid: Iterable[str]) -> str:
    names = {each.casefold(): each for each in valid}
    return names[get_close_matches(name.casefold()[:100], names, n=1, cutoff=0)[0]]
