"""A pile's rules: in words, and changed on the buttons."""

from collections.abc import Iterator

from msgspec.structs import replace

from engine.codes import BESIDE_NUMBERS, number_code
from engine.core.answers import Act, act
from engine.games.roller.box_keys import DESTINATIONS, PILE_KEYS
from engine.games.roller.content import PileNames, made_on_buttons
from engine.games.roller.recipes import CARD_RULES, Destination, Rules
from engine.games.roller.rules.changes import can_take_rules, with_card_rule
from engine.games.roller.rules.piles import all_recipes, open_pile_names
from engine.games.roller.rules.results import shown, total, with_value
from engine.games.roller.screens.card_codes import card_choices, card_codes
from engine.games.roller.state import Pile, RollerPlay
from engine.games.roller.worth import Worth, worth_of
from engine.text import Message, listed, msg
from engine.view import Choice, Choices, Opens, Text, View, menu, number, opens

RESHUFFLE_CARD = "Reshuffle card"  # in content/roller/cards.toml
LABELS = {key.name: key.label for key in PILE_KEYS}
DRAWN_CARDS: dict[Destination, Message] = {
    "hand": msg("A drawn card stays in the hand until you discard it or put it back."),
    "discards": msg("A drawn card goes to the discards, which are shuffled in when no card is left."),
    "back": msg("Whatever is drawn goes back in at once."),
}
AMOUNTS = range(13)


def in_words(rules: Rules, names: PileNames) -> Iterator[Message]:
    yield DRAWN_CARDS[rules.drawn]
    for rule in CARD_RULES:
        if getattr(rules, rule):
            yield _card_rule_in_words(rules, rule, names)
    if rules.reshuffle_card:
        yield _reshuffle_card_in_words(rules, names)
    if rules.values:
        yield msg("Values: {values}.", values=listed(with_value(card, rules, names) for card in rules.values))


def _card_rule_in_words(rules: Rules, rule: str, names: PileNames) -> Message:
    cards = listed(map(names.card, getattr(rules, rule))) or msg("none")
    return msg("{name}: {value}.", name=LABELS[rule], value=cards)


def _reshuffle_card_in_words(rules: Rules, names: PileNames) -> Message:
    if not rules.reshuffle_card:
        return msg("There is no reshuffle card.")
    return msg(
        "{card} lies above the last {below}. When it comes up, the discards are shuffled in and the draw goes on.",
        card=names.card(rules.reshuffle_card),
        below=rules.cards_below,
    )


def _setting(rules: Rules, news: Message) -> Act:
    return Act("set_rules", (rules, news))


def rules_menu(play: RollerPlay) -> View:
    pile, names = play.state.pile, open_pile_names(play)
    choices = [opens(LABELS["drawn"], _destinations, pile.rules, code="AA")]
    if pile.unseen:
        for place, rule in enumerate(CARD_RULES, 2):
            choices.append(opens(LABELS[rule], _card_rule, pile, names, rule, code=number_code(place)))
        choices.append(opens(msg("Values"), _values, pile, names, code="BB"))
    if not pile.bag and pile.rules.drawn != "back" and RESHUFFLE_CARD not in pile.unseen:
        choices.append(opens(LABELS["reshuffle_card"], _reshuffle_card, pile.rules, names, code="BC"))
    recipe, own = all_recipes(play).get(play.state.pile_id), made_on_buttons(play.state.pile_id)
    if recipe and not own and can_take_rules(pile, recipe):
        answer = _setting(recipe.rules, msg("The rules are those of our box."))
        choices.append(Choice(msg("As our box lists them"), answer, code="CA"))
    if own or not recipe:
        choices.append(act(msg("Delete this pile"), "delete_pile", code="CCC"))
    return menu(msg("Rules"), choices)


def _destinations(rules: Rules) -> View:
    choices = []
    for code, (destination, news) in zip("ABC", DRAWN_CARDS.items(), strict=True):
        if destination != "back" or not rules.reshuffle_card:
            choices.append(
                Choice(DESTINATIONS[destination], _setting(replace(rules, drawn=destination), news), code=code)
            )
    return menu(LABELS["drawn"], choices, DRAWN_CARDS[rules.drawn])


def _card_rule(pile: Pile, names: PileNames, rule: str) -> View:
    def switching(card: str) -> Act:
        rules = with_card_rule(pile.rules, rule, card, holds=card not in getattr(pile.rules, rule))
        return _setting(rules, _card_rule_in_words(rules, rule, names))

    now = Text(_card_rule_in_words(pile.rules, rule, names), aside=True)
    return menu(
        msg("Rules"), card_choices(pile, names, pile.unseen, switching), now, msg("Pick one to switch it over.")
    )


def _values(pile: Pile, names: PileNames) -> View:
    choices = []
    for card, code in card_codes(pile).items():
        label = with_value(card, pile.rules, names)
        choices.append(opens(label, _value, pile.rules, names, card, code=code))
    return menu(msg("Values"), choices)


def _valued(rules: Rules, names: PileNames, card: str, worth: Worth | None) -> Act:
    values = {other: value for other, value in rules.values.items() if other != card}
    if worth is not None:
        values[card] = str(worth)
    rules = replace(rules, values=values)
    if worth_of(card, rules) is None:
        return _setting(rules, msg("{card} has no value.", card=names.card(card)))
    return _setting(rules, msg("{name}: {value}.", name=names.card(card), value=shown(total([card], rules))))


def _value(rules: Rules, names: PileNames, card: str) -> View:
    title = msg("Value of {card}", card=names.card(card))

    def among(worths: dict[int, Worth]) -> Opens:
        choices = [number(amount, _valued(rules, names, card, worth), shown(worth)) for amount, worth in worths.items()]
        return Opens(View, (title, (Choices(tuple(choices), packed=True),)))

    choices = [
        Choice(msg("A bonus"), among({amount: Worth(amount) for amount in AMOUNTS}), code="AB"),
        Choice(msg("A penalty"), among({amount: Worth(-amount) for amount in AMOUNTS[1:]}), code="AC"),
        Choice(msg("A multiplier"), among({times: Worth(times=times) for times in AMOUNTS[2:5]}), code="BA"),
        Choice(msg("It fails"), _valued(rules, names, card, Worth(fails=True)), code="BB"),
    ]
    if card in rules.values:
        choices.append(Choice(msg("Forget its value"), _valued(rules, names, card, None), code="BC"))
    return menu(title, choices)


def _reshuffle_card(rules: Rules, names: PileNames) -> View:
    def lying(card: str, below: int) -> Act:
        changed = replace(rules, reshuffle_card=card, cards_below=below)
        return _setting(changed, _reshuffle_card_in_words(changed, names))

    choices = [number(below, lying(rules.reshuffle_card or RESHUFFLE_CARD, below)) for below in AMOUNTS]
    if rules.reshuffle_card:
        choices.append(Choice(msg("Take it out"), lying("", 0), code=BESIDE_NUMBERS[1]))
    return View(
        LABELS["reshuffle_card"], (Text(msg("How many cards lie below it?")), Choices(tuple(choices), packed=True))
    )
