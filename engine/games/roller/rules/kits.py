"""Kits: opening one, reaching its parts, setting it up, and ending a round."""

from msgspec.structs import replace

from engine.counters import rules as counters
from engine.counters.state import Words
from engine.games.roller.content import kit_name
from engine.games.roller.recipes import KitPlan, Recipe
from engine.games.roller.rules.draws import draw
from engine.games.roller.rules.piles import is_kept, new_pile, reshuffle_by_rule, shuffle_in, stream_of
from engine.games.roller.state import Keep, Kit, Pile, RollerPlay, RollerState
from engine.text import Message, msg


def _lay_out(kit: Kit, plan: KitPlan) -> None:
    players: dict[str, Words] = {}
    for player in plan.players:
        players[player] = msg("Player {number}", number=player) if player.isdecimal() else player
    _hand_over_seats(kit, plan)
    kit.plan = plan
    counters.lay_out(kit.counters, plan.counters, players)


def _hand_over_seats(kit: Kit, plan: KitPlan) -> None:
    """A new name takes over a seat that is left, so that naming a player in mid-game loses no value."""
    leaving = [player for player in kit.plan.players if player not in plan.players]
    joining = [player for player in plan.players if player not in kit.plan.players]
    successors = dict(zip(leaving, joining, strict=False))
    for counter in kit.counters.counters.values():
        counter.player = successors.get(counter.player, counter.player)
    kit.counters.counters = {counter.key: counter for counter in kit.counters.counters.values()}


def open_kit(play: RollerPlay, kit_id: str, listed: KitPlan | None) -> None:
    """`listed` is the box's plan, as the menu showed it."""
    state = play.state
    kit = state.kits.setdefault(kit_id, Kit(KitPlan()))
    if listed and not kit.edited:
        _lay_out(kit, listed)
    state.open_kit, state.at_kit = kit_id, True
    kit.counters.in_hand = None


def piles_of_the_kit(state: RollerState, recipes: dict[str, Recipe]) -> dict[str, tuple[Pile, Recipe | None]]:
    """Each as it lies. One that must first be made, or made anew, comes with its recipe."""
    piles: dict[str, tuple[Pile, Recipe | None]] = {}
    for pile_id in state.kit.plan.piles:
        pile, recipe = state.piles.get(pile_id), recipes.get(pile_id)
        if pile and is_kept(pile, recipe):
            piles[pile_id] = (pile, None)
        elif recipe:
            piles[pile_id] = (new_pile(recipe), recipe)
    return piles


def _take_up(state: RollerState, pile_id: str, fresh: Recipe | None) -> None:
    state.open_pile = pile_id
    if fresh:
        state.piles[pile_id] = new_pile(fresh)


def draw_from(play: RollerPlay, pile_id: str, fresh: Recipe | None, count: int = 1, keep: Keep = "all") -> None:
    _take_up(play.state, pile_id, fresh)
    draw(play, count, keep)


def visit_pile(play: RollerPlay, pile_id: str, fresh: Recipe | None) -> None:
    _take_up(play.state, pile_id, fresh)
    play.state.at_kit = False


def visit_dice(play: RollerPlay) -> None:
    play.state.open_pile, play.state.at_kit = None, False


def leave_kit(play: RollerPlay) -> None:
    visit_dice(play)
    play.state.open_kit = None


def set_plan(play: RollerPlay, plan: KitPlan, news: Message, edited: bool = True) -> None:
    _lay_out(play.state.kit, plan)
    play.state.kit.edited = edited
    play.say(news)


def add_pile(play: RollerPlay, pile_id: str, fresh: Recipe | None) -> None:
    plan, name = play.state.kit.plan, play.content.pile_names(pile_id).pile
    _take_up(play.state, pile_id, fresh)
    set_plan(play, replace(plan, piles=(*plan.piles, pile_id)), msg("Added: {name}.", name=name))


def forget_pile(state: RollerState, pile_id: str) -> None:
    del state.piles[pile_id]
    state.by_hand = [stream for stream in state.by_hand if stream != stream_of(pile_id)]
    for kit in state.kits.values():
        kit.plan = replace(kit.plan, piles=tuple(other for other in kit.plan.piles if other != pile_id))


def delete_kit(play: RollerPlay) -> None:
    """Its piles stay."""
    play.say(msg("Deleted: {name}.", name=kit_name(play.state.kit_id)))
    del play.state.kits[play.state.kit_id]
    leave_kit(play)


def new_game(play: RollerPlay) -> None:
    """A campaign's added and removed cards stay as they are, except spare cards that leave once drawn."""
    state = play.state
    counters.start_afresh(state.kit.counters)
    for pile_id in state.kit.plan.piles:
        if pile := state.piles.get(pile_id):
            shuffle_in(pile, pile.drawn + pile.discards + pile.sealed)
            pile.drawn, pile.discards, pile.sealed, pile.reshuffle_due = [], [], [], False
            for card in pile.rules.leave:
                if card in pile.rules.spare:
                    pile.unseen[card] = 0
            shuffle_in(pile, [])
    play.say(msg("Every pile is gathered and shuffled, and every counter is at its start."))


def end_round(play: RollerPlay) -> None:
    """For the whole kit, if one is open."""
    state = play.state
    pile_ids = (state.pile_id,) if state.open_kit is None else state.kit.plan.piles
    due = [pile_id for pile_id in pile_ids if pile_id in state.piles and state.piles[pile_id].reshuffle_due]
    for pile_id in due:
        name = play.content.pile_names(pile_id).pile
        order = msg("Shuffle the discards into {pile}.", pile=name)
        reshuffle_by_rule(play, pile_id, msg("{pile}: the discards are shuffled in.", pile=name), order)
        state.piles[pile_id].reshuffle_due = False
    if state.open_kit is not None and state.kit.plan.round_counter:
        counters.change(play, state.kit.counters.of(state.kit.plan.round_counter), 1)
    elif not due:
        play.say(msg("No reshuffle was due."))
