"""The gallery's pictures of Vagrantsong. They keep clear of the story: anyone may come across them."""

from tests.engine.vagrantsong.presses import KEPT, boarded, counting, ended, numbered, read

# The labels that must keep their codes. A group names the answer, if a label says more.
LEARNED = (
    r"Read a Moment|Scenario over|Other roll|Gain .*|B-\d+|\d+ (?:die|dice)|\d\+|\d×\d\+ .*"
    r"|(Cursebearer|Empress|Revivalist|Runaway|Songsmith|Wayfarer)(?:: .*)?"
)
OTHER_SIZES = ("playing", "packed-up", "humanity", "bust")
NOT_PICTURED = ("camp-rescue", "target", "roll-fullest", "skills")
SOULS = {"save-your-soul": "on"}
FOUR = ("Cursebearer", "Revivalist", "Songsmith", "Wayfarer")


def scenes(hand, size):
    def start(*party, variant="got-on", **settings):
        return boarded(hand(f"vagrantsong/{variant}", **settings), *party)

    def playing(*party, **settings):
        return start(*party, **settings).choose("Begin")

    def rolled(hand):
        return hand.choose("Empress", "Gain a Bone", "Empress", "Gain a Bone", "2×3+", "2", "4")

    def camp():
        hand = ended(playing(**SOULS, junk="2"), "Nobody", "A base", "Base booklet")
        return numbered(hand, 15).choose("Level 2", "Special")

    def to_be_saved():
        return camp().menu("Correct", "Progress", "Empress", "3")

    def fullest():
        hand = playing(*FOUR, markers="on")
        return hand.menu("Vagrants", "Wayfarer", "Gain a Bone").choose("Other roll", "4 di", "4+")

    def fight(*party):
        hand = counting(playing(*party, **KEPT), *[9, 8, 9, 7][: len(party)], 12, 3)
        return hand.press("A", "A", "A", "CAB", "B", "B")

    own = {"by-hand:dice": "on"}
    return {
        "boarding": lambda: hand("vagrantsong").choose("Empress", "Runaway").screen,
        "set-up": lambda: start("Runaway", "Wayfarer", malady="on").screen,
        "playing": lambda: playing(**SOULS).choose("Runaway", "Gain Baggage").screen,
        "target": lambda: playing().choose("Other roll", "4 dice").screen,
        "we-roll": lambda: playing(**own).choose("3×4+").screen,
        "roll": lambda: rolled(playing(**own)).screen,
        "roll-bones": lambda: rolled(playing(**own, seed=2)).choose("Roll 2 Bones").screen,
        "roll-fullest": lambda: fullest().screen,
        "printed": lambda: counting(playing(**KEPT), 9, 8).screen,
        "humanity": lambda: fight(*FOUR).screen,
        "bust": lambda: fight(*FOUR).choose("Done", "3×3+").screen,
        "at-zero": lambda: fight("Empress", "Runaway").press(*"B" * 7).screen,
        "wound": lambda: fight("Empress", "Runaway").press(*"B" * 7).choose("Give", 3).screen,
        "vagrant": lambda: playing().choose("Empress").screen,
        "which-moment": lambda: playing().choose("Read a Moment").screen,
        "westbound": lambda: playing(*FOUR).choose("Scenario over").screen,
        "progress": lambda: ended(playing(**SOULS), "Runaway").screen,
        "closing": lambda: ended(playing(), "Nobody").screen,
        "moment": lambda: read(playing(), 22).screen,
        "revival": lambda: ended(playing(variant="full"), "Everyone", "A base", "It does not").screen,
        "camp": lambda: camp().screen,
        "camp-rescue": lambda: to_be_saved().screen,
        "stand-in": lambda: to_be_saved().choose("Save Empress").screen,
        "skills": lambda: to_be_saved().choose("On to").screen,
        "set-up-westbound": lambda: to_be_saved().choose("On to", "3").screen,
        "in-between": lambda: ended(playing(variant="full"), "Nobody", "A base", "It does", "In-Between").screen,
        "sheet": lambda: to_be_saved().menu("Vagrants", "Runaway", "Gain Baggage").menu("Campaign sheet").screen,
        "packed-up": lambda: to_be_saved().menu("Pack up").screen,
        "correct": lambda: camp().menu("Correct").screen,
        "explain": lambda: playing().menu("Explain").screen,
        "odds": lambda: playing().menu("Explain", "Odds of any roll", "4 dice").screen,
        "won": lambda: playing(variant="full").choose("Read a Moment", "A base", "The campaign is won").screen,
    }


def actions(hand):
    def playing(**settings):
        return boarded(hand("vagrantsong", **settings)).choose("Begin")

    def camp():
        return ended(playing(), "Nobody", "A base", "It does not say").choose("Special")

    return {
        "Roll an action": (playing(), ("3×4+",)),
        "Lose 2 Humanity": (counting(playing(**KEPT), 9, 8, 12, 3), ("Empress, Humanity", "−1", "−1")),
        "Gain a Bone": (playing(), ("Empress", "Gain a Bone")),
        "Roll a Bone": (playing().choose("Empress", "Gain a Bone", "2×4+"), ("Roll 1 Bone",)),
        "Read a Moment": (playing(), ("Read a Moment", "B-22")),
        "End a scenario": (playing(), ("Scenario over", "Nobody", "B-2")),
        "Buy a Skill in Camp": (camp(), ("Skill",)),
    }
