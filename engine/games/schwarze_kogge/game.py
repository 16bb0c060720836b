"""Die Rückkehr der Schwarzen Kogge as the firmware sees it."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from msgspec.structs import replace

from engine.andor.fight import rolling
from engine.andor.fight import screens as creature_fight
from engine.andor.game import LegendGame
from engine.andor.party.screens import boards
from engine.box.numbers import Numbers
from engine.codes import FREE_ACTIONS
from engine.core.answers import Act, Answer, Edit
from engine.core.game import Chance, Choose
from engine.core.ledgers import Ledger
from engine.core.options import HouseRule, Ruling, Stream
from engine.core.orders import Shift
from engine.core.phases import PhaseMachine
from engine.games.schwarze_kogge import box
from engine.games.schwarze_kogge.content import Content
from engine.games.schwarze_kogge.phases import AT_REST, BATTLE, PHASES, QUESTIONS
from engine.games.schwarze_kogge.rules import creatures, fame, heroes, pieces, take_back
from engine.games.schwarze_kogge.screens import correct, day, fight, packed_up, setup
from engine.games.schwarze_kogge.screens import fame as fame_screen
from engine.games.schwarze_kogge.state import FAME, HEROES, Sailing, Voyage
from engine.text import Icon, Message, msg
from engine.view import Block, Choice, View

HOUSE_RULES = (
    HouseRule(
        "endless-drain",
        msg("The bow's drain lasts…"),
        Ruling(msg("The bow's drain lasts until it is defeated"), msg("…until it is defeated")),
        Ruling(msg("The bow's drain lasts all game"), msg("…all game")),
    ),
    HouseRule(
        "orril-everywhere",
        msg("Orril's extra hour counts…"),
        Ruling(msg("Orril's extra hour counts against the Cog"), msg("…against the Cog")),
        Ruling(msg("Orril's extra hour counts in every fight"), msg("…in every fight")),
    ),
    HouseRule(
        "late-kirr",
        msg("Before Koraph's hour, Kirr's bonus…"),
        Ruling(msg("Before Koraph's hour, Kirr's bonus counts too"), msg("…counts too")),
        Ruling(msg("Before Koraph's hour, Kirr's bonus is 0"), msg("…is 0")),
    ),
)
ICONS = {
    Icon.WARNING: msg("loses the legend"),
    Icon.HEART: msg("Willpower"),
    Icon.SWORD: msg("strength"),
    Icon.STAR: msg("a legend card"),
    Icon.TICK: msg("defeated"),
}
STREAMS = (
    Stream("cog", msg("The Cog's dice"), "roll"),
    Stream("places", msg("Positions"), "roll"),
    Stream("red", msg("Lightning, theft, Cog's move"), "roll"),
    Stream("hero", msg("Hero dice"), "roll"),
    Stream("crew", msg("Cog cards and herbs"), "draw"),
    Stream(rolling.HEROES, msg("Heroes against a creature"), "roll"),
    Stream(rolling.CREATURE, msg("Creatures' dice"), "roll"),
)


class SchwarzeKogge(LegendGame[Voyage, Content]):
    id = "schwarze-kogge"
    name = day.TITLE
    icons = ICONS
    content_type = Content
    state_type = Voyage
    phases = PHASES
    questions = QUESTIONS
    rulings = HOUSE_RULES
    chance_streams = STREAMS

    def __init__(self, content: Content) -> None:
        fight_rules = {name: rule for name, rule in creature_fight.RULES.items() if name not in content.rules}
        self.content = replace(content, rules=content.rules | fight_rules)
        self.sheet = box.sheet(content)

    def variants(self) -> dict[str, Message]:
        return {"legend": msg("Die Rückkehr der Schwarzen Kogge, for 2 to 4 players")}

    def start(self, variant: str, settings: Mapping[str, str], seed: int) -> tuple[Voyage, Act]:
        narrator, herbs = self.content.legend.letters[0], list(self.content.base.herbs)
        return Voyage(phase="checklist", seed=seed, narrator=narrator, herbs=herbs), Act("start")

    def ledgers(self, state: Voyage) -> Sequence[Ledger]:
        return FAME, HEROES

    def take_over(self, play: Sailing, ledger: Ledger) -> None:
        if ledger == FAME:
            fame.take_over(play)

    def hand_back(self, play: Sailing, ledger: Ledger) -> None:
        if ledger == FAME:
            fame.hand_back(play)
        else:
            heroes.hand_back(play)

    def correct(self, play: Sailing, answer: Edit) -> None:
        super().correct(play, answer)
        heroes.follow_house_rules(play)
        creatures.follow_corrections(play)

    def take(self, play: Sailing, answer: Answer, machine: PhaseMachine) -> None:
        before = pieces.places(play)
        super().take(play, answer, machine)
        pieces.order_changes(play, before)

    def at_risk(self, play: Sailing, answers: Sequence[Act]) -> Sequence[Act]:
        triggers = ["lose_fame", "fame", "use"]
        on_the_brink = play.state.keeps(FAME) and fame.counter(play).value == 1
        if on_the_brink or self.content.track.left(play.state.narrator) == 1:
            triggers += ["sunrise", "narrate"]
        return [answer for answer in answers if answer.trigger in triggers]

    def put_back(self, shift: Shift, state: Voyage) -> Message:
        return take_back.put_back(self.play(state, Numbers({})), shift)

    def question_screen(self, play: Sailing, question: Choose | Chance) -> View:
        voyage = play.state
        if voyage.phase == "checklist":
            return setup.view(play, question.choices)
        if voyage.fight:
            if voyage.fight.foe.colour == "white":
                play.numbers.peek(box.FACES)  # Its odds and its rolls rest on them.
            return creature_fight.view(play, question)
        if voyage.phase in ("boarding", "attack"):
            return fight.attack_view(play, question)
        if voyage.target in voyage.crew:
            return fight.round_view(play, question)
        return day.view(play, question)

    def rules_at_work(self, state: Voyage, applied: list[str]) -> list[str]:
        if state.fight:  # The rule called "round" is the Cog's.
            return ["creatures", *[name for name in applied if name not in ("round", "creatures")], "chance"]
        if applied:
            return applied
        return ["round", "powers"] if state.phase in BATTLE else ["day"]

    def all_odds(self, play: Sailing) -> Iterable[Block]:
        return fight.odds_by_total(play) if play.state.phase in ("boarding", "attack") else ()

    def corrections(self, state: Voyage, numbers: Numbers) -> View:
        return correct.view(self.play(state, numbers))

    def actions(self, play: Sailing) -> Iterator[Choice]:
        if play.state.phase not in AT_REST:
            return
        if play.state.keeps(FAME):
            yield fame_screen.choice(play, FREE_ACTIONS[0])
        if play.state.party.heroes:
            yield boards(play, FREE_ACTIONS[1])
        if not play.state.keeps(FAME):
            yield day.no_fame_left(FREE_ACTIONS[2])

    def progress(self, state: Voyage) -> Message:
        if state.flames == self.content.flames:
            return msg("Cog cards {beaten}/{cards}", beaten=len(state.beaten), cards=len(state.crew))
        return msg("Flames {lit}/{flames}", lit=state.flames, flames=self.content.flames)

    def packed_up(self, state: Voyage) -> View:
        return packed_up.view(self.play(state, Numbers({})))
