"""The party on a screen, and the menus in which the players say how a Hero board stands."""

from collections.abc import Iterator, Sequence
from functools import partial

from engine.andor.hero_board import choices_of_herbs, choices_of_uses, herbs, marker_prompt, switch, uses
from engine.andor.party.rules import receive, set_gear, set_markers
from engine.andor.party.state import HOUR, STRENGTH, WILLPOWER, Hero, Party, WithParty
from engine.codes import number_code
from engine.core.answers import Edit
from engine.core.corrections import editing
from engine.text import NOTHING, Message, joined, listed, msg
from engine.view import Choice, Choices, Counters, Opens, View, ahead, all_ahead, menu, number_menu, opens

TITLE = msg("Hero boards")
GEAR = {  # by the fields of `Hero`
    "helm": msg("Helm"),
    "runes": msg("Rune stones"),
    "bow": msg("Bow"),
    "shield": msg("Shield"),
    "brew": msg("Brew"),
    "herbs": msg("Herbs"),
}
BREW_USES = 2


def markers(party: Party, id: str) -> Message:
    strength, willpower = party.value(id, STRENGTH), party.value(id, WILLPOWER)
    return msg("{SWORD}{strength} {HEART}{willpower}", strength=strength, willpower=willpower)


def with_markers(party: Party, id: str) -> Message:
    return joined(" ", (party.hero(id).name, markers(party, id)))


def overview(party: Party) -> Counters:
    return Counters(tuple([(hero.name, markers(party, hero.id)) for hero in party.heroes]))


def line(party: Party) -> Message:
    return listed(with_markers(party, id) for id in party.ids)


def boards(play: WithParty, code: str) -> Choice:
    """With one Hero it leads straight to that board."""
    party = play.state.party
    if len(party.heroes) == 1:
        return ahead(opens(TITLE, board, play, party.heroes[0], code=code))
    return ahead(opens(TITLE, _whose_board, play, code=code))


def _whose_board(play: WithParty) -> View:
    party, choices = play.state.party, []
    for place, hero in enumerate(party.heroes, 1):
        choices.append(ahead(opens(with_markers(party, hero.id), board, play, hero, code=number_code(place))))
    return menu(TITLE, choices)


def board(play: WithParty, hero: Hero) -> View:
    choices = (*_gains(play, hero), *_markers(play, hero), *_gear(play, hero))
    return all_ahead(View(hero.name, (Choices(choices, packed=True),), status=markers(play.state.party, hero.id)))


def _gains(play: WithParty, hero: Hero) -> Iterator[Choice]:
    drink = play.content.base.well + hero.well_bonus
    well = editing(msg("{hero} empties a well.", hero=hero.name), receive, hero.id, WILLPOWER, drink)
    yield Choice(msg("Well {HEART}+{willpower}", willpower=drink), well, code="AA")
    if play.state.party.value(hero.id, STRENGTH) < play.content.base.most_strength:
        stronger = editing(msg("{hero} gains strength.", hero=hero.name), receive, hero.id, STRENGTH, 1)
        yield Choice(msg("{SWORD}+1"), stronger, code="AB")


def _markers(play: WithParty, hero: Hero) -> Iterator[Choice]:
    for marker, code in ((HOUR, "B"), (STRENGTH, "CAA"), (WILLPOWER, "CAB")):
        counter = play.state.party.counters.of(marker, hero.id)
        label = msg("{name}: {value}", name=counter.kind.name, value=counter.value)
        yield opens(label, marker_menu, play, marker, [hero.id], {}, code=code)


def marker_menu(play: WithParty, marker: str, ids: Sequence[str], given: dict[str, int]) -> View:
    """Asks for each of these Heroes in turn, and ends in one Edit."""
    id = ids[len(given)]
    counter = play.state.party.counters.of(marker, id)

    def answer(value: int) -> Edit | Opens:
        values = given | {id: value}
        if len(values) < len(ids):
            return Opens(marker_menu, (play, marker, ids, values))
        return editing(NOTHING, set_markers, marker, values)

    prompt = marker_prompt(counter.name, counter.value, counter.kind.most)
    return all_ahead(number_menu(TITLE, prompt, range(counter.kind.least, counter.kind.most + 1), answer))


def _gear(play: WithParty, hero: Hero) -> Iterator[Choice]:
    base = play.content.base
    yield _switch(hero, "helm", "CAC")
    yield _switch(hero, "runes", "CBA")
    yield opens(_label("shield", uses(hero.shield)), _uses_menu, hero, "shield", base.shield_uses, code="CBB")
    yield opens(_label("herbs", herbs(hero.herbs)), _herbs_menu, hero, base.herbs, code="CBC")
    if hero.ability != "bow":
        yield _switch(hero, "bow", "CCA")
    yield opens(_label("brew", uses(hero.brew)), _uses_menu, hero, "brew", BREW_USES, code="CCB")


def gear_of(hero: Hero) -> Message:
    """What this Hero carries, in a few words."""
    shown = {"shield": uses(hero.shield), "brew": uses(hero.brew), "herbs": herbs(hero.herbs)}
    carried = []
    for item, name in GEAR.items():
        if getattr(hero, item) and item in shown:
            carried.append(msg("{item} ({detail})", item=name, detail=shown[item]))
        elif getattr(hero, item):
            carried.append(name)
    return listed(carried)


def _label(item: str, shown: Message) -> Message:
    return msg("{name}: {value}", name=GEAR[item], value=shown)


def _set(hero: Hero, item: str, value: object, shown: Message) -> Edit:
    note = msg("{hero}, {name}: {value}.", hero=hero.name, name=GEAR[item], value=shown)
    return editing(note, set_gear, hero.id, item, value)


def _switch(hero: Hero, item: str, code: str) -> Choice:
    return switch(GEAR[item], partial(_set, hero, item), code, has_it=getattr(hero, item))


def _uses_menu(hero: Hero, item: str, most: int) -> View:
    choices = choices_of_uses(most, partial(_set, hero, item))
    return menu(hero.name, choices, msg("{name}: how many uses are left?", name=GEAR[item]))


def _herbs_menu(hero: Hero, in_the_box: Sequence[int]) -> View:
    choices = choices_of_herbs(in_the_box, len(in_the_box), partial(_set, hero, "herbs"))
    return menu(hero.name, choices, msg("Which herbs?"))
