"""Telling the device what the Winter die shows, and whom it spares. It all ends in one answer."""

from engine.andor.fight.questions import SEATS
from engine.core.answers import Act, act
from engine.core.game import Choose
from engine.games.schwarze_kogge.rules import winter
from engine.games.schwarze_kogge.state import Sailing
from engine.text import all_of, msg
from engine.view import Choice, Choices, Opens, Text, View, ahead, all_ahead, menu, number, opens

TITLE = msg("Winter die")
FACES = range(13)  # all that a die might show


def winter_die(play: Sailing) -> Choose:
    choices = []
    for die in FACES:
        if die and (play.state.flames or winter.has_stormshield(play)):
            choices.append(number(die, Opens(_spared, (play, die, ()))))
        else:
            choices.append(number(die, Act("winter", (die, (), False))))
    return Choose(msg("Roll the Winter die. What does it show?"), tuple(choices))


def choice(play: Sailing, code: str) -> Choice:
    """For a roll that no legend card has called for."""
    asked = winter_die(play)
    return ahead(opens(TITLE, View, TITLE, (Text(asked.prompt), Choices(asked.choices, packed=True)), code=code))


def _spared(play: Sailing, die: int, at_a_flame: tuple[str, ...]) -> View:
    party = play.state.party
    loss = msg("The others: {HEART}−{die}", die=die) if at_a_flame else msg("All: {HEART}−{die}", die=die)
    choices = [act(loss, "winter", die, at_a_flame, False, code="A")]
    for hero, code in zip(party.heroes, SEATS, strict=False):
        if play.state.flames and hero.id not in at_a_flame:
            label = msg("{hero} is at a Flame", hero=hero.name)
            choices.append(opens(label, _spared, play, die, (*at_a_flame, hero.id), code=code))
    if winter.has_stormshield(play):
        choices.append(act(msg("Use the Stormshield"), "winter", die, at_a_flame, True, code="C"))
    if not at_a_flame:
        return all_ahead(menu(TITLE, choices))
    warmed = all_of(party.hero(id).name for id in at_a_flame)
    return all_ahead(menu(TITLE, choices, msg("At a Flame: {heroes}, {HEART}+{die}.", heroes=warmed, die=die)))
