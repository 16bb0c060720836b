"""Asking what a die shows."""

from collections.abc import Sequence

from engine.codes import BESIDE_NUMBERS, number_code
from engine.dice.pools import MOST_FACES, Face
from engine.games.roller.screens.codes import packed_ahead
from engine.text import Message, verbatim
from engine.view import Choice, Choices, Text, View, opens

LISTED_FACES = 21  # A die with more would take three pages.


def face_choices(title: Message, prompt: Message, possible: Sequence[Face], choices: Sequence[Choice]) -> Choices:
    """`choices` has one for each different face that is possible. A d100's are reached by their tens."""
    faces = list(dict.fromkeys(possible))
    if len(faces) <= LISTED_FACES or any(face.symbols or face.number is None or face.number < 0 for face in faces):
        return packed_ahead(choices)
    tens: dict[int, dict[int, Choice]] = {}
    for face, choice in sorted(zip(faces, choices, strict=True), key=lambda pair: pair[0].value):
        tens.setdefault(face.value // 10, {})[face.value] = choice
    offered = []
    for ten, members in tens.items():
        if MOST_FACES in members:  # Its code is that of 0, as percentile dice show it.
            offered.append(members[MOST_FACES])
            continue
        label = f"{min(members)}–{max(members)}" if len(members) > 1 else f"{10 * ten}–{10 * ten + 9}"
        code = number_code(ten) if ten else BESIDE_NUMBERS[0]
        offered.append(opens(verbatim(label), _ones, title, prompt, tuple(members.values()), code=code))
    return packed_ahead(offered)


def _ones(title: Message, prompt: Message, choices: Sequence[Choice]) -> View:
    return View(title, (Text(prompt, "bold"), packed_ahead(choices)), entry=True)
