"""A legend as the firmware sees it: each phase asks one question, and each ending has one screen."""

from abc import abstractmethod
from collections.abc import Callable, Mapping, Sequence
from typing import Any, ClassVar, TypeVar

from engine.andor.legend import Legend, Texts
from engine.game import Chance, Choose, End, Note, Question, told
from engine.numbers import Numbers
from engine.play import PhasedGame, Play
from engine.view import Choice, Choices, Text, View, opens

L = TypeVar("L", bound=Legend)
C = TypeVar("C", bound=Texts)
RULES_AT_ONCE = 3


class LegendGame(PhasedGame[L, C]):
    questions: ClassVar[Mapping[str, Callable[[Any], Choose | Chance]]]  # by phase

    @abstractmethod
    def screen(self, play: Play[L, C], prompt: str, choices: tuple[Choice, ...]) -> View: ...

    @abstractmethod
    def rules_at_work(self, state: L, applied: list[str]) -> list[str]:
        """What Explain shows, given the rules that the last step applied."""

    def question(self, state: L, numbers: Numbers) -> Question:
        if result := self.result(state):
            return End(result)
        return self.questions[state.phase](self.play(state, numbers))

    def view(self, state: L, notes: Sequence[Note], numbers: Numbers) -> View:
        question = self.question(state, numbers)
        if not isinstance(question, End):
            return self.screen(self.play(state, numbers, notes), question.prompt, question.choices)
        verdict = Text("A good ending" if question.result == "won" else "A bad ending", "big")
        return View(self.name, (verdict, Text(self.content.rules[state.ending]), *told(notes)), pause=True)

    def explain(self, state: L, notes: Sequence[Note], numbers: Numbers) -> View:
        rules = self.content.rules
        applied = list(dict.fromkeys(name for name in (*(note.rule for note in notes), state.ending) if name in rules))
        shown = (Text(rules[name]) for name in self.rules_at_work(state, applied)[-RULES_AT_ONCE:])
        return View(
            "Explain", (*shown, Choices((opens("All rules", View, "Rules", tuple(map(Text, rules.values()))),)))
        )
