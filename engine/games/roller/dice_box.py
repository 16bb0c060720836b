"""The players' own dice, from a box file."""

from engine.core.names import plain_dashes, quoted
from engine.counters.box import fault_at
from engine.dice.notation import is_ordinary, parse_face
from engine.dice.pools import MOST_FACES
from engine.games.roller.entries import SEPARATOR, lone_text, read_name
from engine.text import msg

HIGHEST_FACE = 100
DICE_EXAMPLES = {
    msg('A face is a number, symbols, or both; "" is a blank. Up to 100 faces, with numbers from -100 to 100.'): (
        '[dice."Weather"]\nfaces = ["sun", "sun", "rain", "2 rain wind", 3, ""]'
    ),
}


def check_die_name(name: str, where: str) -> None:
    if is_ordinary(name) or not name[0].isalpha():
        raise fault_at(where, msg("expected a die's name to start with a letter, and to be none like d6"))


def read_faces(typed: object, where: str) -> tuple[str, ...]:
    if not isinstance(typed, list) or len(typed) > MOST_FACES:
        raise fault_at(where, msg('expected a list of up to {most} faces, such as [1, 2, "3 sword"]', most=MOST_FACES))
    lone = lone_text(typed)
    if SEPARATOR.search(lone) or len(parse_face(lone).symbols) > 1:
        fault = msg(
            '{typed} would make a die with one face; give each face its own quotes, as in ["sun", "rain"]',
            typed=quoted(lone),
        )
        raise fault_at(where, fault)
    faces = [parse_face(plain_dashes(read_name(face, where, blank=True)).replace(",", " ").lower()) for face in typed]
    for face in faces:
        if abs(face.value) > HIGHEST_FACE or any(symbol.lstrip("+-")[:1].isdigit() for symbol in face.symbols):
            fault = msg(
                "expected one whole number from -{most} to {most}, before any symbols, not {typed}",
                most=HIGHEST_FACE,
                typed=quoted(str(face)),
            )
            raise fault_at(where, fault)
    return tuple(map(str, faces))
