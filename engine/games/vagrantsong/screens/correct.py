"""Correct: every value of the record. It names no Mile Post, Skill or chapter that the players have not reached."""

from collections.abc import Iterator
from typing import NamedTuple

from msgspec.structs import replace

from engine.codes import number_code
from engine.core.answers import Edit
from engine.core.corrections import Change, corrected, counter, edit, set_field
from engine.games.vagrantsong.content import Fate, Page
from engine.games.vagrantsong.rules import corrections, legacy
from engine.games.vagrantsong.screens import codes, fight, pages
from engine.games.vagrantsong.state import FEWEST_SEATS, CampaignPlay, Roll, Seat, baggage_left
from engine.text import NOTHING, Icon, Message, Phrase, joined, listed, msg, msg_in, verbatim
from engine.view import Choice, View, menu, opens, under

MOST_COINS, MOST_ROUNDS, MOST_REVIVALS = 40, 40, 9
FATES: dict[Fate, Phrase] = {
    "": Phrase("{name} is still to be saved"),
    "saved": Phrase("{name} was saved"),
    "lost": Phrase("{name} was not saved"),
}
CHAPTER_CODES = ("A", "BA", "BB", "BC")


class Checkbox(NamedTuple):
    id: str | int
    name: Message
    is_ticked: bool
    code: str = ""  # none in a list that grows as the campaign goes on
    label: Message = NOTHING  # in place of a name that would give something away


def correct_menu(play: CampaignPlay) -> View:
    return menu(msg("Correct"), _entries(play))


def _entries(play: CampaignPlay) -> Iterator[Choice]:
    state, book = play.state, play.content.book
    if state.ending:
        label, outcome = msg("The campaign is not over"), msg("the campaign is not over")
        yield under("AAA", edit(label, outcome, set_field, "ending", ""))
    for seat in state.party:
        yield opens(play.name(seat.vagrant), _seat_menu, play, seat, code=codes.VAGRANTS[seat.vagrant])
    if state.phase != "boarding" and len(state.party) < book.seats:
        yield opens(msg("A player joins"), _who_joins, play, code="BC")
    if state.roll and state.phase in ("playing", "rolling"):
        yield opens(msg("The roll"), _roll_menu, state.roll, code="AAB")
    yield from fight.corrections(play)
    yield opens(msg("Route"), _route_menu, play, code="AB")
    yield opens(msg("Progress"), _progress_menu, play, code="AC")
    yield from _checklist("CAA", msg("Mile Posts"), _posts(play), corrections.toggle_post)
    yield from _checklist("CAB", msg("Skills"), _skills(play), corrections.toggle_skill)
    yield from _checklist("CAC", msg("Maladies"), _maladies(play), corrections.toggle_malady)
    yield under("CBA", counter(msg("Junk level"), state.junk, len(book.junk_maladies), set_field, "junk", least=1))
    yield under("CBB", counter(msg("Coins for Camp"), state.purse, MOST_COINS, set_field, "purse"))
    most = state.discards + baggage_left(play)
    yield under("CBC", counter(msg("Baggage discarded"), state.discards, most, set_field, "discards"))
    if state.markers:
        yield under("CCA", counter(msg("Round"), state.round, MOST_ROUNDS, set_field, "round", least=1))
    if state.got_on:
        yield from _checklist("CCB", msg("Earlier chapters"), _chapters(play), corrections.toggle_chapter)


def _checklist(code: str, title: Message, boxes: list[Checkbox], toggle: Change) -> Iterator[Choice]:
    """Its entry in the menu, unless it is empty."""
    if boxes:
        yield opens(title, _checklist_menu, title, boxes, toggle, code=code)


def _checklist_menu(title: Message, boxes: list[Checkbox], toggle: Change) -> View:
    choices = []
    for box in boxes:
        label = box.label or box.name
        if box.is_ticked:
            label = joined(" ", (label, Icon.TICK))
            outcome = msg("{list}, {item} removed", list=title, item=box.name)
        else:
            outcome = msg("{list}, {item} added", list=title, item=box.name)
        choices.append(under(box.code, edit(label, outcome, toggle, box.id)))
    return menu(title, choices, msg("Pick one to tick it, or to clear it."))


