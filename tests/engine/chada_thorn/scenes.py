"""The gallery's pictures of Chada & Thorn."""

from msgspec.structs import replace

from tests.engine.chada_thorn.notation import Position
from tests.english import laid_out
from tests.gallery import CLIFFS

# The labels that must keep their codes. A group names the answer, if a label says more.
# "Curse +1" and "Draw Mist 1" are also what some cards offer, under the key of their row.
LEARNED = (
    r"(Willpower [+−]1|Curse \+2|Curse back|Draw Mist 2|Deck \+1|Wake Curse|Rock|Rain cloud|Red stop field|Bard"
    r"|Castaway|Caught|Did not move|Plain move|Stay|Left|Middle|Right|In the \w+ row|Yes|No|\d Mist|Discard it|Keep it"
    r"|\w+ gives \w+ Willpower [1-6]|(?:Chada|Thorn) \d)(?:, (?!Willpower|flip).*| \(loses\))?"
)
OTHER_SIZES = ("map-turn", "turn", "move", "map-move")
NOT_PICTURED = ("map-first-move", "first-turn", "fullest-move", "campfires", "won", "explain-equipment", "correct-card")
PRACTICE = "chada-thorn/practice"
FULLEST = (
    "[H,gor,roa,c,arrows,thogger,hourglass] [quella,troll,H,grenolin,C,shield] [amulet,unicorn,callem-16,h,C]",
    "[forest-spirit,H,C,skral,wineskin,hammer] [pero,merrik,c,h,vypera] [C,H,meres,niron,kentar,orril,gorain]",
)


def far_on(game, turns, phase="move"):
    """A game on a map, after so many turns of going furthest."""
    while game.state.turn < turns or game.state.phase != phase:
        safe = [label for label in game.choices.values() if "(loses)" not in label]
        game.choose(next((label for label in safe if label.startswith(("Walk 2", "To ", "Wake"))), safe[0]))
    return game


def scenes(hand, size):
    def position(game):
        """With the notes of several steps, for a fuller screen."""
        numbers = game.open_game.numbers
        view = game.game.view(game.state, game.news, numbers)
        return laid_out(replace(view, practice=numbers.practised), size)

    def mid_game():
        rows = "[H,c] [C,H,grenolin] [gor,arrows,H,c]", "[C,H] [merrik,c,h] [H,pero,C]"
        return Position(*rows, first="thorn", wp=(3, 2)).choose("C: Walk 2", "Curse +1", "Willpower +1")

    fight = "[H,c] [troll,H,c] [arrows,H,c]", "[H,c] [hammer,H,c] [gor,H,c]"

    def on_the_way(phase="move"):
        return far_on(hand(PRACTICE, seed=3), 14, phase)

    def hinted(game):
        game.menu("Hint").navigator.advise(game.navigator.search(lambda: False))
        return game

    return {
        "hint": lambda: hinted(hand(PRACTICE)).screen,
        "map-first-turn": lambda: hand(PRACTICE).screen,
        "map-first-move": lambda: hand(PRACTICE).press("CAB").screen,
        "map-turn": lambda: on_the_way("choose").screen,
        "map-move": lambda: on_the_way().screen,
        "map-whole": lambda: on_the_way().menu("Map").screen,
        "map-correct": lambda: on_the_way().menu("Correct", "Where Chada").screen,
        "map-packed-up": lambda: on_the_way().menu("Pack up").screen,
        "first-turn": lambda: hand(CLIFFS).screen,
        "starting-adventure": lambda: hand("chada-thorn/starting").screen,
        "turn": lambda: position(mid_game()),
        "warning": lambda: position(Position("[H,c] [C,H] [kentar,H,c]", deck=0, wp=(0, 3))),
        "fullest-rows": lambda: position(Position(*FULLEST, adventure="mauerberge")),
        "move": lambda: hand(CLIFFS).choose("Walk 4, Curse").screen,
        "fullest-move": lambda: hand("chada-thorn/mauerberge").press("BAB").screen,
        "stage": lambda: hand("chada-thorn/sturmweiden").press("AAA").choose("Red stop").screen,
        "fight": lambda: position(Position(*fight).choose("A: Fight", "Sea Troll")),
        "blocked": lambda: position(Position("[curse-willpower,H] [gor,H,c] [troll,H,c]", wp=(0, 2))),
        "campfires": lambda: hand("chada-thorn/starting").choose("Walk 2", "Target").screen,
        "won": lambda: hand("chada-thorn/starting").choose("Walk 2", "Target", "Walk 2", "Target").screen,
        "lost": lambda: hand(CLIFFS).menu("Caught").screen,
        "explain": lambda: hand(CLIFFS).press("AAB", "A").menu("Explain").screen,
        "explain-equipment": lambda: hand(CLIFFS).menu("Explain", "Equipment").screen,
        "explain-card": lambda: hand(CLIFFS).menu("Explain", "Merrik").screen,
        "correct": lambda: hand(CLIFFS).menu("Correct").screen,
        "correct-card": lambda: hand(CLIFFS).menu("Correct", "A card").screen,
        "house-rules": lambda: hand("chada-thorn/sturmweiden").menu("House rules").screen,
        "we-draw": lambda: hand(CLIFFS).menu("Real", "Mist").press("AAB", "A").screen,
        "packed-up": lambda: hand(CLIFFS).choose("Walk 2", "Red stop", "2 Mist and").menu("Pack up").screen,
    }


def actions(hand):
    return {
        "Walk, on a map": (hand(PRACTICE), ("Walk 2", "To ")),
        "Walk, without one": (hand(CLIFFS), ("Walk 2", "Plain")),
        "Walk onto a symbol, without one": (hand(CLIFFS), ("Walk 2", "Willpower +1")),
        "Take Equipment": (hand(CLIFFS), ("Get Arrows",)),
        "Wake a Curse card": (hand(CLIFFS).press("AAB", "A", "BAA", "A"), ("Wake",)),
    }
