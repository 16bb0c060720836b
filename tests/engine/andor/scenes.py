"""The gallery's pictures of any legend."""

from functools import partial

from tests.engine.andor.tale import day, seated
from tests.english import laid_out

# The labels that must keep their codes. A group names the answer, if a label says more.
LEARNED = "|".join(
    (
        r"Sunrise|Do not fight|Break off|Continue|Begin|New creature|Roll it|Hours|Beaten at the table|\d+–\d+",
        r"Gor|Skral|Wardrak|Troll|Add a \w+|[A-L]|(Fight)(?: on.*)?|(?:With|Without) (\w+)",
        r"(Hours used|Strength|Willpower|Helm|Rune stones|Bow|Brew|Herbs|Narrator|Golden shields): .*",
    )
)
OTHER_SIZES = ("day", "muster", "round", "packed-up")
NOT_PICTURED = ("lost", "correct")
FOUR = {"Warrior": (5, 14), "Archer": (3, 9, 2), "Dwarf": (6, 7, 4), "Wizard": (2, 12, 1)}
MARCH = {8: "gor", 20: "gor", 21: "gor", 26: "gor", 48: "gor", 19: "skral", 27: "wardrak", 40: "troll"}
GEAR = {"Warrior": {"helm": True, "shield": 2}, "Dwarf": {"brew": 2, "herbs": [3, 4], "bow": True}}


def scenes(hand, size):
    at = partial(day, size=size)

    def troll(**more):
        return at({40: "troll"}, **FOUR, **more).choose("Troll")

    def ending(position):
        return laid_out(position.open_game.view(), size)

    positions = {
        "seating": lambda: hand("andor").choose("With Warrior", "With Wizard"),
        "first-cards": lambda: seated(hand("andor"), "Warrior", "Wizard").choose("Add a gor", "20–29", 21),
        "day": lambda: at({4: "gor", 13: "gor", 19: "skral", 38: "wardrak"}, narrator="C", stars=["G"]).choose(
            "Sunrise"
        ),
        "fullest-day": lambda: at(MARCH, **FOUR, shields=3).choose("Sunrise"),
        "board": lambda: at(**FOUR, gear=GEAR).choose("Warrior"),
        "muster": lambda: troll(gear=GEAR).choose("Without Wizard"),
        "round": lambda: troll(by_hand=[]).choose("Without Dwarf", "Fight"),
        "we-roll": lambda: troll().choose("Fight", 5),
        "brew": lambda: troll(gear=GEAR).choose("Without Wizard", "Fight", 4, 5, 6),
        "reward": lambda: troll().choose("Fight", 6, 6, 6, 6, 1, 2, 3),
        "example": lambda: seated(hand("andor/example"), "Archer", "Dwarf"),
        "time-is-up": lambda: at(narrator="M").choose("Sunrise"),
        "correct": lambda: troll().menu("Correct"),
        "packed-up": lambda: at(MARCH, **FOUR, gear=GEAR).menu("Pack up"),
    }
    return {
        **{name: lambda build=build: build().screen for name, build in positions.items()},
        "lost": lambda: ending(at({1: "gor", 2: "skral"}, **FOUR).choose("Sunrise")),
    }


def actions(hand):
    """Common actions, each as a device that stands just before it and the labels to choose."""

    def after(*labels):
        return seated(hand("andor"), "Warrior", "Dwarf").choose("Add a troll", "40–49", 40, "Begin", *labels)

    return {
        "Sunrise": (after(), ("Sunrise",)),
        "Well": (after(), ("Dwarf", "Well")),
        "New creature": (after(), ("New creature", "Gor", "20–29", "21")),
        "Start a fight": (after(), ("Troll", "Fight")),
        "Next round": (after("Troll", "Change values", "Extra", "9", "Fight"), ("Fight on",)),
    }
