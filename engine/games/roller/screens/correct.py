"""The Correct menu, and its part for cards and counters."""

from collections.abc import Iterator

from engine.codes import BESIDE_NUMBERS, number_code
from engine.core.corrections import corrected
from engine.counters import screens as counters
from engine.counters.screens import place_code
from engine.games.roller.content import PileNames
from engine.games.roller.recipes import MOST_CARDS
from engine.games.roller.rules.changes import Spot, move_card, set_reshuffle_due, swap_card
from engine.games.roller.rules.piles import Source, all_cards, cards_in
from engine.games.roller.screens.card_codes import card_choices
from engine.games.roller.screens.changes import SPOTS, cards_at
from engine.games.roller.screens.correct_dice import dice_corrections
from engine.games.roller.screens.kits import counters_path
from engine.games.roller.state import Pile, RollerPlay, RollerState
from engine.text import Message, msg
from engine.view import Choice, Opens, View, menu, opens

CARDS, COUNTERS = BESIDE_NUMBERS
ALL_SPOTS: dict[Spot, Message] = SPOTS | {"out": msg("Out of the game")}


def correct_menu(play: RollerPlay) -> View:
    state, title = play.state, msg("Correct")
    choices = []
    if pile_ids := _piles_in_play(state):
        piles = []
        for place, pile_id in enumerate(pile_ids):
            name = play.content.pile_names(pile_id).pile
            piles.append(opens(name, _correct_pile, play, pile_id, code=place_code(place)))
        leads_to = piles[0].answer if len(piles) == 1 else Opens(menu, (title, piles))
        choices.append(Choice(msg("Cards"), leads_to, code=CARDS))
    if state.open_kit is not None and state.kit.counters.counters:
        values = counters.corrections(state.kit.counters, counters_path(state))
        choices.append(opens(msg("Counters"), menu, title, values, code=COUNTERS))
    choices += dice_corrections(play)
    if state.phase == "drawing":
        return menu(title, choices, msg("In the middle of a draw, Undo takes its last card back."))
    if not choices:
        return menu(title, choices, msg("There is nothing to correct yet."))
    return menu(title, choices)


def _piles_in_play(state: RollerState) -> list[str]:
    pile_ids = (state.open_pile,) if state.open_kit is None else state.kit.plan.piles
    being_drawn = state.open_pile if state.phase == "drawing" else None
    return [each for each in pile_ids if each in state.piles and each != being_drawn and state.piles[each].unseen]


def _correct_pile(play: RollerPlay, pile_id: str) -> View:
    pile, names = play.state.piles[pile_id], play.content.pile_names(pile_id)
    choices = []
    if (pile.drawn or pile.discards) and any(pile.unseen.values()):
        choices.append(opens(msg("Another card was drawn"), _pick_wrong_card, pile_id, pile, names, code="A"))
    choices.append(opens(msg("A card lies elsewhere"), _pick_card_to_move, pile_id, pile, names, code="B"))
    if pile.reshuffle_due:
        answer = corrected(msg("no reshuffle is due for {pile}", pile=names.pile), set_reshuffle_due, pile_id, False)
        choices.append(Choice(msg("No reshuffle is due"), answer, code="C"))
    elif pile.rules.reshuffle_after:
        answer = corrected(msg("a reshuffle is due for {pile}", pile=names.pile), set_reshuffle_due, pile_id, True)
        choices.append(Choice(msg("A reshuffle is due"), answer, code="C"))
    return menu(names.pile, choices)


def _pick_wrong_card(pile_id: str, pile: Pile, names: PileNames) -> View:
    def asking(wrong: str) -> Opens:
        source: Source = "hand" if wrong in cards_in(pile, "hand") else "discards"

        def swapping(right: str) -> object:
            outcome = msg("{right} was drawn, not {wrong}", right=names.card(right), wrong=names.card(wrong))
            return corrected(outcome, swap_card, pile_id, wrong, source, right)

        possible = [card for card, copies in pile.unseen.items() if copies]
        return Opens(menu, (names.pile, card_choices(pile, names, possible, swapping), msg("Which was it really?")))

    return menu(names.pile, card_choices(pile, names, pile.drawn + pile.discards, asking), msg("Which card is wrong?"))


def _pick_card_to_move(pile_id: str, pile: Pile, names: PileNames) -> View:
    def asking(card: str) -> Opens:
        return Opens(menu, (names.card(card), list(_sources(pile_id, pile, names, card)), msg("Where is it listed?")))

    return menu(names.pile, card_choices(pile, names, pile.unseen, asking))


def _sources(pile_id: str, pile: Pile, names: PileNames, card: str) -> Iterator[Choice]:
    for place, (source, label) in enumerate(ALL_SPOTS.items(), 1):
        if card in cards_at(pile, source) and (source != "out" or all_cards(pile).total() < MOST_CARDS):
            answer = Opens(_targets, (pile_id, pile, names.card(card), card, source))
            yield Choice(msg("From: {place}", place=label), answer, code=number_code(place))


def _targets(pile_id: str, pile: Pile, name: Message, card: str, source: Spot) -> View:
    unused = {"hand": (), "discards": ("hand",), "back": ("hand", "discards")}[pile.rules.drawn]
    choices = []
    for place, (target, label) in enumerate(ALL_SPOTS.items(), 1):
        if target != source and target not in unused:
            outcome = msg("{card} goes from “{old}” to “{new}”", card=name, old=ALL_SPOTS[source], new=label)
            answer = corrected(outcome, move_card, pile_id, card, source, target)
            choices.append(Choice(msg("To: {place}", place=label), answer, code=number_code(place)))
    return menu(name, choices, msg("Where does it really lie?"))
