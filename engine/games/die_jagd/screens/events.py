"""The questions of the events, and of the fog."""

from msgspec.structs import replace

from engine.andor import creatures
from engine.andor.codes import NO, YES
from engine.andor.dice import RED, next_die
from engine.andor.screens import packed_menu
from engine.core.answers import Act, act
from engine.core.game import Chance, Choose
from engine.games.die_jagd.rules import events, fog, items
from engine.games.die_jagd.screens import codes, hero_board, spaces
from engine.games.die_jagd.state import Hunting
from engine.text import Message, msg, verbatim
from engine.view import Choice, View, ahead, opens

USE_SHIELD = act(msg("Use a shield"), "shield", code="C")


def roll(play: Hunting) -> Chance:
    die = next_die(RED, msg("Roll a red die for the event."), "places")
    return replace(die, choices=tuple(map(ahead, die.choices)))


def question(play: Hunting) -> Choose:
    number = play.state.dice[0]
    if play.state.is_followed and number != events.ROAMING:
        return _knowing_his_board(play, number)
    if number == events.TAX:
        return _tax()
    if number == events.ROAMING:
        return _roaming(play)
    if number == events.RAIN:
        return _rain(play)
    return _influence(play)


def _knowing_his_board(play: Hunting, number: int) -> Choose:
    if number == events.GUESTS:
        return _guests(play)
    if number == events.HERB:
        return _herb(play)
    if number == events.TAX:
        loss = msg("Pay 1 gold")
    elif number == events.RAIN:
        loss = _after_rain(play)
    else:
        loss = msg("{SWORD}−1")
    return Choose(msg("Does he ward it off?"), (act(loss, "suffer", code=YES), USE_SHIELD))


def _guests(play: Hunting) -> Choose:
    choices = []
    for item in items.wares(play):
        choices.append(act(play.content.item(item).name(), "gift", item, code=codes.OF_ITEMS[item]))
    choices.append(act(msg("Nothing"), "escape", code=NO))
    return Choose(msg("Which item do they lay on {space}?", space=play.content.legend.tavern), tuple(choices))


def _herb(play: Hunting) -> Choose:
    fetches, others, here = [], [], play.state.space
    for start, herb in items.herbs_on_the_board(play):
        name = msg("{item} on {space}", item=play.content.item(herb).name(), space=start)
        if start != here:
            fetches.append(act(msg("{herb}: to Orfen", herb=name), "herb", herb, start, here, key="A"))
        others.append(opens(msg("{herb}: elsewhere", herb=name), _herbs_space, play, herb, start, prefix="C"))
    leave = act(msg("Move none"), "escape", key="B")
    return Choose(msg("Move a herb to any space."), (*fetches, leave, *others))


def _herbs_space(play: Hunting, herb: str, start: int) -> View:
    def move_to(end: int) -> Act:
        return Act("herb", (herb, start, end))

    title, prompt = msg("Event"), msg("Where does the herb go?")
    return packed_menu(title, prompt, spaces.by_tens(play, title, prompt, move_to, (start,)))


def _tax() -> Choose:
    choices = act(msg("3 or more: pay 1"), "suffer", code=YES), act(msg("2 or less"), "escape", code=NO), USE_SHIELD
    return Choose(msg("How much gold has Orfen, counting any on his space?"), choices)


def _roaming(play: Hunting) -> Choose:
    choices = [act(msg("Leave them"), "escape", code="A")]
    code_of = codes.of_creatures(play)
    for space, _ in creatures.in_order(play):
        choices.append(act(creatures.label(play, space), "roam", space, code=code_of[space]))
    return Choose(msg("You may roll a new position for one creature."), tuple(choices))


def _after_rain(play: Hunting) -> Message:
    willpower, loss = play.state.orfen.willpower, play.content.legend.rain
    if willpower > loss:
        return msg("{HEART}{old} → {new}", old=willpower, new=willpower - loss)
    return msg("{HEART}{old} → 0: defeated", old=willpower)


def _rain(play: Hunting) -> Choose:
    willpower, loss, label = play.state.orfen.willpower, play.content.legend.rain, _after_rain(play)
    correct = opens(msg("{HEART}{willpower} is wrong", willpower=willpower), hero_board.willpower_menu, play, code=NO)
    return Choose(
        msg("Orfen loses {loss} Willpower.", loss=loss), (act(label, "suffer", code=YES), correct, USE_SHIELD)
    )


def _influence(play: Hunting) -> Choose:
    choices = act(msg("Yes: {SWORD}−1"), "suffer", code=YES), act(msg("No"), "escape", code=NO), USE_SHIELD
    return Choose(msg("Is Orfen on a space from 0 to {last}?", last=play.content.legend.influence), choices)


def _tiles(play: Hunting, face_down: dict[str, int]) -> tuple[Choice, ...]:
    outcomes = []
    for tile, copies in face_down.items():
        if copies:
            name = play.content.base.fog[tile].name()
            outcomes.append(ahead(act(name, "tile", tile, code=codes.FOG_TILES[tile], weight=copies)))
    return tuple(outcomes)


def fog_tile(play: Hunting) -> Chance:
    journey, tiles = play.state.journey, fog.unseen(play)
    if journey.space in journey.seen:
        tiles = {journey.seen[play.state.space]: 1}
    return Chance(msg("Turn the fog tile over. What does it show?"), _tiles(play, tiles), "fog")


def scouted_tile(play: Hunting) -> Chance:
    order = msg("Turn over the fog tile on {space}. What does it show?", space=fog.to_scout(play)[0])
    return Chance(order, _tiles(play, fog.unseen(play)), "fog")


def gors_space(play: Hunting) -> Choose:
    earlier, choices = fog.earlier_gors(play), []
    for space in play.content.fog_spaces:
        if space not in earlier:
            choices.append(act(verbatim(space), "spring", space, code=codes.of_space(space)))
    return Choose(msg("On which space was the tile?"), tuple(choices))
