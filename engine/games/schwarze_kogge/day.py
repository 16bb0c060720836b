"""What the players can tell the device during the day: narrator steps and building materials."""

from collections.abc import Iterator

from engine.game import Choose
from engine.games.schwarze_kogge import aids, placing
from engine.games.schwarze_kogge.voyage import Sailing, card, has_ship, is_found, scale
from engine.play import act
from engine.view import Choice, Icon


def question(play: Sailing) -> Choose:
    return Choose("", tuple(_choices(play)))


def _choices(play: Sailing) -> Iterator[Choice]:
    voyage = play.state
    warning = f" {Icon.WARNING}" * (play.content.track.left(voyage.narrator) == 1)
    yield act(f"Sunrise{warning}", "sunrise", key="A")
    yield act("Attack the Cog", "attack", key="BA") if is_found(play) else act("Flame lit", "flame", key="BA")
    yield act(f"Narrator +1{warning}", "narrate", key="BB")
    yield aids.choice(play, "BC")
    if voyage.wood < play.content.legend.wood:
        yield act("Wood to 100", "deliver", "wood", key="CA")
    if voyage.iron < scale(play).iron:
        yield act("Iron to 100", "deliver", "iron", key="CB")
    yield disgrace("CC")


def disgrace(key: str = "") -> Choice:
    return act(f"Fame is 0 {Icon.WARNING}", "disgrace", key=key)


def sunrise(play: Sailing) -> None:
    play.say(f"Carry out the Sunrise space, {'with' if has_ship(play) else 'without'} a Wind card.", urgent=True)
    move_narrator(play)


def move_narrator(play: Sailing) -> None:
    voyage = play.state
    play.content.track.advance(voyage)
    play.say(f"Narrator to {voyage.narrator}.", "narrator", urgent=True)
    if "bow" in voyage.crew and ("bow" not in voyage.beaten or "endless-drain" in voyage.house_rules):
        play.say(f"{voyage.crew['bow']}: {card(play, 'bow').drain}.", "powers", urgent=True)
    if not (letter := play.content.legend.track.get(voyage.narrator)):
        return
    if letter.errands:
        play.say(f"Read card {voyage.narrator}. {letter.errands}", urgent=True)
    if letter.winter:
        play.say(f"Roll the {aids.winter(play)}", "winter", urgent=True)
    if letter.rolled:
        placing.line_up(play, letter.rolled)


def deliver(play: Sailing, material: str) -> None:
    setattr(play.state, material, getattr(play.state, material) + 1)
    play.say(f"1 {material} lies on 100.", "ship")
    if has_ship(play):
        play.say("Read The Aldebaran. Set up the ship, take the X off the Sunrise space.", urgent=True)
        play.say("START Wind card on the discards, black dot up.", urgent=True)
        play.say("One free upgrade: ballista, second mast or figurehead.", urgent=True)
