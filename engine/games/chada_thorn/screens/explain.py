"""Explain: the rule just applied, the cards on the screen, and the map's symbols."""

from collections.abc import Iterable

from engine.box.numbers import BoxNeededError, Origin
from engine.core import decks
from engine.games.chada_thorn.box.cards import NUMBERS
from engine.games.chada_thorn.box.walks import parse_walks
from engine.games.chada_thorn.phases import open_question
from engine.games.chada_thorn.rules.effects import BoxStock, Ending, Receive, SeatFriend
from engine.games.chada_thorn.rules.pay import supply
from engine.games.chada_thorn.rules.turn import Turn
from engine.games.chada_thorn.screens.maps import key_to_signs
from engine.games.chada_thorn.screens.rows import known_number
from engine.games.chada_thorn.state import Card
from engine.text import Icon, Message, Phrase, either, joined, listed, msg, verbatim
from engine.view import Text, View, menu, opens

WITH_ORIGIN: dict[Origin, Phrase] = {
    "book": Phrase("{name}: {value} (from the rulebook)."),
    "public": Phrase("{name}: {value} (from a public source)."),
    "practice": Phrase("{name}: {value} (a practice value)."),
    "yours": Phrase("{name}: {value} (from your box)."),
}
RULE_OF_ENDING: dict[Ending, str] = {
    "won": "goal",
    "given-up": "goal",
    "caught": "curse",
    "mist": "mist",
    "campfire": "campfire",
    "blocked": "blocked",
    "roa": "roa",
}
GIFTS = {
    "step": msg("move 1 field, whatever its number"),
    "willpower": msg("1 Willpower"),
    "willpower-2": msg("2 Willpower"),
}


def explain_screen(turn: Turn) -> View:
    state = turn.state
    choices = [
        opens(msg("All rules"), _texts, msg("Rules"), [rule() for rule in turn.content.rules.values()], code="AA"),
        opens(msg("Map symbols"), _symbols, turn, code="AB"),
        opens(msg("Stock and decks"), _stock, turn, code="ACA"),
    ]
    if state.stock:
        choices.append(opens(msg("Equipment"), _equipment, turn, code="ACB"))
    for face in _on_offer(turn):
        card = Card(0, face)
        choices.append(opens(turn.name(card), _card, turn, card, group=msg("On offer")))
    fronts = [place.card for place in turn.fronts()]
    cards = {card.face: card for card in (*fronts, *state.hero.cards, *state.partner.cards)}
    for card in cards.values():
        choices.append(opens(_label(turn, card), _card, turn, card, group=msg("Cards")))
    return menu(msg("Explain"), choices, turn.content.rules[_rule_at_work(turn)]())


def _on_offer(turn: Turn) -> list[str]:
    """The cards that a choice on the game's screen would bring, and that lie in no row yet."""
    state = turn.state
    if state.ending:
        return []
    try:
        choices = open_question(turn).choices
    except BoxNeededError:
        return []
    effects = [state.agenda[0], *(effect for choice in choices for effect in choice.answer.args)]
    faces = dict.fromkeys(effect.face for effect in effects if isinstance(effect, Receive | BoxStock | SeatFriend))
    return [face for face in faces if not any(hero.holds(face) for hero in state.heroes)]


def _equipment(turn: Turn) -> View:
    """What each card of the stock does."""
    blocks = []
    for face, left in turn.state.stock.items():
        turn.numbers.peek(f"{face}.copies")  # the stock rests on the counts
        card = Card(0, face)
        in_stock = msg("{card}: {left} in the stock", card=_with_strength(turn, card), left=left)
        blocks += [Text(in_stock, "heading"), Text(turn.face(card).text(), "small")]
    return View(msg("Equipment"), tuple(blocks))


def _with_strength(turn: Turn, card: Card) -> Message:
    strength = known_number(turn, card, "strength")
    return joined(" ", (turn.name(card), Icon.SWORD + strength if strength else ""))


def _rule_at_work(turn: Turn) -> str:
    if turn.state.ending:
        return RULE_OF_ENDING[turn.state.ending]
    rules = [note.rule for note in turn.notes if note.rule]
    if "fight" in rules:
        return "fight"
    return rules[-1] if rules else "turn"


def _label(turn: Turn, card: Card) -> Message:
    if turn.face(card).kind == "hero":
        return _with_strength(turn, card)
    return turn.name(card)


def _texts(title: Message, texts: Iterable[Message]) -> View:
    return View(title, tuple([Text(text) for text in texts]))


def _symbols(turn: Turn) -> View:
    if turn.state.mapped:
        return _texts(msg("Map symbols"), key_to_signs(turn))
    adventure = turn.adventure
    symbols = dict.fromkeys((*adventure.roads, *adventure.fields, *adventure.limits))
    return _texts(msg("Map symbols"), [turn.content.symbols[symbol]() for symbol in symbols])


def _stock(turn: Turn) -> View:
    state = turn.state
    lines = [msg("Willpower in the supply: {supply}.", supply=supply(turn))]
    if not turn.adventure.basic:
        stock, current = [], []
        for face, left in state.stock.items():
            turn.numbers.peek(f"{face}.copies")  # the stock rests on the counts
            stock.append(joined(" ", (turn.content.faces[face].name(), left)))
        for n in range(state.merged, len(state.stages)):
            current.append(msg("stage {stage} has {cards}", stage=n + 1, cards=decks.size(state.stages[n].deck)))
        spare = decks.size(state.draw_deck)
        lines.append(msg("Stock: {cards}.", cards=listed(stock)))
        lines.append(msg("Mist: {stages}; the draw deck has {cards}.", stages=listed(current), cards=spare))
    if state.boxed:
        lines.append(msg("Out of the game: {cards}.", cards=listed(map(turn.name, state.boxed))))
    else:
        lines.append(msg("Out of the game: nothing."))
    return _texts(msg("Stock and decks"), lines)


def _card(turn: Turn, card: Card) -> View:
    face = turn.face(card)
    effect = face.text()
    if face.special:
        gifts = [GIFTS.get(gift) or turn.content.faces[gift].name() for gift in face.special]
        effect = msg("Walk, fight, or use the special ability: {gifts}.", gifts=either(gifts))
    on_the_card = Text(msg("On the card: {name}", name=face.german), printed=face.german)
    blocks = [Text(face.full_name, "bold"), on_the_card, Text(effect)]
    for number, _ in face.numbers():
        blocks.append(Text(_number(turn, card, number), "small"))
    return View(msg("Explain"), tuple(blocks))


def _number(turn: Turn, card: Card, number: str) -> Message:
    key, name = f"{card.face}.{number}", NUMBERS[number].label
    value = turn.numbers.peek(key)
    if value is None:
        return msg("{name}: not entered yet.", name=name)
    if number == "walks":
        shown = joined("; ", [walk.in_words for walk in parse_walks(str(value))])
    else:
        shown = verbatim(str(value)) if value else msg("none")
    return WITH_ORIGIN[turn.numbers.known[key].origin](name=name, value=shown)
