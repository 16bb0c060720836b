"""Legend files: the words that they may use, and what can be wrong with one."""

from collections.abc import Collection, Iterator
from functools import partial

from engine.games.andor.content import LONGEST_NAME, MOST_OWN_CREATURES, BoardCard, BoardScript, Content
from engine.scenarios.schema import Fault, Format
from engine.text import either, msg

GERMAN: dict[str, str | tuple[str, ...]] = {
    "andor": "Die Legenden von Andor",
    "goal": ("Ziel", "Legendenziel"),
    "last-letter": "letzter Buchstabe",
    "strength": ("Stärke", "Stärkepunkte"),
    "willpower": ("Willenspunkte", "Wille"),
    "shields": "Schilde",
    "events": ("Ereignisse", "Ereigniskarten"),
    "creatures": "Kreaturen",
    "creature": "Kreatur",
    "like": "wie",
    "reward": "Belohnung",
    "stands-still": "bleibt stehen",
    "start": ("Anfang", "Beginn"),
    "letter": "Buchstabe",
    "sunrise": "Sonnenaufgang",
    "beaten": ("besiegt", "defeated"),
    "castle": "Burg",
    "then": "dann",
    "count": "Anzahl",
    "place": "stelle",
    "roll": "würfle",
    "roll-from": "würfle ab",
    "time": "Zeit",
    "gor": "Gors",
    "skral": ("Skrals", "Skrale"),
    "wardrak": "Wardraks",
    "troll": ("Trolls", "Trolle"),
}
NARROWED_BY = {"letter": ("letter",), "creature": ("beaten", "castle"), "count": ("beaten",)}  # a key's `when`s
FROM_THE_FOG = "gor"  # so it may come with no moment


def format_of(content: Content) -> Format:
    kinds, letters = content.kinds, list(content.track.letters)
    names: dict[str, Collection[str | int]] = {
        "space": content.board.spaces,
        "creature": kinds,
        "kind": kinds,
        "letter": letters,
        "ending": list(content.endings),
    }
    return Format(BoardScript, names, GERMAN, partial(_faults, content), _can_happen, list(content.endings), "start")


def _faults(content: Content, legend: BoardScript) -> Iterator[Fault]:
    steps = content.track.letters.index(legend.last_letter)
    if not steps:
        yield Fault(("last_letter",), msg("the narrator starts there; choose a later letter"))
    yield from _of_creatures(legend, content.kinds)
    for id, card in legend.moments.items():
        yield from _of_moment(legend, id, card)
        if 0 < steps < card.count:
            why = msg("each beaten creature moves the narrator, so at most {most} can be", most=steps)
            yield Fault(("moments", id, "count"), why)
    if not any(ending.result == "won" for ending in legend.endings.values()):
        yield Fault(("endings",), msg('this legend cannot be won; add an ending with result = "won"'))


def _of_creatures(legend: BoardScript, kinds: list[str]) -> Iterator[Fault]:
    if len(legend.creatures) > MOST_OWN_CREATURES:
        yield Fault(("creatures",), msg("more than the limit of {limit} entries", limit=MOST_OWN_CREATURES))
    for id, own in legend.creatures.items():
        if id not in kinds and not own.like:
            yield Fault(("creatures", id), msg('add like = "...", which is {kinds}', kinds=either(kinds)))
        if id in kinds and own.like not in ("", id):
            yield Fault(("creatures", id, "like"), msg("a {kind} cannot be like another kind; rename it", kind=id))
        if len(own.name or id) > LONGEST_NAME:
            yield Fault(("creatures", id), msg('add a name = "..." of up to {limit} letters', limit=LONGEST_NAME))


def _of_moment(legend: BoardScript, id: str, card: BoardCard) -> Iterator[Fault]:
    unset = BoardCard(when=card.when)
    for key, whens in NARROWED_BY.items():
        if getattr(card, key) != getattr(unset, key) and card.when not in whens:
            yield Fault(("moments", id, key), msg("this goes only with when = {whens}", whens=either(whens)))
    if card.when == "letter" and not card.letter and not card.every_time:
        yield Fault(("moments", id, "when"), msg('add letter = "...", or every-time = true for each letter'))
    if card.letter > legend.last_letter:
        yield Fault(("moments", id, "letter"), msg("the legend ends on {letter}", letter=legend.last_letter))
    if card.when == "then" and card.every_time:
        yield Fault(("moments", id, "every_time"), msg("this would follow itself for ever"))
    if card.when == "then" and not card.after:
        yield Fault(("moments", id, "when"), msg("add after = [...], the moments that this follows"))
    if card.creature not in ("", FROM_THE_FOG) and not _placers(legend, card.creature):
        yield Fault(("moments", id, "creature"), msg("no moment places a {creature}", creature=card.creature))


def _copies(card: BoardCard, creature: str) -> int:
    return sum(placement.creature == creature for placement in card.placements())


def _placers(legend: BoardScript, creature: str) -> list[BoardCard]:
    return [card for card in legend.moments.values() if _copies(card, creature)]


def _earlier(legend: BoardScript, card: BoardCard) -> list[BoardCard]:
    """All that it waits for, however indirectly."""
    seen, waiting = set(), list(card.after)
    while waiting:
        if (id := waiting.pop()) not in seen:
            seen.add(id)
            waiting += legend.moments[id].after
    return [legend.moments[id] for id in seen]


def _comes_before(legend: BoardScript, earlier: BoardCard, card: BoardCard) -> bool:
    """The cards of one letter are read in the file's order."""
    if earlier.letter != card.letter:
        return earlier.letter < card.letter
    return next(each for each in legend.moments.values() if each is earlier or each is card) is earlier


def _can_happen(legend: BoardScript, card: BoardCard) -> bool:
    earlier = _earlier(legend, card)
    if card.when == "letter":
        return not card.letter or all(_comes_before(legend, each, card) for each in earlier)
    own = legend.creatures.get(card.creature)
    if card.when == "castle" and own and own.stands_still:
        return False
    if card.creature in ("", FROM_THE_FOG):
        return True
    return _most_placed_before(legend, card) >= card.count


def _most_placed_before(legend: BoardScript, card: BoardCard) -> int:
    """Of its creature. One that comes on the last letter comes too late."""
    most = 0
    for placer in _placers(legend, card.creature):
        needs_it = placer is card or any(each is card for each in _earlier(legend, placer))
        if not needs_it and placer.letter != legend.last_letter:
            most += card.count if placer.every_time else _copies(placer, card.creature)
    return most
