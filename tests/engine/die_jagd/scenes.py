"""The gallery's pictures of Die Jagd."""

from tests.engine.die_jagd.position import GUESTS, hunt

OTHER_SIZES = ("day", "muster", "round", "packed-up")
HERD = {11: "gor", 21: "gor", 31: "gor", 41: "gor", 12: "skral", 52: "skral"} | dict.fromkeys((14, 24, 44, 62), "troll")
GEAR = {"shield": 2, "herbs": [3, 4], "helm": True}


def scenes(hand, size):
    def begun():
        return hand("die-jagd").choose("Continue", "Begin")

    def mid_game(**values):
        return hunt(
            16, creatures={25: "gor", 34: "skral", 53: "troll", 62: "troll"}, narrator="C", clues=[57], **values
        )

    def troll(**gear):
        return hunt(38, (43, 62), strength=5, willpower=12, gear=gear, creatures={62: "troll"}).play("Troll")

    positions = {
        "day": lambda: mid_game().play("Sunrise", GUESTS),
        "fullest-day": lambda: hunt(39, creatures=HERD, clues=[17, 57], used=["torch"]).play("Sunrise", 1),
        "event": lambda: mid_game().play("Sunrise", 5),
        "we-roll": lambda: mid_game().play("Clue"),
        "clue": lambda: mid_game().play("Clue", 4, 1, 3, 3),
        "fog-gor": lambda: mid_game().play("Fog", "Gor"),
        "tie": lambda: hunt(6, creatures={25: "gor"}).play("Sunrise", GUESTS),
        "torch": lambda: mid_game().play("Torch", "Skral"),
        "flute": lambda: hunt(39, clues=[]).play("Flute", "Grey wolf 43"),
        "muster": lambda: troll(),
        "fullest-muster": lambda: hunt(67, (62,), gear=GEAR, creatures={62: "troll"}, narrator="K").play(
            "Troll", "Bow", "From 61"
        ),
        "round": lambda: troll(shield=2).play("3 h", 4, 2, 1, 5, 5, 4),
        "bow": lambda: troll(herbs=[4]).play("Bow", "From 61", "3 h", 2, "Next", 4),
        "reward": lambda: troll(helm=True).play("3 h", 6, 6, 6, 1, 2, 3),
        "warning": lambda: hunt(67, (), creatures={53: "gor"}, narrator="H").play("Gor"),
        "won": lambda: mid_game(trolls=3).play("Orfen is with"),
        "lost": lambda: hunt(67, (), narrator="H").play("Sunrise", GUESTS),
    }
    return {
        "checklist": lambda: hand("die-jagd").screen,
        "positions": lambda: hand("die-jagd").choose("Continue").screen,
        "first-day": lambda: begun().screen,
        **{name: lambda build=build: build().screen(size) for name, build in positions.items()},
        "explain": lambda: begun().menu("Explain").screen,
        "rules": lambda: begun().menu("Explain", "Other").screen,
        "correct": lambda: begun().menu("Correct").screen,
        "packed-up": lambda: begun().choose("Clue 71", "Clue 72").menu("Pack up").screen,
    }


def actions(hand):
    """Common actions, each as a device that stands just before it and the labels to choose."""

    def after(*labels, **settings):
        return hand("die-jagd", **settings).choose("Continue", "Begin", *labels)

    return {
        # On this seed the event asks nothing and the king has one way. Either question would be a further choice.
        "Sunrise": (after("Clue 71", "Sunrise", "6 → 13", seed=7), ("Sunrise",)),
        "Fog tile": (after(seed=2), ("Fog tile",)),
        "Clue": (after(), ("Clue 57",)),
        "Start a fight": (after("Clue 71"), ("Gor", "3 h")),
        "Next round": (after("Clue 71", "Troll", "Strength", "9", "Willpower", "20", "0 h"), ("Fight on",)),
    }
