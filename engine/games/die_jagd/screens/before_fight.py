"""Before a fight: who brings what, and the chance of winning."""

from collections.abc import Iterator

from engine.andor.dice import HERO, RED, Throw
from engine.andor.screens import DO_NOT_FIGHT, FIGHT, odds_table
from engine.andor.strength import added
from engine.core.answers import act
from engine.core.game import Choose
from engine.dice.odds import percent
from engine.games.die_jagd.rules import approach, sides, walk
from engine.games.die_jagd.rules.orfen import has_an_hour
from engine.games.die_jagd.screens import codes, hero_board
from engine.games.die_jagd.screens.walk import with_toll
from engine.games.die_jagd.state import Hunting
from engine.text import Message, Phrase, msg, verbatim
from engine.view import Block, Choice, Space, Text, View, menu, opens

HERO_DICE = {
    "best": Phrase("{count} Hero dice, the best counts"),
    "group": Phrase("{count} Hero dice, equals add up"),
    "last": Phrase("{count} Hero dice, the last counts"),
}


def question(play: Hunting) -> Choose:
    """Fighting confirms Orfen's board as it is shown, unless the device keeps that."""
    prompt, choices = msg("Orfen cannot fight again today."), []
    if has_an_hour(play):
        hour = play.state.orfen.hour
        prompt = msg("Win from hour {hour}: {chance}", hour=hour, chance=_chance_from(play, hour))
        choices.append(act(FIGHT, "fight", code="A"))
    choices.append(DO_NOT_FIGHT)
    if not play.state.is_followed:
        choices += (*hero_board.choices(play), _bow(play))
    return Choose(prompt, tuple(choices))


def from_afar(play: Hunting) -> Choose:
    space, there = play.state.fighting.space, approach.as_if_there(play)
    toll = walk.reach(play).get(space)
    if not toll:
        return Choose(msg("He cannot get there today."), (DO_NOT_FIGHT,))
    go = act(with_toll(msg("Walk there"), toll), "approach", code="A")
    if not has_an_hour(there):
        return Choose(msg("Too far for a fight today."), (go, DO_NOT_FIGHT))
    if approach.is_quiet(play, space):
        go = act(with_toll(msg("Walk there and fight"), toll), "fight", code="A")
    return Choose(question(there).prompt, (go, DO_NOT_FIGHT))


def _chance_from(play: Hunting, hours_used: int, *, short: bool = False) -> Message:
    standing = sides.standing(play)._replace(costs=play.content.base.costs[hours_used:])
    return percent(sides.odds(play).chance(standing), short=short)


def worth_of_waiting(play: Hunting) -> Iterator[Text]:
    """Said only where the hours that he has used make a difference."""
    whole_day, hour = _chance_from(play, 0), play.state.orfen.hour
    if not has_an_hour(play) or whole_day != _chance_from(play, hour):
        yield Text(msg("With the whole day left: {chance}", chance=whole_day), "small", aside=True)


def odds_by_hour(play: Hunting) -> Iterator[Block]:
    entries = []
    for hour, cost in enumerate(play.content.base.costs):
        if play.state.orfen.willpower > cost:  # Overtime may not take his last Willpower.
            entries.append(Space(verbatim(hour), hour == play.state.orfen.hour, _chance_from(play, hour, short=True)))
    return odds_table(msg("Chance to win, by the hours used:"), entries)


def _bow(play: Hunting) -> Choice:
    foe = play.state.fighting
    label = msg("Bow: from {space}", space=foe.stand) if foe.with_bow else msg("Bow: no")
    return opens(label, _bow_menu, play, code="CCA")


def _bow_menu(play: Hunting) -> View:
    target = play.state.fighting.space
    choices = []
    for space in (*play.content.board.beside(target), target):
        strength = added(sides.terms(play, space))
        if space == target:
            label = msg("On {space}, with no bow: {SWORD}{strength}", space=space, strength=strength)
        else:
            label = msg("From {space}: {SWORD}{strength}", space=space, strength=strength)
        choices.append(act(label, "stand", space, code=codes.of_space(space)))
    return menu(msg("Bow"), choices, Text(msg("With a bow he can attack from a neighbouring space."), aside=True))


def _dice(throw: Throw) -> Message:
    if throw.die == RED:
        return msg("{count} red dice, equals add up", count=throw.number) if throw.number > 1 else msg("1 red die")
    if throw.die == HERO:
        return HERO_DICE[throw.counting](count=throw.number) if throw.number > 1 else msg("1 Hero die")
    return msg("1 black die")


def line_up(play: Hunting) -> Iterator[Text]:
    orfen, foe, side = play.state.orfen, play.state.fighting, sides.creature(play)
    terms = sides.terms(play, foe.stand)
    ours = msg(
        "Orfen {HEART}{willpower}: {sum} = {SWORD}{strength}",
        willpower=orfen.willpower,
        sum=sides.written_sum(terms),
        strength=added(terms),
    )
    theirs = msg(
        "{creature} {HEART}{willpower}: {SWORD}{strength} + {dice}",
        creature=play.content.name(foe.kind),
        willpower=foe.willpower,
        strength=side.strength,
        dice=_dice(side.throw(foe.willpower)),
    )
    yield Text(ours, aside=True)
    yield Text(_dice(sides.orfen(play).throw(orfen.willpower)), "small", aside=True)
    yield Text(theirs, aside=True)
