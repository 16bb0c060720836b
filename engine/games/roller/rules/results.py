"""What the cards of one draw come to: those that add up, and the better or worse of two."""

from collections.abc import Sequence

from engine.core.orders import Note
from engine.games.roller.content import PileNames
from engine.games.roller.recipes import PLAIN, Rules
from engine.games.roller.state import Keep, Pile
from engine.games.roller.worth import Worth, parse_worth, worth_of
from engine.text import Message, all_of, listed, msg, verbatim

HIGHEST_BASE = 999  # of the value that a card modifies


def has_values(pile: Pile) -> bool:
    """Without any rule, a card named "3" is just a card."""
    return pile.rules != PLAIN and any(worth_of(card, pile.rules) is not None for card in pile.unseen)


def is_complete(cards: Sequence[str], rules: Rules, keep: Keep) -> bool:
    """For a draw of one card, or of two to keep one."""
    wanted = 1 if keep == "all" else 2
    return len(cards) >= wanted and any(card not in rules.draw_again for card in cards)


def _beats(one: Worth | None, other: Worth | None, base: int) -> bool:
    """An effect is worth more than nothing, but nobody can say how much."""
    if one is None or other is None or one.fails:
        return False
    if other.fails:
        return True
    lead = (base + one.plus) * one.times - (base + other.plus) * other.times
    if one.effect == other.effect:
        return lead > 0
    return lead >= 0 and not other.effect


def counted(cards: Sequence[str], rules: Rules, keep: Keep, base: int) -> Sequence[str]:
    """The cards that count. Where neither of two is plainly better, that is the first."""
    final = [card for card in cards if card not in rules.draw_again]
    if keep == "all" or not final:
        return cards
    if len(final) == 1:
        return cards if keep == "better" else final
    first, second = (worth_of(card, rules) for card in final)
    second_counts = _beats(second, first, base) if keep == "better" else _beats(first, second, base)
    return final[1:] if second_counts else final[:1]


def total(cards: Sequence[str], rules: Rules) -> Worth:
    """Of those that have a value."""
    together = Worth()
    for card in cards:
        together = together.with_another(worth_of(card, rules) or Worth())
    return together


def shown(worth: Worth) -> Message:
    if worth.fails:
        return msg("fail")
    plus = f"{worth.plus:+}".replace("-", "−")
    if worth.times == 1:
        return verbatim(plus)
    if worth.plus:
        return msg("{plus}, then ×{times}", plus=plus, times=worth.times)
    return verbatim(f"×{worth.times}")


def verdict(cards: Sequence[str], rules: Rules, keep: Keep, names: PileNames) -> list[Note]:
    final = [card for card in cards if card not in rules.draw_again]
    if keep != "all" and len(final) == 2:
        return _one_of_two(cards, rules, keep, names)
    if len(final) > 1:
        return []  # Draw several: each card stands for itself.
    counting = counted(cards, rules, keep, 0)
    if len(counting) < len(cards):
        return [Note(msg("Keep {card}.", card=with_value(counting[0], rules, names)), "draw")]
    if len(cards) == 1 and cards[0] in rules.values:
        return [Note(msg("Value: {value}.", value=shown(total(cards, rules))), "draw")]
    if len(cards) < 2 or not any(parse_worth(rules.values.get(card, card)) for card in cards):
        return []
    unvalued = [names.card(card) for card in cards if worth_of(card, rules) is None]
    return [Note(msg("Together: {value}.", value=all_of([shown(total(cards, rules)), *unvalued])), "draw")]


def with_value(card: str, rules: Rules, names: PileNames) -> Message:
    if card in rules.values:
        return msg("{card} ({value})", card=names.card(card), value=shown(total([card], rules)))
    return names.card(card)


def _one_of_two(cards: Sequence[str], rules: Rules, keep: Keep, names: PileNames) -> list[Note]:
    """The device does not ask what is modified. Where that matters, it says how."""
    first, second = (worth_of(card, rules) for card in cards)
    if first is None or second is None:
        unvalued = dict.fromkeys(card for card in cards if worth_of(card, rules) is None)
        return [Note(msg("Choose for yourselves. No value: {cards}.", cards=listed(map(names.card, unvalued))))]
    (usual,) = counted(cards, rules, keep, HIGHEST_BASE)
    notes = [Note(msg("Keep {card}.", card=with_value(usual, rules, names)), "draw")]
    base = 0
    while counted(cards, rules, keep, base) != [usual]:
        base += 1
    if base and first.applied_to(base - 1) == second.applied_to(base - 1) and first.effect == second.effect:
        base -= 1  # There they come to the same.
    if base:
        other = names.card(counted(cards, rules, keep, 0)[0])
        notes.append(Note(msg("On a value under {base}, keep {card}.", base=base, card=other)))
    elif first.effect != second.effect and counted(cards[::-1], rules, keep, HIGHEST_BASE) != [usual]:
        notes.append(Note(msg("Neither is plainly better, so the first counts.")))
    return notes
