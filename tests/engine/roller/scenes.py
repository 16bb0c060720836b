"""The gallery's pictures of the roller."""

# The labels that must keep their codes; a group names the answer, if a label says more.
LEARNED = (
    r"(Roll)(?: again)?|Other dice|Change|Decks|Recent|d\d+|Other faces|9 or more|Andor (?:red|Hero|black|position)"
    r"|Mice action|(Score): .*|Add dice|Plus a number|Minus a number|(Sixes|Highest faces) add .*|One .* fewer"
    r"|Hold, odds|Hold some dice|Keep, reroll…"
    r"|(?:Keep|Drop|Count) (?:high|low)|Advantage|Disadvantage|Reroll (?:once|until)"
    r"|Least value|Minus dice|Multiply|Plain dice|Reach a number|Against other dice|New dice|The same dice|Swap sides"
    r"|Sum|Best die|Best group of equal dice|Dice that reach a target|Count \w+|\d (?:cheese|bow|sword).*"
    r"|(Andor fog|Standard 52) \(\d+ left\)|Draw|Draw several|Discard|Put back|Reshuffle|What is left|Chance of…"
    r"|Other decks|Dice|(all) \d+ in hand|Shuffled in|On top|At the bottom|With the discards.*|Only what is left"
    r"|Better of two|Worse of two|End the round|Add or remove|Add one|Remove one|Seal|Release|Rules"
    r"|Kits|New deck or bag"
)
OTHER_SIZES = ("roll", "deck")
NOT_PICTURED = ("roller", "roll-position", "roll-kept", "reach", "we-roll-d100")
A_KIT = (
    *("Add a deck", "New deck", "Modifier", "Open", "Set-up", "Add a deck", "New deck", "Modifier"),
    *("Open", "Set-up", "Add a pool", "2d6", "Open", "Set-up", "Add a counter", "Round", "Modifiers 2"),
)


def scenes(hand, size):
    def dice(*labels):
        return hand("roller").choose(*labels).screen

    hits = "Change", "Score", "Dice that", "5"
    return {
        "roller": lambda: dice(),
        "roll": lambda: dice("Other dice", "d6", "3", "Change", "Plus", "0–9", "2", "Roll again"),
        "roll-group": lambda: dice("Other dice", "Andor red", "5"),
        "roll-position": lambda: dice("Other dice", "Andor position"),
        "roll-symbols": lambda: dice("Other dice", "Mice", "6"),
        "roll-exploding": lambda: dice("Other dice", "d6", "4", "Change", "Sixes", *hits, "Roll", "Roll"),
        "roll-fullest": lambda: dice("Other dice", "d100", "9 or", "39–", "40"),
        "roll-kept": lambda: dice("Other dice", "d6", "4", "Change", "Keep,", "Keep high", "3"),
        "roll-against": lambda: dice("Other dice", "d6", "3", "Hold", "Against", "New", "d20", "1", "Roll"),
        "keep-reroll": lambda: dice("Change", "Keep,"),
        "hold": lambda: hand("roller").choose("Other dice", "d6", "5", "Hold", "Hold").press("AA", "BA").screen,
        "reach": lambda: dice("Hold", "Reach", "9"),
        "other-dice": lambda: dice("Other dice"),
        "we-roll": lambda: hand("roller").menu("Real dice", "Dice").choose("Roll").screen,
        "we-roll-d100": lambda: hand("roller").menu("Real dice", "Dice").choose("Other dice", "d100", "1").screen,
        "deck": lambda: dice("Decks", "Standard", "Draw several", "2–", "3", "Discard", "all", "Draw"),
        "deck-chance": lambda: dice("Decks", "Andor fog", "Draw", "Chance", "Gor"),
        "deck-modifiers": lambda: dice("Decks", "New deck", "Modifier", "Draw", "Draw", "Better"),
        "bag-chances": lambda: dice("Decks", "New deck", "Chaos", "Chance", "A result"),
        "kit": lambda: dice("Decks", "Kits", "New kit", "Fill", *A_KIT),
    }


def actions(hand):
    return {
        "Roll again": (hand("roller").choose("Roll"), ("Roll again",)),
        "Roll other dice": (hand("roller"), ("Other dice", "d6", "3")),
        "Draw a card": (hand("roller").choose("Decks", "Standard"), ("Draw",)),
    }
