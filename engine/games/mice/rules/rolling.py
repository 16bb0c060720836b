"""A roll from the first die to what it does."""

from collections.abc import Iterator

from engine.box.numbers import Value
from engine.core.orders import Note, Shift, reversible
from engine.dice.pools import Face
from engine.games.mice.books import usual_dice
from engine.games.mice.books import wounds as books
from engine.games.mice.books.state import CHEESE, WOUNDS
from engine.games.mice.books.totals import box_key
from engine.games.mice.rules import dice, rooms, undo
from engine.games.mice.state import Attack, Chapter, Roll
from engine.text import NOTHING, Message, msg, plural

OUTCOME = "outcome"  # marks the notes that tell the dice on show


def _printed(play: Chapter, card: str, value: str) -> Value | None:
    return play.numbers.peek(box_key(play, card, value))


def usual_attack(play: Chapter, card: str) -> Attack | None:
    battle = _printed(play, card, "battle")
    if isinstance(battle, int):
        return Attack("ranged" if _printed(play, card, "attack") == "ranged" else "melee", battle)
    attack = play.state.attacks.get(card)
    if attack and play.state.wielder != card:
        return Attack(attack.reach, attack.dice)
    return attack


def usual_defence(play: Chapter, card: str) -> int | None:
    printed = _printed(play, card, "defence")
    return printed if isinstance(printed, int) else play.state.defences.get(card)


def attack_roll(who: str, attack: Attack) -> Roll:
    return Roll(who, attack.reach, attack.dice + attack.bonus)


def begin(play: Chapter, roll: Roll) -> None:
    play.state.rolls = []
    _add(play, roll)


def begin_attack(play: Chapter, attack: Attack, defence: Roll) -> None:
    state = play.state
    if not _printed(play, state.acting, "battle"):
        state.attacks[state.acting] = attack
        usual_dice.remember_attack(play, state.acting, attack)
    weapon = play.weapon.weapon if attack.bonus else None
    if weapon and attack.bonus == weapon.last_dice:
        state.wielder = ""
        state.attacks[state.acting] = Attack(attack.reach, attack.dice)
        name = play.weapon.name()
        play.order(
            msg("Discard the {weapon}.", weapon=name), "weapon", back=msg("Take the {weapon} back.", weapon=name)
        )
    begin(play, attack_roll(state.acting, attack))
    _add(play, defence)


def _add(play: Chapter, roll: Roll) -> None:
    # An answer may be given again after Undo, so its roll is copied rather than filled in.
    play.state.rolls.append(Roll(roll.who, roll.purpose, roll.dice, roll.against, wounds_before=roll.wounds_before))
    if roll.purpose == "defence" and not _printed(play, roll.who, "defence"):
        play.state.defences[roll.who] = roll.dice
        usual_dice.remember_defence(play, roll.who, roll.dice)


def open_roll(play: Chapter) -> Roll:
    return next(roll for roll in play.state.rolls if roll.missing)


def total(play: Chapter, roll: Roll) -> int:
    return sum(dice.points(play, roll))


def land(play: Chapter, face: Face) -> None:
    state, roll = play.state, open_roll(play)
    roll.faces.append(face)
    if not roll.missing and roll is not state.rolls[-1]:
        state.rolls[-1].against = total(play, roll)
        if not state.rolls[-1].against:
            del state.rolls[-1]  # There is nothing to defend against.


def is_called_off(play: Chapter) -> bool:
    """By a correction."""
    return not play.state.rolls


def all_landed(play: Chapter) -> bool:
    return not any(roll.missing for roll in play.state.rolls)


def wounds(play: Chapter) -> int:
    """What the roll on show does to its defender."""
    last = play.state.rolls[-1]
    return max(last.against - total(play, last), 0)


def needed(play: Chapter, roll: Roll) -> int:
    """The total at which a roll succeeds."""
    return play.numbers.number("stars-to-pull") if roll.purpose == "pull" else max(roll.against, 1)


