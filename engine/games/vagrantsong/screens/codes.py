"""The campaign's key codes. An answer has the same one on every screen that offers it."""

from itertools import combinations, product

VAGRANTS = {
    "Cursebearer": "BAA",
    "Empress": "BAB",
    "Revivalist": "BAC",
    "Runaway": "BBA",
    "Songsmith": "BBB",
    "Wayfarer": "BBC",
}
RITUAL_COIN = "BA"
COUNTERS = "CBB"
READ_A_MOMENT = "CBC"
ONWARD = "AA"  # from Camp, or from an In-Between card
_LONGEST = ["".join(keys) for keys in product("ABC", repeat=3)]


def of_group(group: tuple[str, ...]) -> str:
    """Two or three Vagrants, whoever else is aboard."""
    groups = list(combinations(VAGRANTS, len(group)))
    return _LONGEST[groups.index(tuple(sorted(group)))]
