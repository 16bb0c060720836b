"""The narrator, the cards that he brings, and the ending."""

from engine.andor import script
from engine.andor.legend import advance_narrator
from engine.andor.party import rules as heroes
from engine.andor.party.state import STRENGTH, WILLPOWER
from engine.games.andor.rules import board
from engine.games.andor.state import BOARDS, Telling, legend_track
from engine.scenarios.moments import is_open, offered
from engine.text import Phrase, msg

TIME, CASTLE = "time", "castle"  # the endings that every legend has
FOR_ALL = {  # a gain, and a loss
    STRENGTH: (Phrase("Each Hero gains {SWORD}{amount}."), Phrase("Each Hero loses {SWORD}{amount}.")),
    WILLPOWER: (Phrase("Each Hero gains {HEART}{amount}."), Phrase("Each Hero loses {HEART}{amount}.")),
}


def dice_are_due(play: Telling) -> bool:
    return bool(play.state.arrivals)


def read_card(play: Telling) -> None:
    card = script.carry_out(play, board.put)
    _for_all(play, STRENGTH, card.strength)
    _for_all(play, WILLPOWER, card.willpower)
    if card.shields:
        board.add_shields(play, card.shields)
    if card.goal:
        play.say(msg("New goal: {goal}", goal=card.goal()), "goal")


def _for_all(play: Telling, marker: str, by: int) -> None:
    gain, loss = (phrase(amount=abs(by)) for phrase in FOR_ALL[marker])
    if play.state.keeps(BOARDS):
        for id in play.state.party.ids:
            heroes.gain(play, id, marker, by)
    elif by > 0:
        play.order(gain, back=loss)
    elif by < 0:
        play.order(loss, back=gain)


def call_narrator(play: Telling) -> None:
    play.state.steps_due += 1


def time_is_up(play: Telling) -> bool:
    return play.state.narrator >= play.state.last_letter


def narrator_is_due(play: Telling) -> bool:
    return bool(play.state.steps_due) and not time_is_up(play)


def move_narrator(play: Telling) -> None:
    tale = play.state
    tale.steps_due -= 1
    advance_narrator(play, "narrator")
    if tale.narrator in tale.stars:
        back = msg("Take back what card {letter} did.", letter=tale.narrator)
        play.order(msg("Read legend card {letter}.", letter=tale.narrator), "narrator", back=back)
    script.narrator_has_moved(play)


def result_of(play: Telling, ending: str) -> str:
    given = play.content.scenario.endings.get(ending)
    return given.result if given else "lost"


def _steps_to_a_win(play: Telling) -> set[str]:
    """The moments that win, and those that they follow with no more time passing."""
    if result_of(play, TIME) == "won":
        return set()
    moments, steps = play.content.scenario.moments, set()
    waiting = [id for id, card in moments.items() if card.end and result_of(play, card.end) == "won"]
    while waiting:
        id = waiting.pop()
        if id not in steps and (moments[id].when == "then" or moments[id].letter == play.state.narrator):
            waiting += moments[id].after
        steps.add(id)
    return steps


def last_chances(play: Telling) -> list[str]:
    """What the players may have done and not yet told, and could still win by."""
    steps = _steps_to_a_win(play)
    return [id for id in offered(play.state.story, play.content.scenario.moments) if id in steps]


def _late_cards(play: Telling) -> list[str]:
    """Of the last letter: those that waited for a task which the players told of only when they were asked."""
    tale, steps = play.state, _steps_to_a_win(play)
    unread = {id: card for id, card in play.content.scenario.moments.items() if id not in tale.story.happened}
    return [
        id
        for id, card in unread.items()
        if id in steps and card.letter == tale.narrator and is_open(tale.story, id, card)
    ]


def a_card_is_late(play: Telling) -> bool:
    return time_is_up(play) and bool(_late_cards(play))


def take_up_the_late_card(play: Telling) -> None:
    script.take_up(play, _late_cards(play)[0])


def may_still_win(play: Telling) -> bool:
    return time_is_up(play) and bool(last_chances(play))


def is_won(play: Telling) -> bool:
    return bool(play.state.ending) and result_of(play, play.state.ending) == "won"


def is_over(play: Telling) -> bool:
    return bool(play.state.ending)


def lose_the_castle(play: Telling) -> None:
    play.state.ending = CASTLE


def run_out_of_time(play: Telling) -> None:
    play.state.ending = TIME


def needs_a_look(play: Telling) -> bool:
    """A correction may have ended the legend."""
    return board.has_fallen(play) or time_is_up(play)


def no_longer_holds(play: Telling) -> bool:
    """A correction has taken away the reason for the ending, and no moment has named it."""
    tale, moments = play.state, play.content.scenario.moments
    if any(moments[id].end for id in tale.story.happened):
        return False
    return (tale.ending == CASTLE and not board.has_fallen(play)) or (tale.ending == TIME and not time_is_up(play))


def review(play: Telling) -> None:
    play.state.ending = ""


def resume(play: Telling) -> None:
    """Takes back whatever ended the legend."""
    tale, moments = play.state, play.content.scenario.moments
    tale.ending = ""
    tale.story.happened = [id for id in tale.story.happened if not moments[id].end]
    if time_is_up(play):
        tale.narrator = legend_track(play).letters[-2]
        play.say(msg("The narrator is on {letter}.", letter=tale.narrator))
    while board.has_fallen(play):
        creature = play.content.noun(tale.invaders.pop())
        play.say(msg("The {creature} is out of the castle. Add it again where it stands.", creature=creature))
