"""Stage ends: turning the next card, merging the decks, and coming home."""

from engine import decks
from engine.game import Choose
from engine.games.chada_thorn.content import Content, StageCard
from engine.games.chada_thorn.effects import Arrive, TurnStage
from engine.games.chada_thorn.table import Stage, Table
from engine.games.chada_thorn.turn import Turn, ask, option, resolve
from engine.view import counted


def stage_reached(table: Table, passed: bool) -> int:
    """The stage where the active Hero's move ends."""
    return min(table.hero.stage + table.hero.on_stop + passed, len(table.stages) - 1)


def stage_cards(table: Table, content: Content) -> list[StageCard]:
    """The cards that the next stage can be. Only one middle stage has a special card."""
    adventure = content.adventures[table.adventure]
    turned = [stage.card for stage in table.stages[1:]]
    candidates = adventure.stages[len(table.stages)]
    unused = [card for card in candidates if card not in turned or not (card.special or adventure.both_middles)]
    return unused or list(candidates)


def describe(card: StageCard, content: Content) -> str:
    special = f" and {content.faces[card.special].name}" if card.special else ""
    return f"{card.mist} Mist{special}"


def lay_stage(table: Table, card: StageCard) -> None:
    table.stages.append(Stage(card, decks.lift(table.draw_deck, card.mist)))


def merge_decks(turn: Turn) -> None:
    table = turn.table
    while table.merged < min(hero.stage for hero in table.heroes):
        old, new = table.stages[table.merged].deck, table.stages[table.merged + 1].deck
        table.merged += 1
        if left := decks.size(old):
            bonus = decks.lift(table.draw_deck)
            decks.stack(bonus + decks.lift(old, left), new)
            sums = f"{decks.size(new) - left - len(bonus)} + {left} left over{' + 1 bonus' * len(bonus)}"
            turn.say(f"Stage {table.merged} is behind you. Mist: {sums} = {decks.size(new)}.", "stage")
        else:
            turn.say(f"Stage {table.merged} is behind you: no Mist left, no bonus.", "stage")


@resolve.register
def arrive(effect: Arrive, turn: Turn) -> None:
    table, hero = turn.table, turn.table.hero
    hero.stage = stage_reached(table, effect.passed)
    hero.on_stop = effect.field == "stop"
    merge_decks(turn)
    if hero.on_stop and hero.stage == len(table.stages) - 1:
        turn.plan(TurnStage())
    if effect.field == "target":
        hero.home = True
        if table.partner.home:
            table.ending = "won"
        else:
            table.campfires = turn.numbers.number("supply.campfires")
            turns = counted(table.campfires + 1, "turn")
            turn.say(f"{hero.name} is at the target. {table.partner.name} has {turns}.", "campfire")


@ask.register
def which_stage(effect: TurnStage, turn: Turn) -> Choose | None:
    if effect.card:
        return None
    cards = stage_cards(turn.table, turn.content)
    return turn.choose(
        f"Turn stage card {len(turn.table.stages) + 1}. What does its top left corner show?",
        (option(describe(card, turn.content), TurnStage(card)) for card in cards),
    )


@resolve.register
def turn_stage(effect: TurnStage, turn: Turn) -> None:
    assert effect.card
    table = turn.table
    asked = len(stage_cards(table, turn.content)) > 1
    lay_stage(table, effect.card)
    start = f"Stage {len(table.stages)}" if asked else f"Turn stage card {len(table.stages)}"
    turn.say(f"{start}: {describe(effect.card, turn.content)}.", "stage", urgent=not asked)
