"""The gallery's German frames: the home screen, the menu, and a scene from the middle of each game."""

from firmware import languages
from tests.engine.andor.tale import day
from tests.engine.chada_thorn.scenes import PRACTICE, far_on
from tests.engine.die_jagd.position import followed
from tests.engine.mice import driving
from tests.engine.schwarze_kogge.position import attack
from tests.engine.vagrantsong.presses import boarded

OTHER_SIZES = ("chada-thorn", "home")
CREATURES = {25: "gor", 34: "skral", 53: "troll"}


def in_german(hand):
    """Each scene is played by its English labels, and then switched."""
    hand.navigator.language = languages.load("de")
    hand.navigator.do(lambda: None)
    return hand.screen


def scenes(hand, size):
    def mice():
        return driving.turn_of(driving.set_out(hand("mice-portents"), "Rat warriors", "Fearies"), "Collin")

    played = {
        "home": hand,
        "menu": lambda: hand(PRACTICE).press("D"),
        "chada-thorn": lambda: far_on(hand(PRACTICE, seed=3), 14, "choose"),
        "die-jagd": lambda: followed(30, size=size, creatures=CREATURES, narrator="C").choose("Walk", "Well 35"),
        "schwarze-kogge": lambda: attack("Kentar", "Thogger", size=size, by_hand=[]).choose("Stern"),
        "andor": lambda: day(CREATURES, size=size, narrator="C").choose("Sunrise"),
        "vagrantsong": lambda: boarded(hand("vagrantsong")).choose("Begin"),
        "mice": lambda: mice().choose("Attack", "4 dice", "Rat warrior"),
        "roller": lambda: hand("roller").choose("Other dice", "Mice", "6"),
        "scores": lambda: hand("scores").press("BBB"),
    }
    return {name: lambda play=play: in_german(play()) for name, play in played.items()}
