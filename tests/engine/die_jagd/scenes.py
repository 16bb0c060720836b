"""The gallery's pictures of Die Jagd."""

from functools import partial

from tests.engine.die_jagd.position import GUESTS, followed, hunt
from tests.english import laid_out

# The labels that must keep their codes. A group names the answer, if a label says more.
LEARNED = "|".join(
    (
        r"Sunrise|Clue \d+|Torch|Flute|Fight|Fight on|Do not fight|Break off|No|Use a shield|Continue|Begin",
        r"Event|Gor|Wineskin|Wolves|Creatures|Clues|Fog tiles|Orfen|Add a \w+|[A-K]|\d+–\d+",
        r"(Hours used|Strength|Willpower|Helm|Rune pair|Bow|Narrator|King|Trolls beaten): .*|(Herb \+\d|Next die).*",
        r"(\d gold).*|(Keep) .*|(Yes).*|(Black wolf) .*|(?:From |On )?([3-6]\d)\b(?! →).*",
        r"Walk|Merchant|Items|Buy \w+|(Clue \d+): .*|(Well \d+): \dh.*|(To \d+)\b.*",
    )
)
OTHER_SIZES = ("day", "muster", "round", "packed-up", "kept-day", "kept-packed-up")
NOT_PICTURED = ("clue", "hours", "torch", "warning", "rules", "kept-guests", "kept-find", "lost")
HERD = {11: "gor", 21: "gor", 31: "gor", 41: "gor", 12: "skral", 52: "skral"} | dict.fromkeys((14, 24, 44, 62), "troll")
GEAR = {"shield": 2, "herbs": [3, 4], "helm": True}


def scenes(hand, size):
    day = partial(hunt, size=size)

    def begun():
        return hand("die-jagd").choose("Continue", "Begin")

    def mid_game(**values):
        return day(16, creatures={25: "gor", 34: "skral", 53: "troll", 62: "troll"}, narrator="C", clues=[57], **values)

    def troll(**gear):
        return day(38, (43, 62), strength=5, willpower=12, gear=gear, creatures={62: "troll"}).choose("Troll")

    def kept(space, **values):
        lying = {35: ["stone"], 43: ["herb"], 52: ["stone"]}
        creatures = {25: "gor", 34: "skral", 53: "troll", 62: "troll"}
        return followed(space, size=size, lying=lying, creatures=creatures, narrator="C", clues=[57, 71], **values)

    def ending(position):
        return laid_out(position.open_game.view(), size)

    positions = {
        "day": lambda: mid_game().choose("Sunrise", GUESTS),
        "fullest-day": lambda: day(39, creatures=HERD, clues=[17, 57], used=["torch"]).choose("Sunrise", 1),
        "event": lambda: mid_game().choose("Sunrise", 5),
        "we-roll": lambda: mid_game().choose("Clue"),
        "clue": lambda: mid_game().choose("Clue", 4, 1, 3, 3),
        "fog-gor": lambda: mid_game().choose("Fog", "Gor"),
        "tie": lambda: day(6, creatures={25: "gor"}).choose("Sunrise", GUESTS),
        "torch": lambda: mid_game().choose("Torch", "Skral"),
        "flute": lambda: day(39, clues=[]).choose("Flute", "Grey wolf 43"),
        "muster": lambda: troll().choose("Hours", 3),
        "hours": lambda: troll().choose("Hours"),
        "odds": lambda: troll().menu("Explain"),
        "fullest-muster": lambda: day(67, (62,), gear=GEAR, creatures={62: "troll"}, narrator="K").choose(
            "Troll", "Bow", "From 61"
        ),
        "round": lambda: troll(shield=2).choose("Hours", 3, "Fight", 4, 2, 1, 5, 5, 4),
        "bow": lambda: troll(herbs=[4]).choose("Bow", "From 61", "Hours", 3, "Fight", 2, "Next", 4),
        "reward": lambda: troll(helm=True).choose("Hours", 3, "Fight", 6, 6, 6, 1, 2, 3),
        "kept-day": lambda: kept(30, bag=["bow", "flute"]).choose("Walk", "Well 35", "Blue"),
        "kept-walk": lambda: kept(38).choose("Walk"),
        "kept-walk-ones": lambda: kept(38, gear={"hour": 4}).choose("Walk", "40–49"),
        "kept-find": lambda: kept(30).choose("Walk", "Well 35"),
        "kept-merchant": lambda: kept(57, gold=7, bag=["torch"]).choose("Merchant"),
        "kept-items": lambda: kept(52, bag=["torch", "wineskin"], gear={"herbs": [3]}).choose("Items"),
        "kept-muster": lambda: kept(51, strength=7, gear={"hour": 2}).choose("Troll 53"),
        "kept-too-far": lambda: kept(9).choose("Troll 62"),
        "kept-guests": lambda: kept(38, gold=1).choose("Sunrise", GUESTS),
        "kept-board": lambda: kept(38).menu("Orfen's board"),
        "kept-packed-up": lambda: kept(38).menu("Pack up"),
        "warning": lambda: day(67, (), creatures={53: "gor"}, narrator="H").choose("Gor"),
    }
    return {
        "checklist": lambda: hand("die-jagd").screen,
        "positions": lambda: hand("die-jagd").choose("Continue").screen,
        "first-day": lambda: begun().screen,
        **{name: lambda build=build: build().screen for name, build in positions.items()},
        "won": lambda: ending(mid_game(trolls=3).choose("Orfen is with")),
        "lost": lambda: ending(day(67, (), narrator="H").choose("Sunrise", GUESTS)),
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
        "Start a fight": (after("Clue 71"), ("Gor", "Fight")),
        "Start a fight, with the hours set": (after("Clue 71"), ("Gor", "Hours", "3", "Fight")),
        "Next round": (after("Clue 71", "Troll", "Strength", "9", "Willpower", "20", "Fight"), ("Fight on",)),
    }
