"""The Eternal Flames, the cards that they turn, and where those say the Cog is."""

from engine.game import Chance
from engine.games.schwarze_kogge.voyage import Sailing, card, is_found
from engine.play import act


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
        play.say(f"Put the Cog on {whereabouts(play)}.", urgent=True)
        play.say("Clear the stars off the map. Red ring on the narrator.", urgent=True)


def whereabouts(play: Sailing) -> str:
    """As much as the turned cards tell."""
    if play.state.cog_at:
        return f"the sea space with a red {play.state.cog_at}"
    spaces, side, landmark = [*(card(play, part).clue for part in play.state.crew), "", ""][:3]
    where = f"the star nearest {landmark}" if landmark else f"one of the {spaces}"
    return where + f" (in a tie, the {side})" * bool(side)
