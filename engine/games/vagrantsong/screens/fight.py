"""A scenario's counters on the screen: their questions, their keys, their totals and their corrections."""

from collections.abc import Iterator

from msgspec.structs import replace

from engine.codes import number_code
from engine.core.answers import Act, Edit, act
from engine.core.corrections import edit, editing, set_member
from engine.core.game import Choose
from engine.counters import screens as counters
from engine.counters.amounts import Amount
from engine.games.vagrantsong.box import BREAKS, GOALS, RITUALS, THRESHOLD, VAGRANTS_HUMANITY
from engine.games.vagrantsong.rules import action_roll, fight, humanity
from engine.games.vagrantsong.rules.fight import HAINT, MOST_CARDS, PATH, POINTS, ROUND, SCENARIO
from engine.games.vagrantsong.screens import codes
from engine.games.vagrantsong.state import HUMANITY, ROUNDS, CampaignPlay, Seat
from engine.text import NOTHING, Message, Phrase, joined, msg, plural, verbatim
from engine.view import Choice, Choices, Text, View, menu, opens, typed_ahead, under

QUESTIONS = {
    THRESHOLD: Phrase("At how much Humanity does the Haint break?"),
    BREAKS: Phrase("How many breaks win the scenario?"),
    RITUALS: Phrase("How many Rituals win the scenario?"),
}
AT_ZERO = {
    THRESHOLD: Phrase("There is no Haint to count"),
    BREAKS: Phrase("Breaks alone do not win it"),
    RITUALS: Phrase("We will say when it is won"),
}
GOAL_CODES = {THRESHOLD: "AA", BREAKS: "AB", RITUALS: "AC"}


def title(play: CampaignPlay) -> Message:
    return HUMANITY.label if play.state.keeps(HUMANITY) else ROUNDS.label


def is_shown(play: CampaignPlay) -> bool:
    return play.state.phase == "playing" and play.state.fight is not None and play.state.fight.shown


def entry(play: CampaignPlay) -> Iterator[Choice]:
    if play.state.ledgers:
        yield act(title(play), "show_counters", code=codes.COUNTERS)


def _way_back() -> Choice:
    return Choice(msg("Done"), Act("put_away"), code=counters.WAY_ON, ahead=True, repeats=True)


def ask_on_the_counters(play: CampaignPlay) -> Choose:
    choices = counters.counter_choices(title(play), fight.current(play).counters, PATH)
    return Choose(NOTHING, (*choices, _way_back()))


def counter_screen(play: CampaignPlay) -> View:
    return counters.counter_screen(title(play), fight.current(play).counters, PATH, play.notes, _way_back())


def ask_to_carry_on(play: CampaignPlay) -> Choose:
    """Not under A or B, where one press too many on the counter would land."""
    return Choose(NOTHING, (act(msg("Continue"), "carry_on", code="C"),))


def _question(play: CampaignPlay, name: str) -> Message:
    if name in GOALS:
        return QUESTIONS[name]()
    return msg("What is the most Humanity on {name}'s card?", name=play.name(name))


def _values(name: str, amount: Amount) -> list[Choice]:
    limits = GOALS[name].kind if name in GOALS else VAGRANTS_HUMANITY
    choices = amount.choices(max(1, limits.least), limits.most)
    if name in GOALS:
        choices.append(Choice(AT_ZERO[name](), amount.answer(0), code=number_code(0)))
    return [replace(choice, ahead=False) for choice in choices]


def ask_for_a_value(play: CampaignPlay) -> Choose:
    name = fight.missing(play)[0]
    prompt = _question(play, name)
    choices = _values(name, Amount(title(play), prompt, lambda value: Act("read_off", (name, value))))
    to_the_table = editing(msg("Humanity: on the table."), set_member, "ledgers", HUMANITY.name, False)
    choices.append(Choice(msg("Keep Humanity on the table"), to_the_table, code="CCC"))
    return Choose(prompt, tuple(choices))


def ask_for_cards(play: CampaignPlay) -> Choose:
    """The numbers wait behind C, since one press too many on the counter would spell one."""
    seat = humanity.at_zero(play)
    assert seat
    prompt = msg("{name} is at 0. Count the Skill and Junk cards that are still face up.", name=play.name(seat.vagrant))
    return Choose(prompt, (opens(msg("Give the number"), _cards_menu, play, seat.vagrant, code="C"),))