def succeeded(play: Chapter, purpose: str) -> bool:
    roll = play.state.rolls[0]
    return roll.purpose == purpose and total(play, roll) >= needed(play, roll)


def finds_something_special(play: Chapter) -> bool:
    return all_landed(play) and succeeded(play, "search") and play.find is not None


def report(play: Chapter) -> None:
    play.notes += outcome(play)


def settle(play: Chapter) -> None:
    state = play.state
    report(play)
    for roll in state.rolls:
        if play.figure(roll.who).side == "minion":
            state.wheel += dice.cheese_earned(play, roll)
    books.enter_roll(play, wounds(play))
    if succeeded(play, "search"):
        rooms.draw_search_card(play)
    play.hooks.rolled(play)


def outcome(play: Chapter) -> list[Note]:
    """The rolls on show, in words. If the table has to follow any part of them, the verdict heads that order."""
    cheese = [reversible(text, OUTCOME, back, urgent=isinstance(back, Shift)) for text, back in _cheese(play)]
    verdict, back = play.hooks.verdict(play) or (_verdict(play), _verdicts_reverse(play))
    urgent = isinstance(back, Shift) or any(note.urgent for note in cheese)
    return [reversible(verdict, OUTCOME, back, urgent=urgent), *cheese]


def _cheese(play: Chapter) -> Iterator[tuple[Message, Message | Shift]]:
    for roll in play.state.rolls:
        side, cheese = play.figure(roll.who).side, dice.cheese_earned(play, roll)
        if cheese and side == "minion":
            yield msg("{CHEESE}+{cheese} on the wheel.", cheese=cheese), NOTHING
        elif cheese and side == "mouse":
            text = msg("{name} takes {CHEESE}{cheese}.", name=play.name(roll.who), cheese=cheese)
            yield text, NOTHING if play.state.keeps(CHEESE) else undo.took_cheese(roll.who, cheese)
        elif dice.is_stalwart(play, roll) and dice.cheese_shown(roll):
            yield msg("Stalwart: {CHEESE} counts."), NOTHING


def _verdicts_reverse(play: Chapter) -> Message | Shift:
    roll = play.state.rolls[-1]
    if roll.purpose == "move":
        return msg("If {name} has moved, put the figure back.", name=play.name(roll.who))
    if wounds(play) and play.figure(roll.who).side != "thing" and not play.state.keeps(WOUNDS):
        return undo.wounded(roll.who, wounds(play))
    return NOTHING


def _verdict(play: Chapter) -> Message:
    roll = play.state.rolls[-1]
    name, rolled = play.name(roll.who), total(play, roll)
    match roll.purpose:
        case "move" if roll.who in play.state.mice:
            return msg("{name} moves {number} + the move value.", name=name, number=rolled)
        case "move":
            return msg("{name} rolls {number} to move.", name=name, number=rolled)
        case "search":
            return msg("The search succeeds.") if rolled else msg("No star: nothing is found.")
        case "pull":
            stars = needed(play, roll)
            return plural(
                "{count} star, and it takes {needed}.", "{count} stars, and it takes {needed}.", rolled, needed=stars
            )
        case "defence" if roll.against:
            return _hits_less_blocks(play, roll)
        case "defence":
            return plural("{name} blocks {count} hit.", "{name} blocks {count} hits.", rolled, name=name)
        case _:
            return msg("{name} misses.", name=name)


def _hits_less_blocks(play: Chapter, defence: Roll) -> Message:
    name = play.name(defence.who)
    hits = plural("{count} hit", "{count} hits", defence.against)
    blocks = plural("{count} block", "{count} blocks", total(play, defence))
    if not wounds(play):
        return msg("{hits} − {blocks}: {name} takes no wound.", hits=hits, blocks=blocks, name=name)
    return plural(
        "{hits} − {blocks}: {name} takes {count} wound.",
        "{hits} − {blocks}: {name} takes {count} wounds.",
        wounds(play),
        hits=hits,
        blocks=blocks,
        name=name,
    )
