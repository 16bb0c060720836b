"""The gallery's pictures of the books."""

from tests.engine.mice import driving as go
from tests.engine.mice.bookkeeping import BOOKS, wound


def book_screens(new):
    def met(**settings):
        return new(**BOOKS, **settings).choose("Nez", "Tilda", "Rat warriors")

    def fight(**settings):
        hand = go.turn_of(go.encounter(met(**settings), "How many", 3, "Spider"), "Nez")
        wound(wound(hand, "Collin", 1, life=4), "Spider", 1).choose("Other…", "Own cheese", "Gain 2")
        return hand

    return {
        "books-count": met,
        "books-turn": fight,
        "books-falls": lambda: fight().choose("Attack", "6 dice", "Rat warrior"),
        "books-life": lambda: go.turn_of(fight(), "Spider").choose("Other attack", "6 dice", "Nez", "1 die"),
        "books-real-dice": lambda: fight(**go.REAL_DICE),
        "books-wounds": lambda: wound(fight()),
        "books-cheese": lambda: fight().choose("Own cheese"),
        "books-correct": lambda: fight().correct("Wounds and cheese", "Spider"),
        "books-packed-up": lambda: fight().menu("Pack up"),
    }
