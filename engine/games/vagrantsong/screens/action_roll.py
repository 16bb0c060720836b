"""An action roll on the screen: choosing it, typing real dice, its result, and the Bones on offer."""

from collections.abc import Callable, Iterator
from functools import cache
from itertools import product

from engine.codes import number_code
from engine.core.answers import Act, act
from engine.core.game import Chance
from engine.dice.pools import Face, numbered
from engine.dice.rolls import roll
from engine.games.vagrantsong.box import BLANK, FACE_CODES, FACE_LABELS, FACES, SIDES
from engine.games.vagrantsong.rules import action_roll
from engine.games.vagrantsong.rules.successes import SIX, at_least, mean_gain
from engine.games.vagrantsong.screens import codes
from engine.games.vagrantsong.state import CampaignPlay
from engine.text import Message, listed, msg, plural, verbatim
from engine.view import Block, Choice, Choices, Dice, DieFace, Text, View, opens, typed_ahead

D6 = numbered(SIX)
MOST_DICE = 12
# A usual roll is one code: A, then a key for the dice, then one for the target.
USUAL_DICE, USUAL_TARGETS = {1: "A", 2: "B", 3: "C"}, {3: "A", 4: "B", 5: "C"}
USUAL_ROLLS = msg("Roll: ABB is 2 dice at 4+")  # is drawn for all nine
USUAL_KEYS = msg("To roll: A, the dice (A\xa01, B\xa02, C\xa03), then the target (A\xa03+, B\xa04+, C\xa05+).")
TARGETS = range(2, SIX + 1)
BONE_CODES = {1: "CAA", 2: "CAB"}  # by how many are rolled
DRAWN_FACES = FACE_LABELS | {BLANK: verbatim("–")}


@cache
def usual_rolls() -> tuple[Choice, ...]:
    choices = []
    for size, target in product(USUAL_DICE, USUAL_TARGETS):
        odds = round(100 * at_least(size, target, 1))
        label = msg("{dice}×{target}+ {odds}%", dice=size, target=target, odds=odds)
        code = f"A{USUAL_DICE[size]}{USUAL_TARGETS[target]}"
        choices.append(act(label, "roll", size, target, code=code, group=USUAL_ROLLS, record=_named(size, target)))
    return tuple(choices)


def _named(size: int, target: int) -> Message:
    return plural("Roll {count} die at {target}+", "Roll {count} dice at {target}+", size, target=target)


def how_many_dice(title: Message, then: Callable[[int], View]) -> View:
    choices = []
    for size in range(1, MOST_DICE + 1):
        choice = opens(plural("{count} die", "{count} dice", size), then, size)
        choices.append(typed_ahead(number_code(size), choice))
    return View(title, (Choices(tuple(choices), packed=True),))


def any_roll() -> View:
    return how_many_dice(msg("Roll"), _targets)


def _targets(size: int) -> View:
    choices = []
    for target in TARGETS:
        choice = act(msg("{target}+", target=target), "roll", size, target, record=_named(size, target))
        choices.append(typed_ahead(number_code(target), choice))
    blocks = Text(msg("What is the target?"), "bold"), Choices(tuple(choices), packed=True)
    return View(plural("Roll {count} die", "Roll {count} dice", size), blocks)


def ask_for_a_die(play: CampaignPlay) -> Chance:
    rolled = action_roll.current(play)
    due = action_roll.dice_due(rolled)
    if not due:
        return _ask_for_a_bone(play, rolled.bones_due)
    if len(rolled.dice) < rolled.size:
        order = plural("Roll {count} die.", "Roll {count} dice.", due)
    else:
        order = plural("Roll {count} more die for the six.", "Roll {count} more dice for the sixes.", due)
    return roll(D6, order, _die_lands, "dice", due)


def _die_lands(face: Face) -> Act:
    return Act("die", (face.value,))


def _ask_for_a_bone(play: CampaignPlay, due: int) -> Chance:
    faces = action_roll.faces_to_roll(play)
    choices = []
    for face in FACES:
        choices.append(act(FACE_LABELS[face], "bone", face, code=FACE_CODES[face], weight=faces.count(face)))
    prompt = plural("Roll {count} Bone, and type each face.", "Roll {count} Bones, and type each face.", due)
    return Chance(prompt, tuple(choices), "bones", due)


