"""The phases of a legend, and the question that each asks."""

from collections.abc import Callable

from engine.andor import creatures, script
from engine.andor.fight import phases as fight
from engine.andor.fight.rules import break_off
from engine.andor.legend import OVER, lay_die, reopened
from engine.andor.party.rules import unseat
from engine.core.game import Chance, Choose
from engine.core.phases import Arrow, Phases
from engine.games.andor.rules import board, setup, story
from engine.games.andor.screens import day
from engine.games.andor.screens import setup as setup_screens
from engine.games.andor.state import Telling

AT_REST = ("first_cards", "day")

PHASES = Phases(
    Arrow("start", ["seating"]),
    Arrow("seat", ["seating"], then=setup.seat),
    Arrow("unseat", ["seating"], then=unseat),
    Arrow("read_on", ["seating"], "castle"),
    Arrow("shields", ["castle"], then=setup.learn_shields),
    Arrow("proceed", ["castle"], "telling", setup.shields_are_known, setup.set_out),
    Arrow("read_on", ["first_cards"], "day", then=setup.begin),
    # The day
    Arrow("sunrise", ["day"], "telling", then=board.sunrise),
    Arrow("add", AT_REST, "telling", then=board.add),
    Arrow("hold", ["day"], then=board.hold_or_release),
    Arrow("farmer", ["day"], then=board.add_shields),
    Arrow("narrate", ["day"], "telling", then=story.call_narrator),
    Arrow("tell", ["day", "reckoning"], "telling", then=script.take_up),
    Arrow("beat", ["day"], "telling", then=board.beat),
    Arrow("attack", ["day"], "muster", then=board.attack),
    Arrow("proceed", fight.FIGHT, "day", board.fight_is_off, break_off),
    Arrow("proceed", fight.FIGHT, None, board.post_has_other_values, board.remember_values),
    *fight.arrows("day", "telling", board.after_a_fight),
    Arrow("proceed", AT_REST, "telling", story.needs_a_look),
    Arrow("proceed", ["day"], "telling", script.is_due),
    # What follows, one thing at a time. An ending leaves the rest waiting, in case it is corrected.
    Arrow("proceed", ["telling"], "won", story.is_won),
    Arrow("proceed", ["telling"], "lost", story.is_over),
    Arrow("proceed", ["telling"], None, board.has_fallen, story.lose_the_castle),
    Arrow("proceed", ["telling"], "placing", story.dice_are_due),
    Arrow("die", ["placing"], then=lay_die),
    Arrow("proceed", ["placing"], "telling", creatures.position_rolled, board.put_the_rolled),
    Arrow("proceed", ["telling"], None, script.is_due, story.read_card),
    Arrow("proceed", ["telling"], None, board.dawn_goes_on, board.finish_sunrise),
    Arrow("proceed", ["telling"], None, story.narrator_is_due, story.move_narrator),
    Arrow("proceed", ["telling"], None, story.a_card_is_late, story.take_up_the_late_card),
    Arrow("proceed", ["telling"], "reckoning", story.may_still_win),
    Arrow("proceed", ["telling"], None, story.time_is_up, story.run_out_of_time),
    Arrow("proceed", ["telling"], "first_cards", setup.is_under_way),
    Arrow("proceed", ["telling"], "day"),
    # The ending
    Arrow("give_up", ["reckoning"], "telling", then=story.run_out_of_time),
    Arrow("correct", ["reckoning"], "telling"),
    Arrow("proceed", OVER, "telling", reopened, story.resume),
    Arrow("proceed", OVER, "telling", story.no_longer_holds, story.review),
)

QUESTIONS: dict[str, Callable[[Telling], Choose | Chance]] = {
    "seating": setup_screens.who_plays,
    "castle": setup_screens.how_many_shields,
    "first_cards": setup_screens.first_cards,
    "day": day.question,
    "placing": creatures.roll_position,
    "reckoning": day.is_the_goal_met,
    **fight.QUESTIONS,
}
