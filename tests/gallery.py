"""Every kind of screen. `make gallery` draws them, and a test holds the drawing to the stored pictures."""

import logging
import tempfile
from itertools import count
from pathlib import Path

from msgspec.structs import replace

from display.layout import Footer
from engine.view import Choice
from firmware.screen import Screen
from tests.engine.chada_thorn.notation import Position
from tests.handset import Handset

FOLDER = Path(__file__).parent.parent / "docs" / "gallery"
REFERENCE = (400, 300)
OTHER_SIZES = {
    (264, 176): ("turn", "move", "menu", "roll", "packed-up"),
    (250, 122): ("home", "turn", "move", "menu", "roll", "packed-up"),
    (800, 480): ("turn", "roll"),
}
CLIFFS = "chada-thorn/stachelklippen"


def screens(size, folders):
    def hand(start=None):
        return Handset(next(folders), start, size=size)

    def dice(*labels):
        return hand("roller").choose(*labels).screen

    def read_only(hand):
        hand.database.db.execute("PRAGMA query_only = ON")
        return hand

    def position(game):
        view = game.view
        view = replace(view, practice=game.numbers.practised)
        return Screen(view, size, Footer("Menu", Choice("Back", None)))

    def mid_game():
        rows = "[H,c] [C,H,grenolin] [gor,arrows,H,c]", "[C,H] [merrik,c,h] [H,pero,C]"
        return Position(*rows, first="thorn", wp=(3, 2)).play("C: Walk 2", "Curse +1", "Willpower +1")

    full = (
        "[H,gor,roa,c,arrows,thogger,hourglass] [quella,troll,H,grenolin,C,shield] [amulet,unicorn,callem-16,h,C]",
        "[forest-spirit,H,C,skral,wineskin,hammer] [pero,merrik,c,h,vypera] [C,H,meres,niron,kentar,orril,gorain]",
    )
    fight = "[H,c] [troll,H,c] [arrows,H,c]", "[H,c] [hammer,H,c] [gor,H,c]"
    hits = "Change", "Score", "Dice that", "5"
    return {
        "home": lambda: hand().screen,
        "adventures": lambda: hand().choose("New game").screen,
        "set-up": lambda: hand().choose("New game", "Stachelklippen").screen,
        "first-turn": lambda: hand(CLIFFS).screen,
        "starting-adventure": lambda: hand("chada-thorn/starting").screen,
        "turn": lambda: position(mid_game()),
        "warning": lambda: position(Position("[H,c] [C,H] [kentar,H,c]", deck=0, wp=(0, 3))),
        "fullest-rows": lambda: position(Position(*full, adventure="mauerberge")),
        "move": lambda: hand(CLIFFS).press("BAB").screen,
        "fullest-move": lambda: hand("chada-thorn/mauerberge").press("BAB").screen,
        "stage": lambda: hand("chada-thorn/sturmweiden").press("AAA").choose("Red stop").screen,
        "fight": lambda: position(Position(*fight).play("A: Fight", "Sea Troll")),
        "blocked": lambda: position(Position("[curse-willpower,H] [gor,H,c] [troll,H,c]", wp=(0, 2))),
        "campfires": lambda: hand("chada-thorn/starting").choose("Walk 2", "Target").screen,
        "won": lambda: hand("chada-thorn/starting").choose("Walk 2", "Target", "Walk 2", "Target").screen,
        "lost": lambda: hand(CLIFFS).menu("Caught").screen,
        "undone": lambda: hand(CLIFFS).press("BAB", "undo").screen,
        "menu": lambda: hand(CLIFFS).press("D").screen,
        "history": lambda: hand(CLIFFS).press("AAB", "A", "BAA", "A", "A").menu("History").screen,
        "explain": lambda: hand(CLIFFS).press("AAB", "A").menu("Explain").screen,
        "explain-card": lambda: hand(CLIFFS).menu("Explain", "Merrik").screen,
        "correct": lambda: hand(CLIFFS).menu("Correct").screen,
        "correct-card": lambda: hand(CLIFFS).menu("Correct", "A card").screen,
        "house-rules": lambda: hand("chada-thorn/sturmweiden").menu("House rules").screen,
        "saved-games": lambda: (
            hand(CLIFFS).menu("Home", "New game", "Mauerberge", "Start").menu("Home", "Saved").screen
        ),
        "roller": lambda: dice(),
        "roll": lambda: dice("Other dice", "d6", "3", "Change", "Plus", "0–9", "2", "Roll again"),
        "roll-group": lambda: dice("Other dice", "Andor red", "5"),
        "roll-position": lambda: dice("Other dice", "Andor position"),
        "roll-symbols": lambda: dice("Other dice", "Mice", "6"),
        "roll-exploding": lambda: dice("Other dice", "d6", "4", "Change", "Sixes", *hits, "Roll", "Roll"),
        "roll-fullest": lambda: dice("Other dice", "d100", "9 or", "39–", "40"),
        "other-dice": lambda: dice("Other dice"),
        "we-roll": lambda: hand("roller").menu("Real dice", "Dice").choose("Roll").screen,
        "deck": lambda: dice("Decks", "Standard", "Draw several", "2–", "3", "Discard", "all", "Draw"),
        "deck-chance": lambda: dice("Decks", "Andor fog", "Draw", "Chance", "Gor"),
        "we-draw": lambda: hand(CLIFFS).menu("Real", "Mist").press("AAB", "A").screen,
        "box-count": lambda: hand().choose("New game", "Stachel", "Numbers", "Our box", "Start", "1").screen,
        "box-walks": lambda: hand().choose("New game", "Starting", "Numbers", "Our box", "Start", "4").screen,
        "box-review": lambda: hand().choose("Our box").screen,
        "not-saved": lambda: read_only(hand(CLIFFS)).press("BC").screen,
        "packed-up": lambda: hand(CLIFFS).choose("Walk 2", "Red stop", "2 Mist and").menu("Pack up").screen,
    }


def pictures():
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        folders = (Path(scratch, str(n)) for n in count())
        for size in (REFERENCE, *OTHER_SIZES):
            for name, build in screens(size, folders).items():
                if name in OTHER_SIZES.get(size, [name]):
                    screen = build()
                    stem = name if size == REFERENCE else f"{size[0]}x{size[1]}-{name}"
                    for page in range(len(screen.pages)):
                        yield f"{stem}{f'-{page + 1}' if page else ''}.png", screen.draw()
                        screen.turn_page()


if __name__ == "__main__":
    logging.disable()  # One of the screens is a failed save.
    drawn = dict(pictures())
    for stale in FOLDER.glob("*.png"):
        stale.unlink()
    page = ["# Gallery", "", "Every kind of screen, as `make gallery` draws it. The numbers are practice values."]
    size = None
    for name, frame in drawn.items():
        frame.save(FOLDER / name, optimize=True)
        if frame.size != size:
            size = frame.size
            page += ["", f"## {size[0]}×{size[1]}", ""]
        page.append(f'![{name[:-4]}](gallery/{name} "{name[:-4]}")')
    FOLDER.with_suffix(".md").write_text("\n".join(page) + "\n", "utf-8")
    print(f"{len(drawn)} pictures are in {FOLDER}")