def _posts(play: CampaignPlay) -> list[Checkbox]:
    state, content = play.state, play.content
    reached = [content.moments[id].post for id in state.read if content.moments[id].post]
    reached += legacy.struck_posts(state)
    reached += [content.chapters[chapter].post for chapter in state.chapters_won]
    marked = state.all_posts
    return [Checkbox(post, content.post_name(post), post in marked) for post in dict.fromkeys(reached + marked)]


def _skills(play: CampaignPlay) -> list[Checkbox]:
    reached: list[str] = []
    for id in play.state.read:
        reached += play.content.moments[id].skills
    gained = play.state.skills
    return [Checkbox(skill, verbatim(skill), skill in gained) for skill in dict.fromkeys(reached + gained)]


def _maladies(play: CampaignPlay) -> list[Checkbox]:
    numbers = range(1, play.content.book.optional_malady + 1)
    return [
        Checkbox(number, verbatim(number), number in play.state.maladies, number_code(number)) for number in numbers
    ]


def _chapters(play: CampaignPlay) -> list[Checkbox]:
    content, completed = play.content, play.state.earlier_chapters
    return [
        Checkbox(chapter, content.chapter_name(chapter), chapter in completed, code, _chapter_label(play, chapter))
        for chapter, code in zip(content.chapters, CHAPTER_CODES, strict=True)
    ]


def _chapter_label(play: CampaignPlay, chapter: str) -> Message:
    """In full once it is reached. Until then, just enough for someone who played it on paper."""
    content = play.content
    if chapter in (play.state.chapter, *play.state.earlier_chapters):
        return content.chapter_name(chapter)
    initial, moment = content.chapters[chapter].initial(), content.moment_with(chapter=chapter)
    return msg("{initial}, which {moment} begins", initial=initial, moment=moment)


def _who_joins(play: CampaignPlay) -> View:
    choices = []
    for vagrant in play.state.benched:
        name = play.name(vagrant)
        choices.append(
            under(codes.VAGRANTS[vagrant], edit(name, msg("{name} joins", name=name), corrections.join, vagrant))
        )
    return menu(msg("Who joins?"), choices)


def _seat_menu(play: CampaignPlay, seat: Seat) -> View:
    state, book, name = play.state, play.content.book, play.name(seat.vagrant)
    choices = []

    def number(code: str, label: Message, field: str, most: int) -> None:
        """The menu's title says whose it is. The note that follows must say so itself."""
        now = getattr(seat, field)
        choice = counter(listed((name, label)), now, most, corrections.set_in_seat, seat.vagrant, field)
        choices.append(replace(choice, label=msg("{name}: {value}", name=label, value=now), code=code))

    def statement(code: str, label: Message, field: str, value: object) -> None:
        choices.append(under(code, edit(label, label, corrections.set_in_seat, seat.vagrant, field, value)))

    if state.tokens:
        number("AA", msg("Bones"), "bones", book.bones_each)
        number("AB", msg("Common Coins"), "coins", book.common_coins)
    if seat.kept_bones or seat.kept_coins:
        number("ACA", msg("Bones after Camp"), "kept_bones", book.bones_each)
        number("ACB", msg("Coins after Camp"), "kept_coins", book.common_coins)
    if seat.baggage:
        statement("BA", msg("{name} has no Baggage", name=name), "baggage", False)
    elif baggage_left(play):
        statement("BA", msg("{name} has Baggage", name=name), "baggage", True)
    if state.markers and seat.stopped:
        statement("BB", msg("{name} shows Go", name=name), "stopped", False)
    elif state.markers:
        statement("BB", msg("{name} shows Stop", name=name), "stopped", True)
    if seat.wounded and state.phase == "setup":
        statement("BC", msg("{name}'s Skills are counted again", name=name), "wounded", 0)
    choices.append(opens(msg("It is another Vagrant"), _who_is_it, play, seat.vagrant, code="CA"))
    if len(state.party) > FEWEST_SEATS or state.phase == "boarding":
        outcome = msg("{name} leaves", name=name)
        choices.append(under("CB", edit(msg("This player leaves"), outcome, corrections.leave, seat.vagrant)))
    choices += fight.westbound_correction(play, seat)
    return menu(name, choices)


