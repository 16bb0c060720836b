"""Errors that the user can do something about."""

from pathlib import Path

from engine.language import MessageError
from engine.text import Message, msg


class UserError(MessageError):
    """The message is one line that names the cause and the cure."""


class CannotSaveError(UserError):
    pass


class DamagedError(UserError):
    """The saves are not as they were written."""


def fault_in(file: Path, fault: Message) -> UserError:
    return UserError(msg("{file}: {fault}", file=str(file), fault=fault))


def file_trouble(error: OSError) -> Message:
    file = str(error.filename) if error.filename else msg("a file")
    return msg("{file}: {error}; check the path and its permissions", file=file, error=str(error.strerror))
