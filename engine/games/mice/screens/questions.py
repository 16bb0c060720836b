"""What each phase asks, apart from the set-up and a turn."""

from msgspec.structs import replace

from engine.core.answers import Act, act
from engine.core.game import Chance, Choose
from engine.dice import rolls
from engine.dice.pools import Face
from engine.games.mice.box import action_die
from engine.games.mice.rules import minions, rolling
from engine.games.mice.screens import codes
from engine.games.mice.screens.turn import newcomers
from engine.games.mice.state import DICE, INITIATIVE, Chapter, Purpose
from engine.text import NOTHING, Message, msg, plural
from engine.view import Choice, typed_ahead

PURPOSES: dict[Purpose, Message] = {
    "move": msg("move"),
    "melee": msg("melee"),
    "ranged": msg("ranged"),
    "defence": msg("defence"),
    "search": msg("search"),
    "pull": msg("pull"),
}


def which_encounter_minions(play: Chapter) -> Choose:
    number, cards = play.state.cards_drawn + 1, len(minions.deck(play))
    kind = _kind_of_card(play, number)
    choices = _no_more_minions(msg("No") if play.minions else msg("None")), *newcomers(play, kind)
    if play.minions and not play.room.minions:
        # The card lies face up by now.
        prompt = msg("Any other minions on the card?") if play.file.rooms else msg("Any other minions?")
        return Choose(prompt, tuple(typed_ahead(each.code, each) for each in choices))
    if not play.file.rooms:
        prompt = msg("Set the room up as the chapter says. Which minions stand there?")
    elif not play.file.encounters:
        prompt = msg("Reveal an encounter card. Which minions does it show?")
    elif kind == "standard":
        prompt = msg(
            "Reveal encounter card {number} of {cards}, a standard one. Which minions does it show?",
            number=number,
            cards=cards,
        )
    elif kind == "difficult":
        prompt = msg(
            "Reveal encounter card {number} of {cards}, a difficult one. Which minions does it show?",
            number=number,
            cards=cards,
        )
    else:
        prompt = msg("The encounter deck is used up. Do any minions come?")
    return Choose(prompt, choices)


def which_surge_minions(play: Chapter) -> Choose:
    kind = _kind_of_card(play, play.state.cards_drawn)
    choices = _no_more_minions(msg("No")), *newcomers(play, kind)
    if play.state.surge_placed:
        return Choose(msg("Any other new kind?"), tuple(typed_ahead(each.code, each) for each in choices))
    if not play.file.rooms:
        return Choose(msg("Place the room's surge minions. Does a new kind join the track?"), choices)
    return Choose(msg("Place the encounter card's surge minions. Does a new kind join the track?"), choices)


def _kind_of_card(play: Chapter, number: int) -> str:
    """Empty if the encounter deck has no such card."""
    deck = minions.deck(play)
    return deck[number - 1] if 0 < number <= len(deck) else ""


def _no_more_minions(label: Message) -> Choice:
    return act(label, "done", code="A", record=msg("No more minions"))


def next_card(play: Chapter) -> Chance:
    dealt = play.state.dealt or 0
    cards = []
    for card in play.state.track[dealt:]:
        choice = act(play.figure(card).card, "deal", card, code=codes.figure(play, card))
        cards.append(replace(choice, ahead=dealt > 0))
    prompt = msg("Shuffle the initiative cards. Which lies in place {place}?", place=dealt + 1)
    return Chance(prompt, tuple(cards), INITIATIVE)


def next_die(play: Chapter) -> Chance:
    roll = rolling.open_roll(play)
    order = plural(
        "Roll {count} die ({name}, {purpose}).",
        "Roll {count} dice ({name}, {purpose}).",
        roll.missing,
        name=play.name(roll.who),
        purpose=PURPOSES[roll.purpose],
    )
    return rolls.roll(action_die(play.numbers), order, _lands, DICE, roll.missing)


def _lands(face: Face) -> Act:
    return Act("land", (face,))


def which_find(play: Chapter) -> Choose:
    find, searcher = play.find, play.state.rolls[0].who
    assert find
    if find.question:
        yes = act(msg("Yes"), "find", searcher, code="A", record=msg("Found: {find}", find=find.name()))
        return Choose(find.question(), (yes, act(msg("No: draw a search card"), "draw", code="B")))
    offer = find.offer() if find.offer else msg("Take: {find}", find=find.name())
    take = act(offer, "find", searcher, code="A")
    return Choose(NOTHING, (take, act(msg("Draw a search card instead"), "draw", code="B")))
