"""How a move ended: any number of road symbols, then one field."""

from collections.abc import Iterator
from typing import NamedTuple

from msgspec.structs import replace

from engine.game import Choose
from engine.games.chada_thorn.effects import (
    Arrive,
    Draw,
    Effect,
    Flip,
    Lose,
    Move,
    MoveCurse,
    Receive,
    Restock,
    Retreat,
    Say,
    Wake,
    WakeOne,
    Willpower,
)
from engine.games.chada_thorn.stages import stage_reached
from engine.games.chada_thorn.table import RESTING, Hero
from engine.games.chada_thorn.turn import Turn, ask, option, resolve
from engine.view import Choice, Icon, counted

ROAD, FIELD = "First, each symbol on the road", "Then the field where it ends"
STRENGTH_FIELD = 4


class Symbol(NamedTuple):
    label: str
    effects: tuple[Effect, ...] = ()


SYMBOLS = {
    "plain": Symbol("Plain field"),
    "stop": Symbol("Red stop field"),
    "target": Symbol("Target"),
    "toll-stop": Symbol(f"Red stop field, {Icon.HEART}−1", (Willpower(-1),)),
    "gain": Symbol(f"{Icon.HEART}+1", (Willpower(1),)),
    "lose": Symbol(f"{Icon.HEART}−1", (Willpower(-1),)),
    "curse-1": Symbol(f"{Icon.SKULL}+1", (MoveCurse(1),)),
    "curse-2": Symbol(f"{Icon.SKULL}+2", (MoveCurse(2),)),
    "curse-back": Symbol(f"{Icon.SKULL} back", (MoveCurse(-1),)),
    "mist-1": Symbol(f"Draw {Icon.MIST}1", (Draw(),)),
    "mist-2": Symbol(f"Draw {Icon.MIST}2", (Draw(), Draw())),
    "restock": Symbol("Deck +1", (Restock(),)),
    "awaken": Symbol("Wake Curse", (WakeOne(),)),
    "arrows": Symbol("Arrows", (Receive("arrows"),)),
    "hourglass": Symbol("Hourglass", (Receive("hourglass", row=None),)),
    "rock": Symbol("Rock", (Retreat(),)),
    "rain": Symbol("Rain cloud", (Flip(only_from="sun"),)),
    "grenolin": Symbol("Bard", (Receive("grenolin"),)),
    "leam-standing": Symbol("Castaway", (Receive("leam-standing"),)),
    "drukil-man": Symbol("Drukil", (Receive("drukil-man"),)),
    "callem-16": Symbol("Callem", (Receive("callem-16"),)),
}
SPECIAL_CARDS = ("grenolin", "leam-standing", "drukil-man", "callem-16")


def holds(hero: Hero, *faces: str) -> bool:
    return any(card.face in faces for card in hero.cards)


def _on_road(move: Move, symbol: str) -> tuple[Effect, ...]:
    return () if move.shielded and symbol.startswith("curse") else SYMBOLS[symbol].effects


def _on_field(turn: Turn, move: Move, symbol: str) -> tuple[Effect, ...]:
    effects = SYMBOLS[symbol].effects
    if symbol == "rain" and not move.walk:
        effects = (Say("Rain flips a card only after a Walk."),)
    arrive = Arrive("stop" if symbol == "stop" else "target" if symbol == "target" else "plain", move.passed)
    return Say(f"{turn.table.hero.name} {'walked' if move.walk else 'moved'}.", "move"), *effects, arrive


def _fields(turn: Turn, move: Move) -> Iterator[str]:
    table = turn.table
    if stage_reached(table, move.passed) < len(turn.adventure.stages) - 1:
        yield "stop"
    elif not holds(table.hero, "callem-16", "callem-13"):  # his road lies between him and the targets
        yield "target"
    ready = [stage.card.special for stage in table.stages]
    for symbol in turn.adventure.fields:
        absent = symbol in SPECIAL_CARDS and (symbol not in ready or table.has_entered(symbol))
        if not absent and not (symbol == "lose" and _too_poor(turn)):
            yield symbol


def _too_poor(turn: Turn) -> bool:
    return "toll-needs-willpower" in turn.table.house_rules and not turn.table.hero.willpower


def _may_pass(turn: Turn, move: Move) -> bool:
    table = turn.table
    covered = table.partner.on_stop and table.partner.stage == stage_reached(table, move.passed)
    return covered and "everyone-stops" not in table.house_rules


