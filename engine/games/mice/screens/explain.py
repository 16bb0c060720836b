"""The rule just applied, and every rule that the players have reached."""

from collections.abc import Iterator

from engine.dice.odds import percent
from engine.dice.rolls import face_label
from engine.games.mice.box import action_die
from engine.games.mice.hooks import Rule
from engine.games.mice.rules import dice, minions, rolling
from engine.games.mice.screens import blocks, codes, topics
from engine.games.mice.state import Chapter, Purpose, Roll
from engine.text import Message, Phrase, all_of, joined, listed, msg
from engine.view import Text, View, menu, opens

ODDS: dict[Purpose, Phrase] = {
    "melee": Phrase("A melee hit: {chances}"),
    "ranged": Phrase("A ranged hit: {chances}"),
    "defence": Phrase("A block: {chances}"),
}
USUAL_DICE = range(1, 5)


def view(play: Chapter) -> View:
    state, reached = play.state, {rule.id: rule for rule in topics.reached(play)}
    applied = [note.rule for note in play.notes if note.rule in reached]
    above = [topics.told(play, reached[applied[-1] if applied else "goal"])]
    if state.rolls and rolling.all_landed(play):
        above.append(_odds(play))
    alternative = topics.alternative(play)
    choices = [
        opens(msg("Rules…"), _topics, play, code="CCA"),
        opens(msg("Odds"), _usual_odds, play, code="CCB"),
        opens(alternative.heading, _rule, play, alternative, code="CCC"),
    ]
    for room in reversed(state.visited):
        if room in play.file.rooms:
            choices.append(opens(play.room_name(room), _room, play, room, code=codes.room(play, room)))
    return menu(msg("Explain"), choices, *above)


def _odds(play: Chapter) -> Message:
    """The chance that the rolls on show had."""
    first, *rest = play.state.rolls
    if rest:
        return msg("The chance of a wound was {chance}.", chance=percent(dice.chance_to_wound(play, first, rest[0])))
    least = rolling.total(play, first) if first.purpose == "move" else rolling.needed(play, first)
    chance = percent(dice.chance(play, first, least))
    total = f"{dice.icon(first)}{least}"
    return msg("The chance of {total} or more was {chance}.", total=total, chance=chance)


def _usual_odds(play: Chapter) -> View:
    mouse = play.content.cards("mouse")[0]
    lines = [Text(msg("With {counts} dice", counts=all_of(USUAL_DICE)), "bold")]
    for purpose, line in ODDS.items():
        chances = [percent(dice.chance(play, Roll(mouse, purpose, count), 1)) for count in USUAL_DICE]
        lines.append(Text(line(chances=joined(" · ", chances))))
    search = percent(dice.chance(play, Roll(mouse, "search", 1), 1))
    lines.append(Text(msg("A search succeeds with {chance}.", chance=search), "bold"))
    return View(msg("Odds"), tuple(lines))


def _topics(play: Chapter) -> View:
    choices = []
    for rule in topics.reached(play):
        choices.append(opens(rule.heading, _rule, play, rule, code=topics.code(rule)))
    return menu(msg("Rules"), choices)


def _rule(play: Chapter, rule: Rule) -> View:
    lines = [Text(topics.told(play, rule))]
    if rule.id == rolling.OUTCOME:
        lines.append(Text(msg("The die: {faces}.", faces=listed(map(face_label, action_die(play.numbers).faces)))))
    return View(rule.heading, tuple(lines))


def _room(play: Chapter, name: str) -> View:
    return View(play.room_name(name), tuple(map(Text, _facts(play, name))))


def _facts(play: Chapter, name: str) -> Iterator[Message]:
    state, room = play.state, play.file.rooms[name]
    if room.do:
        yield room.do()
    elif room.minions:
        yield msg("Place {figures}.", figures=minions.counted(play, room.minions))
    if name in state.encountered or room.takes_a_card:
        yield msg("It takes an encounter card.")
    else:
        yield msg("It takes no encounter card.")
    yield from play.hooks.room_facts(play, name)
    if room.search and name in state.searched:
        yield msg("Special search: {find}, taken.", find=room.search.name())
    elif room.search:
        yield blocks.still_hidden(room.search)
    if name in state.surged and room.surge:
        yield msg("Its surge has brought {name}.", name=minions.counted(play, room.surge))
    elif name in state.surged and name in state.encountered:
        yield msg("Its surge has brought the minions on the card.")
    elif room.surge:
        yield msg("It has a special surge.")
