"""The Heroes' cards and standing, as parts of a screen."""

from functools import lru_cache

from msgspec.structs import replace

from engine.core import decks
from engine.games.chada_thorn.box.walks import Walk
from engine.games.chada_thorn.content import PENALTIES, Face
from engine.games.chada_thorn.rules.cards import allowed_walks
from engine.games.chada_thorn.rules.effects import Use
from engine.games.chada_thorn.rules.turn import ROW_NAMES, SIDES, Turn, name_in_play
from engine.games.chada_thorn.state import Card, Hero
from engine.text import NOTHING, Icon, Message, joined, msg, verbatim
from engine.view import CardFace, Choice, Row, Rows, Seat


def known_number(turn: Turn, card: Card, number: str) -> str:
    """A number as far as it is known; empty if the card has none."""
    if not turn.face(card).prints(number):
        return ""
    value = turn.numbers.peek(f"{card.face}.{number}")
    return "?" if value is None else str(value or "")


def card_face(turn: Turn, card: Card) -> CardFace:
    face, walks = turn.face(card), None
    if face.penalties and not turn.adventure.basic:
        turn.numbers.peek(f"{card.face}.copies")  # its penalties rest on the counts
    if face.kind == "hero":
        printed = turn.numbers.peek(f"{card.face}.walks")
        walks = () if printed is None else tuple(allowed_walks(turn, str(printed)))
    return _card_face(face, known_number(turn, card, "strength"), walks)


@lru_cache(maxsize=64)
def _card_face(face: Face, strength: str, walks: tuple[Walk, ...] | None) -> CardFace:
    """`walks` is None if the card has none, and empty if they are not entered yet."""
    name, corner = name_in_play(face), verbatim(Icon.SWORD + strength) if strength else NOTHING
    if face.penalties:
        return CardFace(name, brief=joined(" ", [PENALTIES[penalty] for penalty in face.penalties]), dark=True)
    if walks is None:
        return CardFace(name, corner, face.short_name)
    brief = joined("", (face.name(), SIDES[face.side]))
    if not walks:
        return CardFace(name, corner, brief, (msg("Walk ?"),), msg("Walk ?"))
    in_words = joined("; ", [walk.label for walk in walks])
    return CardFace(name, corner, brief, tuple(map(_in_figures, walks)), in_words)


def _in_figures(walk: Walk) -> Message:
    return joined("", (walk.steps, *walk.costs))


def both_rows(turn: Turn, *, optional: bool = False) -> Rows:
    """Chada's, then Thorn's, whoever is to play."""
    state, seats = turn.state, []
    for hero in state.heroes:
        rows = []
        for r, cards in enumerate(hero.rows):
            rows.append(Row(row_name(hero, r), tuple([card_face(turn, card) for card in cards])))
        heading = joined(" ", (hero.label, f"{Icon.HEART}{hero.willpower}"))
        seats.append(Seat(heading, hero_status(turn, hero, brief=True), tuple(rows), hero is state.hero))
    return Rows(tuple(seats), optional)


def row_name(hero: Hero, row: int) -> Message:
    if len(hero.rows) == 1:
        return msg("{hero}'s row", hero=hero.label)
    return msg("{hero}'s {row}", hero=hero.label, row=ROW_NAMES[row])


def hero_status(turn: Turn, hero: Hero, *, brief: bool = False) -> Message:
    """`brief`, it fits beside the name above a Hero's rows."""
    state, (chada, thorn) = turn.state, turn.state.heroes
    parts: list[Message | str] = []
    if hero.home:
        parts.append(msg("At the target"))
    elif not turn.adventure.basic:
        stage, stages = hero.stage + 1, len(turn.adventure.stages)
        if hero.on_stop and not state.mapped and brief:
            parts.append(msg("Stop {stage}/{stages}", stage=stage, stages=stages))
        elif hero.on_stop and not state.mapped:
            parts.append(msg("End of stage {stage}/{stages}", stage=stage, stages=stages))
        else:
            parts.append(msg("Stage {stage}/{stages}", stage=stage, stages=stages))
        parts.append(f"{Icon.MIST}{decks.size(state.deck_of(hero))}")
    if chada.home != thorn.home and not brief:
        parts.append(f"{Icon.FIRE}{state.campfires}")
    return joined(" · ", parts)


def row_used(choice: Choice) -> int | None:
    for effect in choice.answer.args:
        if isinstance(effect, Use):
            return effect.row
    return None


def with_record(turn: Turn, choice: Choice) -> Choice:
    """Away from the turn screen, one "Walk 2" looks like another."""
    row = row_used(choice)
    if row is None:
        return choice
    card = turn.name(turn.state.hero.rows[row][0])
    if turn.adventure.basic:
        return replace(choice, record=msg("{choice} ({card})", choice=choice.label, card=card))
    return replace(choice, record=msg("{choice} ({card}, {row})", choice=choice.label, card=card, row=ROW_NAMES[row]))
