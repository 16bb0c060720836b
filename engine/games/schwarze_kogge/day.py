"""The narrator, the building of the ship, the Flames, and the endings."""

from collections.abc import Iterator

from engine.game import Chance, Choose
from engine.games.schwarze_kogge import aids, setup
from engine.games.schwarze_kogge.voyage import Sailing, card, has_ship, is_found, scale
from engine.play import act
from engine.view import Choice, Icon


def question(play: Sailing) -> Choose:
    return Choose("", tuple(_choices(play)))


def _choices(play: Sailing) -> Iterator[Choice]:
    voyage = play.state
    warning = f" {Icon.WARNING}" * (play.content.track.left(voyage.narrator) == 1)
    yield act(f"Sunrise{warning}", "sunrise", key="A")
    yield act("Attack the Cog", "attack", key="BA") if is_found(play) else act("Flame lit", "flame", key="BA")
    yield act(f"Narrator +1{warning}", "narrate", key="BB")
    yield aids.choice(play, "BC")
    if voyage.wood < play.content.legend.wood:
        yield act("Wood to 100", "deliver", "wood", key="CA")
    if voyage.iron < scale(play).iron:
        yield act("Iron to 100", "deliver", "iron", key="CB")
    yield disgrace("CC")


def disgrace(key: str = "") -> Choice:
    return act(f"Fame is 0 {Icon.WARNING}", "disgrace", key=key)


def sunrise(play: Sailing) -> None:
    play.say(f"Carry out the Sunrise space, {'with' if has_ship(play) else 'without'} a Wind card.", urgent=True)
    move_narrator(play)


def move_narrator(play: Sailing) -> None:
    voyage = play.state
    play.content.track.advance(voyage)
    play.say(f"Narrator to {voyage.narrator}.", "narrator", urgent=True)
    if "bow" in voyage.crew and ("bow" not in voyage.beaten or "endless-drain" in voyage.house_rules):
        play.say(f"{voyage.crew['bow']}: {card(play, 'bow').drain}.", "powers", urgent=True)
    if not (letter := play.content.legend.track.get(voyage.narrator)):
        return
    if letter.errands:
        play.say(f"Read card {voyage.narrator}. {letter.errands}", urgent=True)
    if letter.winter:
        play.say(aids.winter(play), "winter", urgent=True)
    if letter.rolled:
        setup.line_up(play, letter.rolled)


def deliver(play: Sailing, material: str) -> None:
    setattr(play.state, material, getattr(play.state, material) + 1)
    play.say(f"1 {material} lies on 100.", "ship")
    if has_ship(play):
        play.say("Read The Aldebaran. Set up the ship, take the X off the Sunrise space.", urgent=True)
        play.say("START Wind card on the discards, black dot up.", urgent=True)
        play.say("One free upgrade: ballista, second mast or figurehead.", urgent=True)


def light_flame(play: Sailing) -> None:
    play.state.flames += 1
    play.say(f"Flame {play.state.flames} is lit.", "flame")
    if play.state.flames == 1:
        play.say("Read The Unknown Warrior, and put him at this Flame.", "warrior", urgent=True)


def card_is_due(play: Sailing) -> bool:
    return len(play.state.crew) < play.state.flames - 1


def no_card_is_due(play: Sailing) -> bool:
    return not card_is_due(play)


def _next_part(play: Sailing) -> str:
    return list(play.content.crew)[len(play.state.crew)]


def crew_card(play: Sailing) -> Chance:
    part = _next_part(play)
    choices = tuple(act(name, "card", name) for name in play.content.crew[part])
    return Chance(f"Turn the {part} card over. Who is on it?", choices, "crew")


def turn_card(play: Sailing, name: str) -> None:
    part = _next_part(play)
    play.state.crew[part] = name
    turned = card(play, part)
    play.say(f"Read the {part} card: {name}.", "flame", urgent=True)
    if part == "stern":
        play.say(f"Put stars on the {turned.clue}.", urgent=True)
    if turned.each_round == "herb":
        play.say("Lay the herbs on the card, face down.", urgent=True)
    if is_found(play):
        play.say(f"Put the Cog on {whereabouts(play)}. Clear its stars. Red ring on the narrator.", urgent=True)


def whereabouts(play: Sailing) -> str:
    """As much as the turned cards tell."""
    if play.state.cog_at:
        return f"the sea space with a red {play.state.cog_at}"
    spaces, side, landmark = [*(card(play, part).clue for part in play.state.crew), "", ""][:3]
    where = f"the star nearest {landmark}" if landmark else f"one of the {spaces}"
    return where + f" (of two, the {side})" * bool(side)


def all_beaten(play: Sailing) -> bool:
    return len(play.state.beaten) == len(play.content.crew)


def out_of_time(play: Sailing) -> bool:
    return not play.content.track.left(play.state.narrator)


def win(play: Sailing) -> None:
    play.state.ending = "won"


def miss_the_cog(play: Sailing) -> None:
    play.state.ending = "time"


def lose_fame(play: Sailing) -> None:
    play.state.ending = "fame"


def resume(play: Sailing) -> None:
    """A win that is taken back takes the last defeat with it."""
    voyage = play.state
    if all_beaten(play):
        play.say(f"The {voyage.beaten.pop()} is back in play.")
    voyage.target, voyage.cog_dice = "", []
