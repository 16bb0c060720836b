"""The gallery's pictures of a chapter with no file, and of the example file."""

from tests.engine.mice import driving as go
from tests.engine.mice.portents import scenes as portents

# Collin's seat and the Oakguard's depend on the party.
LEARNED = portents.LEARNED.replace("Collin|Oakguard|", "")
OTHER_SIZES = ("turn", "party")
NOT_PICTURED = ("packed-up", "example-pantry")


def scenes(hand, size):
    def fight():
        return go.turn_of(go.any_chapter(hand("mice"), "Rat warriors", "Spider"), "Rat warriors")

    def example():
        return hand("mice/example")

    screens = {
        "party": lambda: hand("mice").choose("Collin", "Nez"),
        "end-marker": lambda: hand("mice").choose("Collin", "Nez", "3 Oakguard", "That is everyone"),
        "room": lambda: hand("mice").choose("Collin", "That is everyone", 6),
        "turn": fight,
        "story": lambda: fight().choose("Other…", "The story"),
        "explore": lambda: go.visit(go.any_chapter(hand("mice")), "A new room").choose("Explore"),
        "packed-up": lambda: fight().menu("Pack up"),
        "example-set-up": example,
        "example-pantry": lambda: go.in_the_pantry(example()),
        "example-moment": lambda: go.defeat(go.in_the_belfry(example()), "Bell Warden"),
        "example-won": lambda: go.tell(go.defeat(go.in_the_belfry(example()), "Bell Warden"), "The bell"),
    }
    return {name: lambda build=build: build().screen for name, build in screens.items()}


def actions(hand):
    def turn(*minions):
        return go.turn_of(go.any_chapter(hand("mice"), *minions), "Nez")

    return {
        "Pass the turn": (turn("Fearies"), ("Next turn",)),
        "Explore a room": (turn(), ("Explore", "A new room", "Spider", "No")),
    }
