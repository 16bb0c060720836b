"""What the rules work with during a turn."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import Any

from msgspec.structs import replace

from engine.core.answers import Act
from engine.core.decks import Pool
from engine.core.game import Chance, Choose
from engine.core.orders import Shift
from engine.core.play import Play
from engine.games.chada_thorn.content import PENALTIES, Adventure, Content, Face
from engine.games.chada_thorn.map.referee import PLAYERS, REFEREE, Players
from engine.games.chada_thorn.rules.effects import Adjacent, Effect, Pay
from engine.games.chada_thorn.state import Card, Journey, Place
from engine.text import NOTHING, Icon, Message, Phrase, joined, msg
from engine.view import Choice

ROW_SIDES = (msg("left"), msg("middle"), msg("right"))
ROW_LABELS = (msg("Left"), msg("Middle"), msg("Right"))
ROW_NAMES = (msg("left row"), msg("middle row"), msg("right row"))
PARTNERS_ROW = (Phrase("{hero}'s left"), Phrase("{hero}'s middle"), Phrase("{hero}'s right"))
SIDES = {"sun": Icon.SUN, "rain": Icon.RAIN}
ADJACENT = Adjacent()


def name_in_play(face: Face) -> Message:
    if face.kind == "hero":
        return joined(" ", (face.name(), SIDES[face.side]))
    if face.penalties:
        return msg("Curse {penalties}", penalties="".join([PENALTIES[penalty] for penalty in face.penalties]))
    if face.kind == "curse":
        return msg("Curse, resting")
    return face.name()


@dataclass
class Turn(Play[Journey, Content]):
    asked: Choose | Chance | None = None  # the question at which the phase's work has stopped
    planned: list[Effect] = field(default_factory=list)  # by the rule at work, and not yet on the agenda

    @property
    def adventure(self) -> Adventure:
        return self.content.adventures[self.state.adventure]

    @property
    def referee(self) -> Players:
        return REFEREE if self.state.mapped else PLAYERS

    @property
    def adjacent(self) -> bool | None:
        known = self.referee.adjacent(self.state)
        return self.state.adjacent if known is None else known

    def face(self, card: Card) -> Face:
        return self.content.faces[card.face]

    def make(self, face: str) -> Card:
        return self.state.make(face, self.content.faces[face].back)

    def strength(self, card: Card) -> int:
        return self.numbers.number(f"{card.face}.strength") if self.face(card).prints("strength") else 0

    def name(self, card: Card) -> Message:
        return name_in_play(self.face(card))

    def name_and_row(self, place: Place) -> Message:
        return msg("{card} ({row})", card=self.name(place.card), row=self.row_of(place))

    def row_of(self, place: Place) -> Message:
        if place.hero == self.state.active:
            return ROW_SIDES[place.row]
        return PARTNERS_ROW[place.row](hero=self.state.partner.label)

    def fronts(self) -> list[Place]:
        """The active Hero's front cards, then the partner's."""
        state, places = self.state, []
        for hero in (state.active, 1 - state.active):
            for r, row in enumerate(state.heroes[hero].rows):
                if row:
                    places.append(Place(hero, r, row[0]))
        return places

    def adjacency(self, *places: Place) -> tuple[Effect, ...]:
        """Touching the partner's rows says that the Heroes are adjacent."""
        for place in places:
            if place.hero != self.state.active:
                return (ADJACENT,)
        return ()

    def record(self, text: Message, rule: str = "", *, back: Message | Shift) -> None:
        """Our own adventure has nothing on the table to put back."""
        if self.adventure.ours:
            self.say(text, rule)
        else:
            super().record(text, rule, back=back)

    def plan(self, *effects: Effect) -> None:
        self.planned += effects

    def legal(self, choices: Iterable[Choice]) -> tuple[Choice, ...]:
        """Drop what cannot be paid or reached, and mark what needs the Heroes adjacent."""
        own, partners = self.state.hero.willpower, self.state.partner.willpower
        kept, adjacent = [], self.adjacent
        for choice in choices:
            effects = choice.answer.args
            price = sum([effect.amount for effect in effects if type(effect) is Pay])
            together = price > own or ADJACENT in effects
            if price > own + partners or (together and adjacent is False):
                continue
            if together and adjacent is None:
                label = joined(" ", (choice.label, Icon.LINK))
                choice = replace(choice, label=label, answer=Act(choice.answer.trigger, (ADJACENT, *effects)))
            kept.append(choice)
        return tuple(kept)


# A phase's module lists, by kind of effect, what must be answered first (None: nothing) and what then happens.
# An answer's arguments are the effects that take the place of the one that asked.
Asks = dict[type, Callable[[Turn, Any], Choose | Chance | None]]
Rules = dict[type, Callable[[Turn, Any], None]]


def option(label: Message, *effects: Effect, key: str = "", brief: Message = NOTHING) -> Choice:
    """One way to use a front card, or to settle whom it acts on."""
    return Choice(label, Act("activate", effects), key, brief=brief)


def known_by_heart(choice: Choice, code: str) -> Choice:
    """An answer with a fixed code that the players can tell from the table, so that it may be typed ahead."""
    return replace(choice, code=code, ahead=True)


def possible_faces(turn: Turn, pool: Pool) -> dict[str, int]:
    """What an unseen card can be, by weight. Practice counts rule nothing out in a real deck."""
    return {face: left for face, left in pool.items() if left or turn.numbers.is_practice(f"{face}.copies")}