def _cards_menu(play: CampaignPlay, vagrant: str) -> View:
    choices = []
    for cards in (*range(1, MOST_CARDS + 1), 0):
        label = verbatim(cards) if cards else msg("None")
        choices.append(typed_ahead(number_code(cards), act(label, "count_cards", vagrant, cards)))
    prompt = Text(msg("How many Skill and Junk cards are face up?"), "bold")
    return View(play.name(vagrant), (prompt, Choices(tuple(choices), packed=True)))


def uses_of_a_roll(play: CampaignPlay) -> Iterator[Choice]:
    """A Bust gives its successes to the Haint, and a Patch Up to a Vagrant."""
    if not play.state.fight or not play.state.roll:
        return
    successes, _ = action_roll.scored(play)
    if not successes:
        return
    if humanity.points(play, HAINT):
        yield act(msg("Haint +{gain}", gain=successes), "spend_successes", HAINT, successes, code="CBA")
    patches = []
    for vagrant in humanity.hurt(play):
        label = msg("{name} +{gain}", name=play.name(vagrant), gain=successes)
        patches.append(typed_ahead(codes.VAGRANTS[vagrant], act(label, "spend_successes", vagrant, successes)))
    if len(patches) > 1:
        label = msg("Vagrant +{gain}", gain=successes)
        yield opens(label, menu, HUMANITY.label, patches, totals(play), code="BCB")
    elif patches:
        yield replace(patches[0], code="BCB", ahead=False)


def totals(play: CampaignPlay) -> Message:
    """All but the round, in a line or two."""
    if not play.state.fight:
        return NOTHING
    parts = []
    for counter in play.state.fight.counters.counters.values():
        name, value, most = counter.player_name, counter.value, counter.kind.most
        if counter.kind.id == POINTS and counter.remark:
            parts.append(msg("{name}\xa0{value}/{most}\xa0Westbound", name=name, value=value, most=most))
        elif counter.kind.id == POINTS:
            parts.append(msg("{name}\xa0{value}/{most}", name=name, value=value, most=most))
        elif counter.kind.id in (BREAKS, RITUALS) and counter.kind.shows_most:
            parts.append(msg("{name}\xa0{value}/{most}", name=counter.kind.name, value=value, most=most))
        elif counter.kind.id in (BREAKS, RITUALS) and value:
            parts.append(msg("{name}\xa0{value}", name=counter.kind.name, value=value))
    return joined(" · ", parts)


def counts_rounds(play: CampaignPlay) -> bool:
    state = play.state
    return state.markers or (state.fight is not None and state.fight.counter(ROUND, SCENARIO) is not None)


def corrections(play: CampaignPlay) -> Iterator[Choice]:
    if play.state.fight:
        yield opens(title(play), _totals_menu, play, code="AAC")
    if any(name in fight.current(play).printed for name in fight.wanted(play)):
        yield opens(msg("Humanity as printed"), _printed_menu, play, code="CCC")


def _totals_menu(play: CampaignPlay) -> View:
    return menu(msg("Correct"), counters.corrections(fight.current(play).counters, PATH))


def westbound_correction(play: CampaignPlay, seat: Seat) -> Iterator[Choice]:
    if not humanity.points(play, seat.vagrant):
        return
    label = msg("{name} is Westbound", name=play.name(seat.vagrant))
    if seat.westbound:
        label = msg("{name} is not Westbound", name=play.name(seat.vagrant))
    yield under("CC", edit(label, label, humanity.set_westbound, seat.vagrant, not seat.westbound))


def _printed_menu(play: CampaignPlay) -> View:
    printed, choices = fight.current(play).printed, []
    for name in fight.wanted(play):
        if name in printed:
            code = GOAL_CODES[name] if name in GOALS else codes.VAGRANTS[name]
            label = msg("{name}: {value}", name=_name_of(play, name), value=printed[name])
            choices.append(opens(label, _correct_a_value, play, name, code=code))
    return menu(msg("Correct"), choices, msg("Our box follows."))


def _name_of(play: CampaignPlay, name: str) -> Message:
    return GOALS[name].label if name in GOALS else play.name(name)


def _correct_a_value(play: CampaignPlay, name: str) -> View:
    def set_to(value: int) -> Edit:
        old = fight.current(play).printed[name]
        note = msg("Corrected: {name} {old} → {new}.", name=_name_of(play, name), old=old, new=value)
        return editing(note, fight.read_off, name, value)

    prompt = _question(play, name)
    return menu(msg("Correct"), _values(name, Amount(msg("Correct"), prompt, set_to)), prompt)


def rituals_done(play: CampaignPlay) -> Message:
    """For Camp, where their coins are spent."""
    if not play.state.rituals:
        return NOTHING
    return plural("{count} Ritual was done.", "{count} Rituals were done.", play.state.rituals)
