"""A scenario under way: the action roll, with its added dice and Bones, and the choices around it."""

from collections.abc import Iterator

from engine.dice import numbered
from engine.game import Chance, Choose
from engine.games.vagrantsong import party, pickers
from engine.games.vagrantsong.box import BLANK, FACES, NOTE, SIDES, SKULL
from engine.games.vagrantsong.campaign import Ride, Roll, listed
from engine.games.vagrantsong.successes import SIX, Score, at_least, mean_gain, score
from engine.odds import percent
from engine.play import Act, act
from engine.rolls import ICONS, roll
from engine.view import Block, Choice, Choices, Dice, DieFace, Text, View, counted, menu, opens

D6 = numbered(SIX)
MOST_DICE = 12
# Fixed, so that hands learn them.
DICE_KEYS, MORE_DICE_KEY = ("AA", "AB", "ACA", "ACB"), "ACC"
TARGET_KEYS = {2: "AA", 3: "AB", 4: "B", 5: "CA", 6: "CB"}
SEAT_KEYS, FOUR_SEAT_KEYS = ("BA", "BB", "BC"), ("BA", "BB", "BCA", "BCB")
SPARE_KEYS = ("CBA", "CBB", "CBC", "CCA")  # for the Vagrants, when their turn markers have the others


def ask_in_play(play: Ride) -> Choose:
    state = play.state
    keys = SEAT_KEYS if len(state.party) <= len(SEAT_KEYS) else FOUR_SEAT_KEYS
    seats = list(zip(state.party, keys, SPARE_KEYS, strict=False))
    rolls, gains = "Roll how many dice?", "Bones, Coins and Baggage" if state.tokens else "Baggage"
    choices = (
        *_bone_offers(play),
        *(opens(str(n), _targets, n, prefix=key, group=rolls) for n, key in enumerate(DICE_KEYS, 1)),
        opens(f"{len(DICE_KEYS) + 1}…", _more_dice, prefix=MORE_DICE_KEY, group=rolls),
        *(party.turn_marker(seat, key) for seat, key, _ in seats if state.markers and not seat.stopped),
        *(
            opens(
                party.described(seat),
                party.vagrant_menu,
                play,
                seat,
                prefix=spare if state.markers else key,
                group=gains,
            )
            for seat, key, spare in seats
        ),
        opens("Read a Moment", pickers.moment_menu, play, prefix="CCB" if state.markers else "CB"),
        act("Scenario over", "finish", key="CCC" if state.markers else "CC"),
    )
    return Choose("", choices)


def _dice(count: int) -> str:
    return "1 die" if count == 1 else f"{count} dice"


def _more_dice() -> View:
    return menu("Roll", (opens(_dice(n), _targets, n) for n in range(len(DICE_KEYS) + 1, MOST_DICE + 1)))


