"""The gallery's pictures of Schwarze Kogge."""

from functools import partial

from tests.engine.schwarze_kogge.position import attack, voyage, with_fame, with_heroes
from tests.english import laid_out

# The labels that must keep their codes. A group names the answer, if a label says more.
LEARNED = "|".join(
    (
        r"Sunrise|Flame lit|Attack the Cog|Narrator \+1|Aids|Wood to 100|Iron to 100|Break off|Continue|Begin",
        r"Change Fame|Fight a creature|Use the Helm|Use the Hammer|Use both|Do not fight|Hours",
        r"\d+ dice|\d players|[O-Y]|On the red \d|It is \w+|Where the Cog is|Kentar's herbs",
        r"(Narrator|Players|Wood on 100|Iron on 100|Flames|Helm|Stormshield|Hammer): .*",
        r"\d+ (or more|or less: .*)|\d+: (a tie|Willpower −\d+)|(Fame is) 0.*",
    )
)
OTHER_SIZES = ("day", "heroes", "attack", "round", "packed-up")
NOT_PICTURED = ("o1", "o3-o4", "o5-o6", "aldebaran", "cog-moves")
SET_UP = "3 players", *["Continue"] * 3, "Begin"
PAGES = "checklist", "o1", "o2", "o3-o4", "o5-o6", "first-day"


def scenes(hand, size):
    day, fight = partial(voyage, size=size), partial(attack, size=size)

    def set_up(pages):
        return hand("schwarze-kogge").choose(*SET_UP[:pages]).screen

    def found():
        return hand("schwarze-kogge").choose(*SET_UP, *["Flame"] * 4)

    def kept(*crew, **values):
        return with_heroes(with_fame(day(*crew, by_hand=[], **values)), warrior=(9, 12), archer=(6, 15), kirr=(7, 10))

    pages = {name: partial(set_up, pages) for pages, name in enumerate(PAGES)}
    return pages | {
        "day": lambda: day("Callem", "Roa", narrator="R", wood=1, by_hand=[]).choose("Sunrise").screen,
        "fullest-day": lambda: day("Kentar", "Roa", "Krumm", narrator="S", players=4).choose("Sunrise").screen,
        "aldebaran": lambda: day(wood=1).choose("Wood").screen,
        "cog-found": lambda: day("Pero", "Thogger").choose("Flame", "Meres").screen,
        "aids": lambda: day("Pero").choose("Aids").screen,
        "attack": lambda: fight().screen,
        "odds": lambda: fight().menu("Explain").screen,
        "fullest-attack": lambda: fight("Pero", "Roa", by_hand=[]).choose("Hull").press("ACC").screen,
        "round": lambda: fight("Kentar", "Thogger", wood=2, by_hand=[]).choose("Stern").screen,
        "we-roll": lambda: fight().choose("Bow").screen,
        "cog-moves": lambda: fight().choose("Stern", 3, 3, 3, 5, 6, "34 or more", 4).screen,
        "fame": lambda: with_fame(day()).choose("Change Fame").screen,
        "heroes": lambda: kept("Pero", "Roa", "Niron", narrator="Q", wood=2, iron=1).choose("Sunrise").screen,
        "sharing": lambda: kept("Pero", "Roa", "Krumm").choose("Sunrise").screen,
        "winter": lambda: kept("Pero", narrator="P").choose("Sunrise", 4, "Kirr").screen,
        "fighters": lambda: kept("Pero", "Orril", "Krumm").choose("Attack").screen,
        "creature": lambda: kept().choose("Fight a", "Gor", "Without Warrior", "Without Archer").screen,
        "lost": lambda: laid_out(day().choose("Fame").open_game.view(), size),
        "box-faces": lambda: hand("schwarze-kogge", numbers="ours").choose(*SET_UP[:2], "2", "3").screen,
        "correct": lambda: found().menu("Correct").screen,
        "packed-up": lambda: found().menu("Pack up").screen,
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
        "Defeat a Cog card": (rolled, (rolled.choices["AA"],)),
    }
