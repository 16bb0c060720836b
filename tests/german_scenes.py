"""The gallery's German frames: the home screen, the menu, and a scene from the middle of each game."""

from functools import partial

from firmware import languages
from tests.random_play import part_of

OTHER_SIZES = ("chada-thorn", "home")
MID_GAME = {
    "chada-thorn": "map-turn",
    "die-jagd": "kept-day",
    "schwarze-kogge": "round",
    "andor": "round",
    "vagrantsong": "playing",
    "mice-portents": "books-turn",
    "mice": "turn",
    "roller": "roll-against",
    "scores": "pad",
}


def in_german(hand):
    hand.navigator.language = languages.load("de")
    hand.navigator.do(lambda: None)
    return hand.screen


def scenes(hand, size):
    def mid_game(game, scene):
        """Played by its English labels, and then switched."""
        hands = []

        def remembered(*start, **settings):
            hands.append(hand(*start, **settings))
            return hands[-1]

        part_of(game, "scenes").scenes(remembered, size)[scene]()
        return in_german(hands[-1])

    built = {
        "home": lambda: in_german(hand()),
        "menu": lambda: in_german(hand("chada-thorn/stachelklippen").press("D")),
    }
    return built | {game: partial(mid_game, game, scene) for game, scene in MID_GAME.items()}