def _targets(size: int) -> View:
    fewest = max(1, size // 2 - 1)
    counts = range(fewest, fewest + 3)

    def choice(target: int, key: str) -> Choice:
        odds = " · ".join(percent(at_least(size, target, count)) for count in counts)
        return act(f"{target}+  ({odds})", "roll", size, target, key=key)

    prompt = f"What is the target? Beside each are the odds of at least {listed(counts)} successes."
    return menu(f"Roll {_dice(size)}", (choice(*each) for each in TARGET_KEYS.items()), prompt)


def pick_up_dice(play: Ride, size: int, target: int) -> None:
    play.state.roll = Roll(size, target)


def _dice_due(rolled: Roll) -> int:
    return rolled.size + rolled.dice.count(SIX) - len(rolled.dice)


def all_have_fallen(play: Ride) -> bool:
    rolled = play.state.roll
    return not rolled or not (_dice_due(rolled) or rolled.bones_due)


def ask_for_a_die(play: Ride) -> Chance:
    rolled = _roll(play)
    if due := _dice_due(rolled):
        what = f"{_dice(due)} more for the sixes" if rolled.dice else _dice(due)
        return roll(D6, what, lambda face: Act("die", (face.value,)), "dice", due)
    faces = _faces_to_roll(play)
    choices = tuple(act(ICONS.get(face, face), "bone", face, weight=faces.count(face)) for face in FACES)
    return Chance(f"Roll {counted(rolled.bones_due, 'Bone')}, and type each face.", choices, "bones", rolled.bones_due)


def _faces_to_roll(play: Ride) -> tuple[str, ...]:
    """Real Bones need no practice faces: any face can come up."""
    return FACES if "bones" in play.state.by_hand else tuple(str(play.numbers.value(side)) for side in SIDES)


def _roll(play: Ride) -> Roll:
    assert play.state.roll
    return play.state.roll


def die_falls(play: Ride, value: int) -> None:
    _roll(play).dice.append(value)


def pick_up_bones(play: Ride, vagrant: str, count: int) -> None:
    _faces_to_roll(play)  # Our box is asked now, so that the Bones still fall within this step.
    _roll(play).bones_due = count
    if vagrant:
        play.state.seat(vagrant).bones -= count


def bone_falls(play: Ride, face: str) -> None:
    rolled = _roll(play)
    rolled.bones.append(face)
    rolled.bones_due -= 1


def _score(play: Ride) -> Score:
    rolled = _roll(play)
    return score(rolled.dice, rolled.target, rolled.bones, play.content.book.note_worth)


def working(play: Ride) -> str:
    rolled, (successes, raised) = _roll(play), _score(play)
    parts = [f"{sum(die >= rolled.target for die in rolled.dice)} at {rolled.target}+"]
    if SKULL not in rolled.bones:
        parts += (f"1 for {rolled.dice[die]}{rolled.bones[bone]}" for die, bone in raised.items())
        parts += [f"{play.content.book.note_worth} for a note"] * rolled.bones.count(NOTE)
    total = f"{successes} success{'es' * (successes != 1)}"
    said = f"{total}: {', '.join(parts)}." if len(parts) > 1 else f"{total} at {rolled.target}+."
    double = len(set(rolled.dice)) < len(rolled.dice)
    return said + " A skull cancels the Bones." * (SKULL in rolled.bones) + " A double." * double


def announce(play: Ride) -> None:
    if rolled := play.state.roll:
        faces = ", ".join(map(str, [*rolled.dice, *rolled.bones]))
        play.say(f"Rolled {faces}. {working(play)}", "dice")


def result(play: Ride) -> Iterator[Block]:
    rolled, (successes, raised) = _roll(play), _score(play)
    dice = (DieFace(str(die), die, die >= rolled.target or n in raised) for n, die in enumerate(rolled.dice))
    bones = (
        DieFace(ICONS.get(face, face).replace(BLANK, "–"), counts=n in raised.values() or _note_counts(rolled, face))
        for n, face in enumerate(rolled.bones)
    )
    yield Dice((*dice, *bones), str(successes))
    if not all_have_fallen(play):
        return
    if rolled.bones:
        _known_faces(play)  # The result rests on them.
        yield Text(working(play))
    else:
        count = max(1, successes)
        chance = percent(at_least(rolled.size, rolled.target, count))
        yield Text(f"{working(play)} Odds of {count} or more: {chance}.")


def _note_counts(rolled: Roll, face: str) -> bool:
    return face == NOTE and SKULL not in rolled.bones


def _known_faces(play: Ride) -> tuple[str, ...]:
    """None are guessed for players who roll their own Bones."""
    if "bones" in play.state.by_hand and any(map(play.numbers.is_practice, SIDES)):
        return ()
    faces = [play.numbers.peek(side) for side in SIDES]
    return tuple(map(str, faces)) if all(faces) else ()


def _bone_offers(play: Ride) -> list[Choice]:
    state, rolled = play.state, play.state.roll
    if not rolled or rolled.bones:
        return []
    held = {seat.vagrant: seat.bones for seat in state.party} if state.tokens else {"": play.content.book.bones_each}
    offers = [(name, n) for name, bones in held.items() for n in range(1, min(bones, len(rolled.dice)) + 1)]

    def offer(name: str, count: int, key: str = "") -> Choice:
        label = f"Roll {counted(count, 'Bone')}" + f" ({name})" * bool(name)
        if faces := _known_faces(play):
            gain = mean_gain(tuple(rolled.dice), rolled.target, faces, count, play.content.book.note_worth)
            label += f": +{float(gain):.1f} on average"
        return act(label, "roll_bones", name, count, key=key)

    def whose() -> View:
        choices = tuple(offer(*each) for each in offers)
        return View("Roll Bones", (*result(play), Choices(choices)), practice=play.numbers.practised)

    if len(offers) > 2:
        return [opens("Roll Bones", whose, prefix="CA")]
    return [offer(*each, "CA") for each in offers]
