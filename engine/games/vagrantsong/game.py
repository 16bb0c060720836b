"""Vagrantsong: Encore as the firmware sees it."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from engine.game import Chance, Choose, Edit, HouseRule, Note, Setting, Stream
from engine.games.vagrantsong import box, correct, machine, party, sheet, view
from engine.games.vagrantsong.campaign import COUNT_POSTS, GIFTS_DISCARDED, Campaign, Ride, Soul, listed
from engine.games.vagrantsong.content import Content, Mode
from engine.games.vagrantsong.junk import maladies_named
from engine.games.vagrantsong.options import BRIDGE, MALADY, MARKERS, SAVE_YOUR_SOUL, TOKENS, switches
from engine.numbers import Numbers
from engine.play import Act, PhasedGame
from engine.view import Choice, View, menu, opens

SEPARATOR = "|"  # between the names in a carried setting
HOUSE_RULES = (
    HouseRule(GIFTS_DISCARDED, "Bones and Coins from a Moment just before Camp", "wait it out", "are discarded there"),
    HouseRule(COUNT_POSTS, "Completed chapters are counted", "by wins", "by their Mile Posts"),
)


class Vagrantsong(PhasedGame[Campaign, Content]):
    id = "vagrantsong"
    name = "Vagrantsong: Encore"
    rematch = "The same campaign from the start"
    content_type = Content
    state_type = Campaign
    phases = machine.PHASES

    def __init__(self, content: Content) -> None:
        self.content = content
        self.sheet = box.sheet(content.supply)

    def variants(self) -> dict[str, str]:
        return {"got-on": "Got On and Got Off: one chapter", "full": "The full campaign"}

    def _maladies(self, junk: int) -> list[int]:
        return [malady for level in self.content.book.junk_maladies[:junk] for malady in level]

    def settings(self, variant: str) -> Sequence[Setting]:
        if variant == "full":
            return SAVE_YOUR_SOUL, BRIDGE, MARKERS, TOKENS
        levels = range(2, len(self.content.book.junk_maladies) + 1)
        higher = {str(n): f"to level {n}, with {maladies_named(self._maladies(n))}" for n in levels}
        return SAVE_YOUR_SOUL, Setting("junk", "Junk", {"1": "level 1"} | higher), MALADY, MARKERS, TOKENS

    def carried(self, earlier: Iterable[Campaign]) -> dict[str, str]:
        """Got On and Got Off never erases its Mile Posts. A full campaign neither gives nor takes any."""
        campaigns = [state for state in earlier if state.got_on]
        return {
            "completed": SEPARATOR.join(dict.fromkeys(name for state in campaigns for name in state.chapters_won)),
            "posts": SEPARATOR.join(dict.fromkeys(post for state in campaigns for post in state.posts)),
        }

    def caught_up(self, state: Campaign, earlier: Iterable[Campaign]) -> Edit | None:
        """Chapters won in a campaign beside this one, with the Mile Posts marked on the way."""
        wins = [each for each in earlier if each.ending == "won" and each.chapter not in ("", *state.completed)]
        if not state.got_on or state.ending or not wins:
            return None

        def change(state: Campaign) -> None:
            state.completed = list(dict.fromkeys(state.completed + [each.chapter for each in wins]))
            state.posts = list(dict.fromkeys(state.posts + [post for each in wins for post in each.posts]))

        return Edit(f"Completed in another campaign: {listed(dict.fromkeys(each.chapter for each in wins))}.", change)

    def start(self, variant: str, settings: Mapping[str, str], seed: int) -> tuple[Campaign, object]:
        chosen = {each.name: next(iter(each.options)) for each in self.settings(variant)} | dict(settings)
        mode: Mode = "full" if variant == "full" else "got-on"
        state = Campaign(
            phase="boarding",
            seed=seed,
            mode=mode,
            scenario=self.content.opening(mode),
            souls={name: Soul() for name in self.content.vagrants},
            save_your_soul=chosen[SAVE_YOUR_SOUL.name] == "on",
            markers=chosen[MARKERS.name] == "on",
            tokens=chosen[TOKENS.name] == "on",
        )
        if state.got_on:
            state.junk = int(chosen["junk"])
            optional = [self.content.book.optional_malady] * (chosen[MALADY.name] == "on")
            state.maladies = self._maladies(state.junk) + optional
            state.completed, state.posts = (
                list(filter(None, chosen.get(name, "").split(SEPARATOR))) for name in ("completed", "posts")
            )
        else:
            state.bridge = chosen[BRIDGE.name] == "on"
        return state, Act("unpack")

    def ask(self, play: Ride) -> Choose | Chance:
        return machine.QUESTIONS[play.state.phase](play)

    def view(self, state: Campaign, notes: Sequence[Note], numbers: Numbers) -> View:
        return view.screen(self.play(state, numbers, notes))

    def explain(self, state: Campaign, notes: Sequence[Note], numbers: Numbers) -> View:
        return view.explain(self.play(state, numbers, notes))

    def corrections(self, state: Campaign, numbers: Numbers) -> View:
        return correct.corrections(self.play(state, numbers))

    def house_rules(self, state: Campaign) -> Sequence[HouseRule]:
        return HOUSE_RULES if state.got_on else ()

    def streams(self, state: Campaign) -> Sequence[Stream]:
        return Stream("dice", "Dice", "roll"), Stream("bones", "Bones", "roll")

    def free_actions(self, state: Campaign, numbers: Numbers) -> Iterator[Choice]:
        play = self.play(state, numbers)
        yield opens("Campaign sheet", sheet.campaign_sheet, play)
        if state.phase in machine.ABOARD:
            yield opens("Vagrants", party.vagrants_menu, play)
        if not state.ending:
            yield opens("Options", lambda: menu("Options", switches(play)))

    def summary(self, state: Campaign) -> str:
        who = f" ({', '.join(state.names)})" * bool(state.party)
        return f"Vagrantsong, {sheet.heading(state)}{who}: {sheet.whereabouts(state)}"

    def packed_up(self, state: Campaign) -> View:
        return sheet.packed_up(self.play(state, Numbers({})))
