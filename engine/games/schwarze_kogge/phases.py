"""The phases of the legend, and the question that each asks."""

from collections.abc import Callable

from engine.andor.legend import OVER, lay_die, on_last_page, reopened, turn_page
from engine.game import Chance, Choose
from engine.games.schwarze_kogge import aids, cog, day, setup
from engine.games.schwarze_kogge.voyage import Sailing
from engine.phases import Arrow, Phases

ROLLING = ("stern_acts", "hull_acts", "cog_rolls")
BATTLE = ("attack", *ROLLING, "outcome")
AT_REST = ("day", "attack", "outcome")  # no die or card is in the air

PHASES = Phases(
    Arrow("start", ["checklist"]),
    Arrow("seat", ["checklist"], then=setup.seat),
    Arrow("read_on", ["checklist"], "day", on_last_page),
    Arrow("read_on", ["checklist"], "placing", setup.rolls_come_next, setup.gather),
    Arrow("read_on", ["checklist"], then=turn_page),
    Arrow("die", ["placing", "resting", "warrior_rolls"], then=lay_die),
    Arrow("proceed", ["placing"], None, setup.can_place, setup.place),
    Arrow("proceed", ["placing"], "resting", setup.heroes_rest),
    Arrow("proceed", ["placing"], "day", setup.all_placed),
    Arrow("proceed", ["resting"], "checklist", setup.have_rested, setup.wake),
    # Endings
    Arrow("proceed", ["day", "attack", "cog_moves"], "won", day.all_beaten, day.win),
    Arrow("proceed", ["day"], "lost", day.out_of_time, day.miss_the_cog),
    Arrow("disgrace", AT_REST, "lost", then=day.lose_fame),
    Arrow("proceed", OVER, "day", reopened, day.resume),
    # The day
    Arrow("sunrise", ["day"], "placing", then=day.sunrise),
    Arrow("narrate", ["day"], "placing", then=day.move_narrator),
    Arrow("deliver", ["day"], then=day.deliver),
    Arrow("flame", ["day"], then=day.light_flame),
    Arrow("proceed", ["day"], "turning", day.card_is_due),
    Arrow("card", ["turning"], then=day.turn_card),
    Arrow("proceed", ["turning"], "day", day.no_card_is_due),
    Arrow("warrior", aids.ROLLS_FROM, "warrior_rolls", then=aids.arm_warrior),
    Arrow("proceed", ["warrior_rolls"], "outcome", aids.warrior_faced_the_cog, aids.count_warriors_dice),
    Arrow("proceed", ["warrior_rolls"], "day", aids.warrior_has_rolled, aids.count_warriors_dice),
    # The Cog
    Arrow("attack", ["day"], "attack"),
    Arrow("proceed", (*BATTLE, "cog_moves"), "day", cog.has_slipped_away, cog.end_round),
    Arrow("break_off", ["attack"], "day"),
    Arrow("target", ["attack"], "stern_acts", then=cog.begin_round),
    Arrow("correct", ROLLING, then=cog.ready_dice),
    Arrow("herb", ["stern_acts"], "hull_acts", then=cog.sap),
    Arrow("proceed", ["stern_acts"], "hull_acts", cog.no_herb),
    Arrow("die", ["hull_acts"], "cog_rolls", cog.is_thief, cog.steal),
    Arrow("die", ["hull_acts"], "cog_rolls", then=cog.strike),
    Arrow("proceed", ["hull_acts"], "cog_rolls", cog.no_mischief),
    Arrow("die", ["cog_rolls"], then=cog.lay_die),
    Arrow("proceed", ["cog_rolls"], "outcome", cog.has_rolled),
    Arrow("tie", ["outcome"], "attack", then=cog.tie),
    Arrow("lose", ["outcome"], "attack", then=cog.lose),
    Arrow("defeat", ["outcome"], "cog_moves", then=cog.defeat),
    Arrow("die", ["cog_moves"], "day", then=cog.sail),
)

QUESTIONS: dict[str, Callable[[Sailing], Choose | Chance]] = {
    "checklist": setup.question,
    "placing": setup.position,
    "resting": setup.rest,
    "day": day.question,
    "turning": day.crew_card,
    "warrior_rolls": aids.warriors_roll,
    "attack": cog.targets,
    "stern_acts": cog.herb,
    "hull_acts": cog.mischief,
    "cog_rolls": cog.cogs_roll,
    "outcome": cog.outcome,
    "cog_moves": cog.course,
}
