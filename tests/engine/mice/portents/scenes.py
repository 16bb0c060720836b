"""The gallery's pictures of Portents of Importance."""

from tests.engine.mice import driving as go
from tests.engine.mice.book_scenes import book_screens

# The labels that must keep their codes. A group names the answer, if a label says more.
LEARNED = (
    r"Move|Search|cheese \+1|\d (?:die|dice)|(?:Other|Attack|Other attack|Other dice|Defend|Defeated|Captured|Explore)…"
    r"|Fearies|Froglodytes|Salamarchers|Rat warriors|Elite rats|Roaches"
    r"|(Collin|Oakguard|Molox|Snake|Spider|Centipede|Minion X|Minion Y)(?:…|, \d di.*)?"
)
OTHER_SIZES = ("turn", "packed-up", "books-falls")
NOT_PICTURED = ("tree", "nightfall", "books-real-dice", "move", "weapons", "lair", "books-packed-up")


def scenes(hand, size):
    def new(**settings):
        return hand(go.GAME, **settings)

    def fight(**settings):
        return go.turn_of(go.set_out(new(**settings), "Rat warriors", "Fearies"), "Collin").choose("cheese", "cheese")

    def attack():
        return fight().choose("Attack", "4 dice", "Rat warrior")

    def found():
        return go.rolled(fight(**go.REAL_DICE).choose("Other…", "Search"), "bow*")

    def crowd():
        hive = go.visit(go.with_the_barrel(new(**go.REAL_DICE)).choose("Barrel smashed", "Last Rat"), "The Hive")
        return go.explore(go.turn_of(hive, "Nez").choose("Found", "Last Feary"), "Spiritsburrow")

    def dagger():
        ridge = go.encounter(go.explore(go.set_out(new()), "Thistle Ridge"), "Roaches")
        return go.turn_of(ridge, "Nez").choose("Other…", "Found", "Attack", "2 dice")

    screens = {
        "set-up": new,
        "encounter": lambda: new().choose("Nez", "Tilda"),
        "we-shuffle": lambda: go.set_out(new(**{"by-hand:initiative": "on"}), "Fearies").choose("Nez", "Fearies"),
        "turn": fight,
        "move": lambda: fight().choose("Move"),
        "weapons": lambda: fight().choose("Attack"),
        "defence": lambda: fight().choose("Attack", "4 dice", "Feary"),
        "targets": lambda: fight().choose("Attack", "4 dice"),
        "attack": attack,
        "minions": lambda: go.turn_of(fight(), "Rat warriors").choose("sword 2 Nez", "2 dice"),
        "other": lambda: fight().choose("Other…"),
        "real-dice": lambda: fight(**go.REAL_DICE),
        "we-roll": lambda: fight(**go.REAL_DICE).choose("Other…", "Attack", "3 dice", "Rat warrior"),
        "found": found,
        "surge": lambda: go.surge(fight()),
        "warning": lambda: go.capture(fight(), "Nez", "Tilda").choose("Other…", "Captured"),
        "nightfall": lambda: fight().menu("Nightfall"),
        "explore": lambda: go.visit(go.set_out(new()), "Thistle Ridge").choose("Explore"),
        "dagger": dagger,
        "lair": lambda: go.in_the_lair(new()),
        "barrel-starts": lambda: go.with_the_barrel(new()),
        "barrel": lambda: go.turn_of(go.with_the_barrel(new()), "Barrel"),
        "water": lambda: go.turn_of(go.at_the_water(new(), "Spider"), "Nez"),
        "pull": lambda: go.turn_of(go.at_the_water(new(), "Spider"), "Nez").choose("Pull"),
        "six-figures": crowd,
        "tree": lambda: go.on_the_tree(new()),
        "won": lambda: go.defeat(go.on_the_tree(new()), "Last Rat", "Last Elite"),
        "lost": lambda: go.capture(fight(), "Nez", "Tilda", "Collin"),
        "explain": lambda: attack().menu("Explain"),
        "odds": lambda: fight().menu("Explain", "Odds"),
        "correct": lambda: attack().menu("Correct"),
        "packed-up": lambda: go.capture(fight(), "Nez").menu("Pack up"),
    }
    screens |= book_screens(new)
    return {name: lambda build=build: build().screen for name, build in screens.items()}


def actions(hand):
    def turn(name, *minions, **settings):
        return go.turn_of(go.set_out(hand(go.GAME, **settings), *minions), name)

    return {
        "Add cheese": (turn("Nez", "Fearies", **go.REAL_DICE), ("cheese +1",)),
        "Pass the turn": (turn("Nez", "Fearies"), ("Next turn",)),
        "A mouse's first attack": (turn("Nez", "Fearies"), ("Attack", "3 dice", "2 dice")),
        "The same attack again": (turn("Nez", "Fearies").choose("Attack", "3 dice", "2 dice"), ("Melee 3",)),
        "A minion attacks": (turn("Rat warriors", "Rat warriors"), ("sword 2 Oakguard",)),
        "Explore a room": (turn("Nez"), ("Explore", "Thistle Ridge", "Fearies", "No")),
    }
