"""Correct: every value that the device keeps."""

from collections.abc import Iterator

from engine.andor.codes import of_herbs
from engine.andor.dice import RED
from engine.andor.fight.questions import SEATS, values_menu
from engine.andor.hero_board import handfuls
from engine.andor.legend import toggle
from engine.andor.party import screens as boards
from engine.codes import number_code
from engine.core.corrections import counter, edit, set_field, set_member
from engine.counters.screens import corrections
from engine.games.schwarze_kogge.rules.corrections import set_card, set_flames, set_herbs, set_players
from engine.games.schwarze_kogge.rules.flames import card_code
from engine.games.schwarze_kogge.rules.heroes import unseat
from engine.games.schwarze_kogge.screens.crew import card_label
from engine.games.schwarze_kogge.state import FAME, Sailing, is_found, item_name, scale
from engine.text import listed, msg
from engine.view import Choice, View, menu, opens, under

CARDS = {"stern": "CAA", "hull": "CAB", "bow": "CAC"}
ITEMS = ("CCA", "CCB", "CCC")


def view(play: Sailing) -> View:
    return menu(msg("Correct"), _values(play))


def _values(play: Sailing) -> Iterator[Choice]:
    voyage, content = play.state, play.content
    players = [int(count) for count in content.legend.players]
    yield from content.track.corrections(voyage)
    yield under("AC", counter(msg("Players"), voyage.players, max(players), set_players, least=min(players)))
    yield under("BA", counter(msg("Wood on 100"), voyage.wood, content.legend.wood, set_field, "wood"))
    if scale(play).iron:
        yield under("BB", counter(msg("Iron on 100"), voyage.iron, scale(play).iron, set_field, "iron"))
    yield under("BC", counter(msg("Flames"), voyage.flames, content.flames, set_flames))
    if voyage.party.heroes:
        yield opens(msg("Fame and Heroes") if voyage.keeps(FAME) else msg("Heroes"), _totals_menu, play, code="CBC")
    elif voyage.keeps(FAME):
        yield _fame(play)
    for part in voyage.crew:
        yield opens(card_label(play, part), _card_menu, play, part, code=CARDS[part])
    if is_found(play):
        yield opens(msg("Where the Cog is"), _cog_menu, code="CBA")
        yield opens(msg("Kentar's herbs"), _herb_menu, play, code="CBB")
        for item, code in zip(content.legend.items, ITEMS, strict=True):
            yield under(code, _item(play, item))


def _fame(play: Sailing) -> Choice:
    return under("CBC", *corrections(play.state.counters, ("counters",)))


def _totals_menu(play: Sailing) -> View:
    voyage, choices = play.state, [boards.boards(play, "CCB")]
    if voyage.keeps(FAME):
        choices.append(_fame(play))
    if voyage.fight:
        choices.append(opens(voyage.fight.foe.name, values_menu, play, code="A"))
    if voyage.phase == "day":
        for hero, code in zip(voyage.party.heroes, SEATS, strict=False):
            label, outcome = msg("Replace {hero}", hero=hero.name), msg("{hero} is not playing", hero=hero.name)
            choices.append(under(code, edit(label, outcome, unseat, hero.id)))
    return menu(msg("Correct"), choices)


def _card_menu(play: Sailing, part: str) -> View:
    names, choices = play.content.names.parts[part], []
    for id, crew in play.content.crew[part].items():
        if id != play.state.crew[part]:
            outcome = msg("the {part} is {name}", part=names.name(), name=crew.name())
            choice = edit(msg("It is {name}", name=crew.name()), outcome, set_card, part, id)
            choices.append(under(card_code(play, part, id), choice))
    if part in play.state.beaten:
        outcome = msg("the {part} is in play", part=names.name())
        choices.append(under("B", edit(msg("It is not defeated"), outcome, set_member, "beaten", part, False)))
    elif is_found(play):
        outcome = msg("the {part} is defeated", part=names.name())
        choices.append(under("B", edit(msg("It is defeated"), outcome, set_member, "beaten", part, True)))
    return menu(names.title(), choices)


def _cog_menu() -> View:
    outcome = msg("the Cog is where the Flames showed it")
    choices = [under(number_code(0), edit(msg("Where the Flames showed it"), outcome, set_field, "cog_at", 0))]
    for die in range(1, RED.top + 1):
        outcome = msg("the Cog is on the red {die}", die=die)
        choices.append(
            under(number_code(die), edit(msg("On the red {die}", die=die), outcome, set_field, "cog_at", die))
        )
    return menu(msg("Where the Cog is"), choices)


def _herb_menu(play: Sailing) -> View:
    all_herbs, choices = play.content.base.herbs, []
    for herbs in handfuls(all_herbs, len(all_herbs)):
        if herbs:
            label, outcome = listed(herbs), msg("Kentar's herbs are {herbs}", herbs=listed(herbs))
        else:
            label, outcome = msg("none"), msg("Kentar's herbs are none")
        choices.append(under(of_herbs(herbs), edit(label, outcome, set_herbs, *herbs)))
    return menu(msg("Herbs still face down"), choices)


def _item(play: Sailing, item: str) -> Choice:
    name = item_name(play, item)
    if item in play.state.stolen:
        label, outcome = msg("{item}: stolen", item=name), msg("the {item} is in play", item=name)
    else:
        label, outcome = msg("{item}: in play", item=name), msg("the {item} is stolen", item=name)
    return edit(label, outcome, toggle, "stolen", item)
