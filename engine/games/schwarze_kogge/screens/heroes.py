"""The questions that come with the Heroes' boards: who plays, who pays, who fights, and for how much Fame."""

from collections.abc import Iterator

from engine.andor.fight.questions import SEATS
from engine.andor.party import screens as boards
from engine.andor.party.state import HOUR, STRENGTH, WILLPOWER
from engine.andor.screens import DO_NOT_FIGHT, FIGHT
from engine.codes import number_code
from engine.core.answers import Act, act
from engine.core.corrections import editing, set_member
from engine.core.game import Choose
from engine.games.schwarze_kogge.rules import creatures, fighters, heroes, shares
from engine.games.schwarze_kogge.state import HEROES, Sailing
from engine.text import NOTHING, Icon, Message, Phrase, joined, listed, msg, verbatim
from engine.view import Choice, Opens, View, ahead, all_ahead, menu, number_menu, opens

ICONS = {STRENGTH: Icon.SWORD, WILLPOWER: Icon.HEART}
WHO_LOSES = {STRENGTH: Phrase("Who loses {amount} strength?"), WILLPOWER: Phrase("Who loses {amount} Willpower?")}
CREATURE = msg("Fight a creature")


def seating(play: Sailing) -> Choose:
    """At the start the values are those of the cards. A Hero who joins later has them asked."""
    voyage, seated = play.state, len(play.state.party.heroes)
    if seated > voyage.players:
        leavers = [act(name, "unseat", id, code=hero_code(play, id)) for id, name in _names(play, voyage.party.ids)]
        return Choose(msg("Which Hero is not playing?"), tuple(leavers))
    choices = []
    if voyage.phase == "choosing" and seated < len(voyage.rested):
        strength, willpower = play.content.legend.strength, play.content.legend.willpower + voyage.rested[seated]
        for id, name in _names(play, heroes.free_to_join(play)):
            choices.append(act(name, "seat", id, strength, willpower, code=hero_code(play, id)))
        return Choose(msg("Which Hero starts with {willpower} Willpower?", willpower=willpower), tuple(choices))
    for id, name in _names(play, heroes.free_to_join(play)):
        choices.append(opens(name, _strength_menu, play, id, name, code=hero_code(play, id)))
    return Choose(msg("Who is Hero {hero} of {heroes}?", hero=seated + 1, heroes=voyage.players), tuple(choices))


def hero_code(play: Sailing, id: str) -> str:
    return number_code(list(play.content.hero_kinds).index(id) + 1)


def _names(play: Sailing, ids: list[str]) -> list[tuple[str, Message]]:
    return [(id, play.content.hero_kinds[id].name()) for id in ids]


def _strength_menu(play: Sailing, id: str, name: Message) -> View:
    def then_willpower(strength: int) -> Opens:
        return Opens(_willpower_menu, (play, id, name, strength))

    return all_ahead(number_menu(name, msg("Strength?"), range(1, play.content.base.most_strength + 1), then_willpower))


def _willpower_menu(play: Sailing, id: str, name: Message, strength: int) -> View:
    def seated(willpower: int) -> Act:
        return Act("seat", (id, strength, willpower), msg("{hero} joins.", hero=name))

    return all_ahead(number_menu(name, msg("Willpower?"), range(1, play.content.base.most_willpower + 1), seated))


def sharing(play: Sailing) -> Choose:
    marker, by = shares.in_hand(play)
    limits, choices = shares.room(play), []
    if abs(by) > 1:
        evenly = shares.evenly(play)
        choices.append(act(msg("Evenly: {shares}", shares=_shares(play, evenly)), "share", evenly, code="A"))
    for id, code in zip(play.state.party.ids, SEATS, strict=False):
        if id in limits:
            choices.append(act(_shares(play, {id: limits[id]}), "share", {id: limits[id]}, code=code))
    for place, id in enumerate(play.state.party.ids, 1):
        if limits.get(id, 0) > 1:
            choices.append(act(_shares(play, {id: 1}), "share", {id: 1}, code="C" + number_code(place)))
    prompt = msg("Who gains {amount} strength?", amount=by) if by > 0 else WHO_LOSES[marker](amount=-by)
    return Choose(prompt, tuple(choices))


def _shares(play: Sailing, points: dict[str, int]) -> Message:
    marker, by = shares.in_hand(play)
    sign, each = "+" if by > 0 else "−", []
    for id, amount in points.items():
        each.append(joined(" ", (play.state.party.hero(id).name, verbatim(f"{ICONS[marker]}{sign}{amount}"))))
    return listed(each)


def boarding(play: Sailing) -> Choose:
    """With the codes of an ordinary fight's line-up."""
    voyage = play.state
    choices = [act(FIGHT, "board", code="A")] if voyage.fighters else []
    for hero, code in zip(voyage.party.heroes, SEATS, strict=False):
        if hero.id in voyage.fighters:
            choices.append(ahead(act(msg("Without {hero}", hero=hero.name), "stay_out", hero.id, code=code)))
        elif fighters.in_the_next_round(play, hero.id):
            choices.append(ahead(act(msg("With {hero}", hero=hero.name), "join", hero.id, code=code)))
    hours = opens(msg("Hours"), boards.marker_menu, play, HOUR, voyage.fighters or voyage.party.ids, {}, code="BC")
    choices += [ahead(hours), DO_NOT_FIGHT]
    return Choose(NOTHING, tuple(choices))


def fight_choice(play: Sailing, code: str) -> Choice:
    if play.state.keeps(HEROES):
        return opens(CREATURE, menu, CREATURE, list(_creatures(play)), code=code)
    why = msg("To roll a fight and give its odds, the device must keep the Heroes' Willpower and strength.")
    keeping = editing(msg("The device keeps the Heroes' boards."), set_member, "ledgers", HEROES.name, True)
    return opens(CREATURE, menu, CREATURE, [Choice(msg("Keep them on the device"), keeping, code="A")], why, code=code)


def _creatures(play: Sailing) -> Iterator[Choice]:
    for place, (kind, creature) in enumerate(play.content.foes.items(), 1):
        yield ahead(act(creature.name(), "engage", kind, code=number_code(place)))


def acclaim(play: Sailing) -> Choose:
    fame, choices = creatures.fame_for(play, play.state.quarry), []
    if fame:
        choices.append(act(msg("Fame +{fame}", fame=fame), "acclaim", fame, code="A"))
    choices.append(act(msg("With Grenolin: Fame +{fame}", fame=fame + 1), "acclaim", fame + 1, code="B"))
    choices.append(act(msg("No Fame"), "acclaim", code="C"))
    beaten = play.content.foes[play.state.quarry].noun()
    return Choose(msg("How much Fame for the {creature}?", creature=beaten), tuple(choices))
