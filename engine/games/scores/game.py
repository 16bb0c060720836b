"""Scores as the firmware sees it."""

from collections.abc import Mapping, Sequence

from engine.box.numbers import Numbers
from engine.core.answers import Act
from engine.core.game import Choose, Question
from engine.core.orders import Note
from engine.core.phased_game import PhasedGame
from engine.counters.screens import overview
from engine.games.scores.box import ScoresSheet
from engine.games.scores.content import Content
from engine.games.scores.phases import PHASES, QUESTIONS
from engine.games.scores.rules import order
from engine.games.scores.rules.pad import totals
from engine.games.scores.screens.correct import correct_menu
from engine.games.scores.screens.main import TITLE, main_screen
from engine.games.scores.screens.pad import by_name, scoring_screen
from engine.games.scores.screens.setup import about_counter, setup_screen
from engine.games.scores.state import ScoresPlay, ScoresState
from engine.text import Message, msg, plural
from engine.view import Block, Text, View

SCREENS = {"ready": main_screen, "scoring": scoring_screen, "setup": setup_screen}  # by phase
RUNS = msg(
    "+1 and −1 change the counter in hand. The code beside another takes that one in hand. "
    "Presses without a pause are one step, which one Undo takes back."
)


class Scores(PhasedGame[ScoresState, Content]):
    id = "scores"
    name = TITLE
    phases = PHASES
    questions = QUESTIONS
    content_type = Content
    state_type = ScoresState

    def __init__(self, content: Content) -> None:
        self.content = content
        self.sheet = ScoresSheet(content.setup)

    def variants(self) -> dict[str, Message]:
        return {"table": self.name}

    def start(self, variant: str, settings: Mapping[str, str], seed: int) -> tuple[ScoresState, Act]:
        return ScoresState(phase="ready", seed=seed), Act("begin")

    def at_risk(self, play: ScoresPlay, answers: Sequence[Act]) -> Sequence[Act]:
        """Scores cannot be lost."""
        return ()

    def screen(self, play: ScoresPlay, question: Question) -> View:
        assert isinstance(question, Choose), "the device draws every lot"
        return SCREENS[play.state.phase](play, question)

    def explain(self, state: ScoresState, notes: Sequence[Note], numbers: Numbers) -> View:
        leader = msg("The lowest total leads.") if state.lowest_leads else msg("The highest total leads.")
        blocks: list[Block] = [Text(RUNS), overview(state.counters)]
        for kind in state.kinds.values():
            blocks.append(Text(about_counter(kind), "small"))
        blocks.append(Text(msg("{name}: {value}", name=msg("Score pad"), value=leader), "small"))
        if state.order:
            blocks.append(Text(order.described(state), "small"))
        return View(msg("Explain"), tuple(blocks))

    def corrections(self, state: ScoresState, numbers: Numbers) -> View:
        return correct_menu(state)

    def summary(self, state: ScoresState) -> Message:
        return plural("Scores, {count} player", "Scores, {count} players", len(state.players))

    def packed_up(self, state: ScoresState) -> View:
        """As much as one page holds."""
        lines = []
        if state.pad:
            lines.append(msg("Totals – {scores}", scores=by_name(state, totals(state))))
        for kind in state.kinds.values():
            if kind.each_player:
                values = {player: state.counters.of(kind.id, player).value for player in state.players}
                lines.append(msg("{counter} – {values}", counter=kind.name, values=by_name(state, values)))
            else:
                lines.append(msg("{name}: {value}", name=kind.name, value=state.counters.of(kind.id).value))
        if state.order:
            lines.append(order.described(state))
        blocks = [Text(line, "legend") for line in lines]
        return View(self.name, (Text(msg("The scores are saved.")), *blocks))
