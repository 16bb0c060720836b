"""Die Jagd as the firmware sees it."""

from collections.abc import Iterator, Mapping

from engine.andor.game import LegendGame
from engine.box import Count, Field, Item, Sheet
from engine.game import HouseRule, Stream
from engine.games.die_jagd import correct, fight_screens, orfen, screens
from engine.games.die_jagd.content import Content
from engine.games.die_jagd.hunt import Chase, Hunt, Hunting, Orfen
from engine.games.die_jagd.phases import BATTLE, PHASES, QUESTIONS
from engine.numbers import Known, Numbers
from engine.play import Act
from engine.view import Choice, View, opens

HOUSE_RULES = (
    HouseRule("king-rests", "When a kill moves the narrator, the king", "rides too", "stays put"),
    HouseRule("creatures-wait", "A creature whose next space is taken", "goes on past it", "stays put"),
)
STREAMS = (
    Stream("orfen", "Orfen's dice", "roll"),
    Stream("creature", "Creatures' dice", "roll"),
    Stream("places", "Events and positions", "roll"),
    Stream("fog", "Fog tiles", "draw"),
)
FIELDS = {  # the German name, the question, and what the answer can be
    "strength": ("Stärke", "Its strength on the creature display?", Count(1, 20)),
    "willpower": ("Willenspunkte", "Its Willpower on the creature display?", Count(1, 20)),
    "reward": ("Belohnung", "Its reward on the creature display?", Count(1, 8)),
    "dice-0": ("Würfel-0", "How many dice stand beside Willpower 0 to 6?", Count(1, 5)),
    "dice-7": ("Würfel-7", "How many dice stand beside Willpower 7 to 13?", Count(1, 5)),
    "dice-14": ("Würfel-14", "How many dice stand beside Willpower 14 to 20?", Count(1, 5)),
}
ADVICE = {"Hero": "Orfen's Hero board: the number of dice beside each row of Willpower, from 0, 7 and 14."}


def _sheet(content: Content) -> Sheet:
    numbers: dict[str, Known] = {}
    items = []
    for name, fighter in reversed(content.fighters.items()):
        numbers |= {f"{name}.{key}": known for key, known in fighter.numbers()}
        fields = tuple(Field(f"{name}.{key}", key, *FIELDS[key]) for key, _ in fighter.numbers())
        items.append(
            Item(name.title(), name.title(), (name,), "Creatures" if name in content.kinds else "Hero", fields)
        )
    return Sheet(numbers, items, advice=ADVICE)


class DieJagd(LegendGame[Hunt, Content]):
    id = "die-jagd"
    name = "Die Jagd"
    content_type = Content
    state_type = Hunt
    phases = PHASES
    questions = QUESTIONS
    close_calls = HOUSE_RULES
    chances = STREAMS

    def __init__(self, content: Content) -> None:
        self.content = content
        self.sheet = _sheet(content)

    def variants(self) -> dict[str, str]:
        return {"solo": "Orfen's solo legend"}

    def start(self, variant: str, settings: Mapping[str, str], seed: int) -> tuple[Hunt, object]:
        legend, base = self.content.legend, self.content.base
        hunt = Hunt(
            phase="scatter",
            seed=seed,
            narrator=legend.letters[0],
            orfen=Orfen(legend.strength, base.willpower),
            chase=Chase(legend.king, (), legend.black_wolf),
            clues=[clue.space for clue in legend.clues],
            fog={name: tile.copies for name, tile in base.fog.items()},
        )
        return hunt, Act("start")

    def screen(self, play: Hunting, prompt: str, choices: tuple[Choice, ...]) -> View:
        view = fight_screens.view if play.state.phase in (*BATTLE, "spoils") else screens.view
        return view(play, prompt, choices)

    def rules_at_work(self, state: Hunt, applied: list[str]) -> list[str]:
        if state.phase in BATTLE:
            return ["strength", "round" if state.fighting.round else "gear", "chance"]
        return applied or ["day", "king"]

    def corrections(self, state: Hunt, numbers: Numbers) -> View:
        return correct.corrections(self.play(state, numbers))

    def free_actions(self, state: Hunt, numbers: Numbers) -> Iterator[Choice]:
        if not state.ending:
            yield opens("Orfen's board", orfen.view, self.play(state, numbers))

    def progress(self, state: Hunt) -> str:
        return f"Trolls {state.trolls}/{self.content.legend.trolls}"

    def packed_up(self, state: Hunt) -> View:
        return screens.packed_up(self.play(state, Numbers({})))