def result(play: CampaignPlay) -> Iterator[Block]:
    rolled = action_roll.current(play)
    successes, raised = action_roll.scored(play)
    faces = []
    for place, die in enumerate(rolled.dice):
        faces.append(DieFace(verbatim(die), die, counts=die >= rolled.target or place in raised))
    for place, face in enumerate(rolled.bones):
        counts = place in raised.values() or action_roll.note_counts(rolled, face)
        faces.append(DieFace(DRAWN_FACES[face], counts=counts))
    yield Dice(tuple(faces), verbatim(successes))
    if not action_roll.all_have_fallen(play):
        return
    if rolled.bones:
        _known_faces(play)  # The result rests on them.
    only_counts_the_dice = not rolled.bones and not action_roll.has_a_double(rolled)
    yield Text(action_roll.reasoning(play), aside=only_counts_the_dice)


def _known_faces(play: CampaignPlay) -> tuple[str, ...]:
    """None are guessed for players who roll their own Bones."""
    if "bones" in play.state.by_hand and any(map(play.numbers.is_practice, SIDES)):
        return ()
    faces = [play.numbers.peek(side) for side in SIDES]
    return tuple(map(str, faces)) if all(faces) else ()


def _rollable_bones(play: CampaignPlay) -> list[tuple[str, int]]:
    """Who can add how many to the dice on show."""
    state, rolled = play.state, play.state.roll
    if not rolled or rolled.bones:
        return []
    held = {"": play.content.book.bones_each}  # With the Bones on the table, it is not known whose they are.
    if state.tokens:
        held = {seat.vagrant: seat.bones for seat in state.party}
    offers = []
    for vagrant, bones in held.items():
        for count in range(1, min(bones, len(rolled.dice)) + 1):
            offers.append((vagrant, count))
    return offers


def bone_offers(play: CampaignPlay) -> list[Choice]:
    offers = _rollable_bones(play)
    if len({vagrant for vagrant, _ in offers}) > 1:
        return [opens(msg("Roll Bones"), _bones_menu, play, offers, code="CAC")]
    return [_offer(play, vagrant, count, BONE_CODES[count]) for vagrant, count in offers]


def _bones_menu(play: CampaignPlay, offers: list[tuple[str, int]]) -> View:
    """One Bone has its Vagrant's code. For both, that starts with C."""
    choices = []
    for vagrant, count in offers:
        code = codes.VAGRANTS[vagrant]
        if count > 1:
            code = f"C{code[1:]}"
        choices.append(_offer(play, vagrant, count, code))
    blocks = *result(play), Choices(tuple(choices)), *average_gains(play)
    return View(msg("Roll Bones"), blocks, practice=play.numbers.practised)


def _offer(play: CampaignPlay, vagrant: str, count: int, code: str) -> Choice:
    if vagrant:
        label = plural("Roll {count} Bone ({name})", "Roll {count} Bones ({name})", count, name=play.name(vagrant))
    else:
        label = plural("Roll {count} Bone", "Roll {count} Bones", count)
    return act(label, "roll_bones", vagrant, count, code=code)


def average_gains(play: CampaignPlay) -> Iterator[Text]:
    """What the Bones on offer would add, which is the same whoever holds them."""
    counts = sorted({count for _, count in _rollable_bones(play)})
    if not counts or not (faces := _known_faces(play)):
        return
    rolled, gains = action_roll.current(play), []
    for count in counts:
        gain = mean_gain(tuple(rolled.dice), rolled.target, faces, count, play.content.book.note_worth)
        whole, tenths = f"{float(gain):.1f}".split(".")
        gains.append(
            plural(
                "{whole}.{tenths} more with {count} Bone",
                "{whole}.{tenths} more with {count} Bones",
                count,
                whole=whole,
                tenths=tenths,
            )
        )
    yield Text(msg("On average: {gains}.", gains=listed(gains)))
