"""The main screen: what the players can tell the device during the day, and how the hunt stands."""

from collections.abc import Iterator

from msgspec.structs import replace

from engine.andor import creatures
from engine.andor.screens import asked, first_steps, letters_left
from engine.core.answers import act
from engine.core.game import Chance, Choose
from engine.core.orders import note_blocks
from engine.games.die_jagd.rules import ending, fog, king
from engine.games.die_jagd.screens import codes, items, tools, walk
from engine.games.die_jagd.state import Hunting
from engine.text import NOTHING, Message, Phrase, joined, listed, msg, plural, verbatim
from engine.view import Block, Choice, Counters, Text, Track, View, menu, opens

NAME = msg("Die Jagd")
TITLES = {
    "fog": msg("Fog"),
    "ambush": msg("Fog"),
    "doubt": msg("Fog"),
    "scouting": msg("Telescope"),
    "turning": msg("A find"),
    "whereabouts": msg("Orfen"),
    "purse": msg("Orfen"),
    "omen": msg("Event"),
    "event": msg("Event"),
    "placing": msg("Creatures"),
    "ride": msg("The king"),
}
FIGHT = msg("Fight")
MOST_LISTED = 10  # creatures that the main screen has codes for


def question(play: Hunting) -> Choose:
    choices = [act(msg("Sunrise"), "sunrise", code="A")]
    if play.state.is_followed:
        choices += (*walk.goals(play), *tools.choices(play), *items.entry(play))
        choices += _under_fight(walk.attacks(play), play, MOST_LISTED - 1)  # The items have the tenth's code.
    else:
        choices += (*_reports(play), *tools.choices(play), *_under_fight(_attacks(play), play, MOST_LISTED))
    return Choose(NOTHING, tuple(choices))


def _reports(play: Hunting) -> list[Choice]:
    """What the players say of a walk that the device has not seen."""
    hunt, choices = play.state, []
    may_win = ending.has_enough_trolls(play)
    if not fog.none_left(play):
        choices.append(act(msg("Fog tile"), "fog", code="BAA" if may_win else "BA"))  # BA must be shared.
    if may_win:
        choices.append(act(msg("Orfen is with the king on {space}", space=hunt.chase.king), "join_king", code="BAB"))
    for clue in play.content.clues:
        if clue.space in hunt.clues:
            choices.append(act(msg("Clue {space}", space=clue.space), "clue", clue.space, code=codes.CLUES[clue.space]))
    return choices


def _attacks(play: Hunting) -> list[Choice]:
    attacks, code_of = [], codes.of_creatures(play)
    for space, _ in creatures.in_order(play):
        attacks.append(act(creatures.label(play, space), "attack", space, code=code_of[space]))
    return attacks


def _under_fight(attacks: list[Choice], play: Hunting, most: int) -> Iterator[Choice]:
    if attacks and len(play.state.creatures) > most:
        yield opens(FIGHT, menu, FIGHT, attacks, code="C")
        return
    for attack in attacks:
        yield replace(attack, group=FIGHT)


def progress(beaten: int, needed: int) -> Message:
    return msg("Trolls {beaten}/{needed}", beaten=beaten, needed=needed)


def view(play: Hunting, question: Choose | Chance) -> View:
    """The main screen, or a question on the way back to it."""
    hunt = play.state
    blocks = (*_news(play), *asked(question.prompt, question.choices, packed=hunt.phase != "ride"))
    status = joined(" · ", (progress(hunt.trolls, play.content.trolls), letters_left(play)))
    if hunt.phase != "day":
        return View(TITLES.get(hunt.phase, NAME), blocks, status=status)
    king_has_ridden = any(note.rule == "king" for note in play.notes)
    if not hunt.is_followed:
        return View(NAME, (*blocks, *_overview(play)), status=status, pause=king_has_ridden)
    # His board is nowhere else, so it takes the header, which every page has.
    title = msg("Orfen {space}", space=hunt.space)
    blocks = (*blocks, *_belongings(play), Text(status, "small"), *_overview(play))
    drawn, in_words = _orfens_board(play)
    return View(title, blocks, status=drawn, status_in_words=in_words, pause=king_has_ridden)


def _news(play: Hunting) -> list[Text]:
    """The sums of a fight's last round follow its orders, which they would push off a small panel's first page."""
    news = list(note_blocks(play.notes))
    if any(note.rule == "sums" for note in play.notes):
        news.reverse()
    return news


def _overview(play: Hunting) -> Iterator[Block]:
    chase, orfen = play.state.chase, play.state.orfen
    forecast = king.forecast(play.content, chase)
    countdowns = []
    figures = [(msg("King"), verbatim(chase.king)), (msg("rides"), verbatim(king.pace(play.content, chase)))]
    if chase.grey_wolves:
        countdowns.append((msg("Next wolf in"), _steps(forecast.next_wolf)))
        figures.append((msg("Grey"), listed(chase.grey_wolves)))
    countdowns.append((msg("Black wolf in"), _steps(forecast.black_wolf)))
    figures.append((msg("Black"), verbatim(chase.black_wolf)))
    markers = msg("{SWORD}{strength} {HEART}{willpower}", strength=orfen.strength, willpower=orfen.willpower)
    if not play.state.is_followed:
        figures.append((msg("Orfen"), markers))
    yield Counters(tuple(countdowns))
    yield Counters(tuple(figures))
    yield _track(play, forecast)
    yield from first_steps(play, "journey" if play.state.is_followed else "day")


def _orfens_board(play: Hunting) -> tuple[Message, Message]:
    """In icons, and in words."""
    orfen, gold = play.state.orfen, play.state.journey.gold.value
    drawn = Phrase("{SWORD}{strength} {HEART}{willpower} {COIN}{gold} {HOURGLASS}{hour}")
    in_words = Phrase("strength {strength}, Willpower {willpower}, {gold} gold, hour {hour}")
    values = {"strength": orfen.strength, "willpower": orfen.willpower, "gold": gold, "hour": orfen.hour}
    return drawn(**values), in_words(**values)


def _belongings(play: Hunting) -> Iterator[Text]:
    if steps := play.state.journey.free_steps:
        yield Text(msg("Free steps: {count}", count=steps), "small")
    if carried := items.carried(play):
        yield Text(carried, "small")


def _steps(steps: frozenset[int]) -> Message:
    if len(steps) > 1:
        return msg("{least}–{most} steps", least=min(steps), most=max(steps))
    return plural("{count} step", "{count} steps", min(steps))


def _track(play: Hunting, forecast: king.Forecast) -> Track:
    """It marks the earliest letters on which the king can get to the next wolf and the black one."""
    track, narrator = play.content.track, play.state.narrator
    coming = track.letters[track.letters.index(narrator) :]
    tokens = {}
    for steps, token in ((min(forecast.next_wolf), msg("wolf")), (min(forecast.black_wolf), msg("lost"))):
        if steps < len(coming):
            tokens[coming[steps]] = token
    tokens[coming[-1]] = verbatim("N")
    return track.block(narrator, tokens)