def _who_is_it(play: CampaignPlay, old: str) -> View:
    choices = []
    for new in play.state.benched:
        outcome = msg("{new} plays, not {old}", new=play.name(new), old=play.name(old))
        choices.append(under(codes.VAGRANTS[new], edit(play.name(new), outcome, corrections.replace_vagrant, old, new)))
    return menu(msg("Who is it?"), choices)


def _roll_menu(rolled: Roll) -> View:
    choices = (
        under("A", counter(msg_in("of a roll", "Target"), rolled.target, 6, set_field, "roll.target", least=2)),
        under("B", edit(msg("No roll was made"), msg("no roll was made"), set_field, "roll", None)),
    )
    return menu(msg("The roll"), choices, msg("For a mistyped die, use Undo."))


def _route_menu(play: CampaignPlay) -> View:
    state, book = play.state, play.content.book
    scenario = msg("Scenario: {page}", page=state.scenario.label)
    choices = [opens(scenario, menu, msg("Scenario"), pages.booklets(_scenario_is_at), code="A"), _next_scenario(play)]
    if state.no_card:
        label, outcome = msg("Camp ends with an In-Between card"), msg("camp ends with an In-Between card")
    else:
        label, outcome = msg("Camp ends without an In-Between card"), msg("camp ends without an In-Between card")
    choices.append(under("BB", edit(label, outcome, set_field, "no_card", not state.no_card)))
    if not state.got_on:
        choices.append(
            under("CB", counter(msg("Last In-Between card"), state.card, book.in_between_cards, set_field, "card"))
        )
    elif state.chapter:
        chapter = msg("Chapter: {chapter}", chapter=play.content.chapter_name(state.chapter))
        choices.append(opens(chapter, _chapter_menu, play, code="CA"))
        choices.append(
            under("CB", counter(msg("In-Between cards left"), state.deck, book.random_cards + 1, set_field, "deck"))
        )
    else:
        choices.append(opens(msg("Chapter: none yet"), _chapter_menu, play, code="CA"))
    return menu(msg("Route"), choices)


def _scenario_is_at(page: Page) -> Edit:
    return corrected(msg("the scenario is at {page}", page=page.label), set_field, "scenario", page)


def _next_is_at(page: Page) -> Edit:
    return corrected(msg("the next scenario is at {page}", page=page.label), set_field, "next", page)


def _next_scenario(play: CampaignPlay) -> Choice:
    page, choices = play.state.next, pages.booklets(_next_is_at)
    if not page:
        return opens(msg("Next: not known"), menu, msg_in("the next scenario", "Next"), choices, code="BA")
    label, outcome = msg("The next scenario is not known"), msg("the next scenario is not known")
    choices.append(under("A", edit(label, outcome, set_field, "next", None)))
    return opens(msg("Next: {page}", page=page.label), menu, msg_in("the next scenario", "Next"), choices, code="BA")


def _chapter_menu(play: CampaignPlay) -> View:
    choices = []
    for chapter, code in zip(play.content.chapters, CHAPTER_CODES, strict=True):
        outcome = msg("the chapter is {chapter}", chapter=play.content.chapter_name(chapter))
        choices.append(under(code, edit(_chapter_label(play, chapter), outcome, set_field, "chapter", chapter)))
    return menu(msg("Chapter"), choices)


def _progress_menu(play: CampaignPlay) -> View:
    state = play.state
    most = play.content.book.revivals if state.got_on else MOST_REVIVALS
    choices = [under("BC", counter(msg("Revivals"), state.revivals, most, set_field, "revivals"))]
    for vagrant, soul in state.souls.items():
        if state.save_your_soul or soul.boxes:
            choices += _progress_of(play, vagrant)
    return menu(msg("Progress"), choices)


def _progress_of(play: CampaignPlay, vagrant: str) -> Iterator[Choice]:
    soul, name, most = play.state.souls[vagrant], play.name(vagrant), play.content.book.progress_boxes
    code = codes.VAGRANTS[vagrant]
    yield under(code, counter(msg("{name}'s boxes", name=name), soul.boxes, most, corrections.set_boxes, vagrant))
    if soul.boxes < most:
        return
    # The two other fates are under A and C, with the rest of the Vagrant's code.
    for key, fate in zip("AC", [fate for fate in FATES if fate != soul.fate], strict=True):
        said = FATES[fate](name=name)
        yield under(f"{key}{code[1:]}", edit(said, said, corrections.set_fate, vagrant, fate))
