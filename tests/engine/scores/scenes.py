"""The gallery's pictures of Scores."""

# The labels that must keep their codes; a group names the answer, if a label says more.
LEARNED = (
    r"\+1|(Next): .*|By more|Add|Subtract|Minus|\d+0–\d9+|Next round|Score pad|Counters|Draw a .*|Set up|Start afresh"
    r"|.*(order, set-up)|(Score round) \d+|All rounds|Cancel|Done|(Players|Leader): .*|Names|(?:Add|Change) a counter"
    r"|Start value|.* limit|No limits|Remove it|A counter|A score"
)
OTHER_SIZES = ("life", "pad")
NOT_PICTURED = ("out", "menu", "a-counter")
ON = "CCC"


def seated(hand, players, *counters):
    hand.press(ON).choose("Set up", "Players", players)
    for counter in counters:
        hand.choose("Add a counter", counter)
    return hand.choose("Done")


def enter(hand, points):
    """A number under 100, by its tens and then itself."""
    if points < 0:
        tens = max(1, -points // 10 * 10)
        return hand.choose("Minus", f"−{tens}…", f"−{-points}")
    return hand.choose(f"{points // 10 * 10}–", points)


def scored(hand, *rounds):
    if hand.title != "Score pad":
        hand.press(ON).choose("Score pad")
    for scores in rounds:
        hand.choose("Score round")
        for points in scores:
            enter(hand, points)
    return hand


def scenes(hand, size):
    def table(players, *counters):
        return seated(hand("scores"), players, *counters)

    def pad():
        return scored(table(4), (12, 7, 0, 25), (8, 31, -5, 4), (20, 2, 16, 9))

    return {
        "life": lambda: hand("scores").press("BBB").screen,
        "out": lambda: table(4).press("BB", "CAC", "B" * 20).screen,
        "six-players": lambda: table(6, "Poison").press("CAB", "CCA", "AAA", "CCA", "BB").screen,
        "menu": lambda: hand("scores").press(ON).screen,
        "turn-order": lambda: table(3).press(ON).choose("Draw a turn").screen,
        "pad": lambda: pad().screen,
        "scoring": lambda: scored(table(4), (12, 7)).screen,
        "all-rounds": lambda: pad().choose("All rounds").screen,
        "set-up": lambda: hand("scores").press(ON).choose("Set up").screen,
        "a-counter": lambda: hand("scores").press(ON).choose("Set up", "Change a", "Life").screen,
        "packed-up": lambda: pad().menu("Pack up").screen,
    }


def actions(hand):
    return {
        "Lose a life": (hand("scores"), ("−1",)),
        "Take another's life in hand": (hand("scores"), ("Player 2",)),
        "Draw a first player": (hand("scores"), ("Pad, order", "Draw a first")),
    }
