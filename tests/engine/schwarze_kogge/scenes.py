"""The gallery's pictures of Schwarze Kogge."""

from tests.engine.schwarze_kogge.position import attack, voyage

OTHER_SIZES = ("day", "attack", "round", "packed-up")
SET_UP = "3 players", *["Continue"] * 3, "Begin"
PAGES = "checklist", "o1", "o2", "o3-o4", "o5-o6", "first-day"


def scenes(hand, size):
    def begun():
        return hand("schwarze-kogge").choose(*SET_UP)

    def stormy():
        return attack("Kentar", "Thogger", wood=2, by_hand=[])

    positions = {
        "day": lambda: voyage("Callem", "Roa", narrator="R", wood=1, by_hand=[]).play("Sunrise"),
        "fullest-day": lambda: voyage("Kentar", "Roa", "Krumm", narrator="S", players=4).play("Sunrise"),
        "aldebaran": lambda: voyage(wood=1).play("Wood"),
        "cog-found": lambda: voyage("Pero", "Thogger").play("Flame", "Meres"),
        "aids": lambda: voyage("Pero").play("Aids"),
        "attack": lambda: attack(),
        "fullest-attack": lambda: attack("Pero", "Roa", by_hand=[]).play("Hull", "Lower", "1–10", 9),
        "round": lambda: stormy().play("Stern"),
        "we-roll": lambda: attack().play("Bow"),
        "cog-moves": lambda: attack().play("Stern", 3, 3, 3, 5, 6, "34 or more", 4),
        "lost": lambda: voyage().play("Fame"),
    }
    return {
        **{name: lambda n=n: hand("schwarze-kogge").choose(*SET_UP[:n]).screen for n, name in enumerate(PAGES)},
        **{name: lambda build=build: build().screen(size) for name, build in positions.items()},
        "box-faces": lambda: hand("schwarze-kogge", numbers="ours").choose(*SET_UP[:2], "2", "3").screen,
        "correct": lambda: begun().choose(*["Flame"] * 4).menu("Correct").screen,
        "packed-up": lambda: begun().choose(*["Flame"] * 4).menu("Pack up").screen,
    }


def actions(hand):
    """Common actions, each as a device that stands just before it and the labels to choose."""

    def after(*labels):
        return hand("schwarze-kogge").choose(*SET_UP, *labels)

    found = ["Flame"] * 4
    rolled = after(*found, "Attack", "Stern")
    return {
        "Sunrise": (after(), ("Sunrise",)),
        "Flame lit": (after("Flame"), ("Flame",)),
        "Wood delivered": (after(), ("Wood",)),
        "First Cog round": (after(*found), ("Attack", "Stern")),
        "Defeat a Cog card": (rolled, (rolled.choices["A"],)),
    }