def _endings(turn: Turn, move: Move) -> Iterator[Choice]:
    table = turn.table
    plain = "No more symbols, plain field" if move.roads or move.passed else "Plain move, no symbols"
    yield option(plain, *_on_field(turn, move, "plain"), key="A")
    for symbol in turn.adventure.roads:
        if effects := _on_road(move, symbol):
            further = replace(move, roads=(*move.roads, symbol))
            yield option(SYMBOLS[symbol].label, *effects, further, group=ROAD)
    if _may_pass(turn, move):
        yield option(f"Past {table.partner.name} on the stop field", replace(move, passed=True), group=ROAD)
    for symbol in _fields(turn, move):
        yield option(SYMBOLS[symbol].label, *_on_field(turn, move, symbol), group=FIELD)
    if table.hero.on_stop and not move.roads and not move.passed:
        yield option("Did not move", Say(f"{table.hero.name} stays on the stop field."), group=FIELD)
    if table.curse_moved and turn.board.catches(table, 0) is None:
        yield option("Caught", Lose("caught"), move, group=FIELD)


@ask.register
def how_it_ended(move: Move, turn: Turn) -> Choose:
    if route := turn.board.route(turn.table, move):
        roads, field = route
        crossed = (effect for symbol in roads for effect in _on_road(move, symbol))
        return Choose("", (option("", *crossed, *_on_field(turn, move, field)),))
    if move.walk:
        turn.numbers.peek(f"{move.hero_face}.walks")  # the steps rest on it
    far = f"up to {counted(move.steps, 'step')}" if move.steps else "1 field, whatever its number"
    return turn.choose(f"Move {turn.table.hero.name} {far}. How does it end?", _endings(turn, move))


def reminders(turn: Turn, move: Move) -> Iterator[str]:
    """What the players must keep to as they move the figure."""
    table, limits = turn.table, turn.adventure.limits
    if move.roads:
        yield f"Crossed so far: {', '.join(SYMBOLS[symbol].label for symbol in move.roads)}."
    if move.passed:
        yield f"{table.hero.name} is past the stop field."
    if move.shielded:
        yield "The Shield ignores Curse heads on the road."
    if "bear-road" in limits and holds(table.hero, "drukil-bear"):
        yield f"Bear roads are shut to {table.hero.name}."
    if "callem-road" in limits and any(holds(hero, "callem-16", "callem-13") for hero in table.heroes):
        yield "Callem's road is shut."
    if "black-field" in limits and move.walk:
        often = "to each field" if "black-per-field" in table.house_rules else "once"
        yield f"Curse on a black field: add its number {often}."
    if "strength-field" in limits:
        strong = move.hero_face and turn.numbers.number(f"{move.hero_face}.strength") >= STRENGTH_FIELD
        yield f"{'May' if strong else 'May not'} stop on a {Icon.SWORD}{STRENGTH_FIELD} field."
    if "hero-road" in limits:
        yield f"Not on {table.partner.name}'s roads."
    if _too_poor(turn):
        yield f"May not stop on a {Icon.HEART}−1 field."


@ask.register
def which_wakes(_: WakeOne, turn: Turn) -> Choose:
    resting = [p for p in turn.table.places() if p.hero == turn.table.active and p.card.face == RESTING]
    options = [option(f"In the {turn.where(place)} row", Wake(place.card.n)) for place in resting]
    return turn.choose("Which Curse card wakes?", options or [option("", Say("No Curse card is resting."))])


@ask.register
def how_far_back(retreat: Retreat, turn: Turn) -> Choose | None:
    """It matters only while the stage behind the partner still has a deck of its own."""
    partner = turn.table.partner
    if retreat.to_last_stage is not None or partner.home or partner.on_stop or partner.stage <= turn.table.merged:
        return None
    known = turn.board.retreats_a_stage(turn.table)
    answers = {False: f"Still on stage {partner.stage + 1}", True: "On the stop field before it"}
    return turn.choose(
        f"The rock sends {partner.name} back 1 field. Where is that?",
        (option(label, Retreat(back)) for back, label in answers.items() if known in (None, back)),
    )


@resolve.register
def retreat(effect: Retreat, turn: Turn) -> None:
    partner = turn.table.partner
    if partner.home:
        turn.say(f"{partner.name} is at the target and stays.")
        return
    partner.on_stop = bool(effect.to_last_stage)
    partner.stage -= partner.on_stop
    turn.say(f"Move {partner.name} back 1 field, ignoring its symbols.", "curse", urgent=True)
