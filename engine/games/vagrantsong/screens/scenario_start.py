"""The questions before a scenario begins, and what the players must first do on the table."""

from collections.abc import Iterator

from engine.codes import number_code
from engine.core.answers import Act, act
from engine.core.game import Chance, Choose
from engine.dice.pools import Face
from engine.dice.rolls import roll
from engine.games.vagrantsong.rules import scenario_start
from engine.games.vagrantsong.rules.camp import bridge_order
from engine.games.vagrantsong.screens import codes, moments, vagrants
from engine.games.vagrantsong.screens.action_roll import D6
from engine.games.vagrantsong.state import FEWEST_SEATS, CampaignPlay, began_westbound, being_saved, chapter_count
from engine.text import NOTHING, Message, all_of, listed, msg, plural, sentences, verbatim
from engine.view import Text, View, ahead, opens

MOST_SKILLS = 9


def ask_who_boards(play: CampaignPlay) -> Choose:
    state, choices = play.state, []
    if len(state.party) >= FEWEST_SEATS:
        choices.append(act(msg("That is all of us"), "depart", code="A"))
    for vagrant in state.benched:
        choices.append(act(play.name(vagrant), "board", vagrant, code=codes.VAGRANTS[vagrant]))
    if not state.party:
        return Choose(msg("Who boards first?"), tuple(choices))
    prompt = msg("Aboard: {names}. Who else?", names=listed(play.names(state.aboard)))
    return Choose(prompt, tuple(ahead(choice) for choice in choices))


def ask_for_stand_in(play: CampaignPlay) -> Choose:
    vagrant = being_saved(play)
    prompt = msg("{name} cannot be played in this scenario. Who stands in?", name=play.name(vagrant))
    return Choose(prompt, vagrants.stand_ins(play, vagrant))


def ask_for_skills(play: CampaignPlay) -> Choose:
    vagrant = scenario_start.uncounted(play)[0]
    last, choices = play.state.souls[vagrant].skills, []
    for skills in range(1, MOST_SKILLS + 1):
        label = msg("Still {skills}", skills=skills) if skills == last else verbatim(skills)
        choices.append(act(label, "count_skills", vagrant, skills, code=number_code(skills)))
    prompt = msg("{name} begins Westbound. How many Skills has {name} now?", name=play.name(vagrant))
    return Choose(prompt, tuple(choices))


def ask_for_malady_dice(play: CampaignPlay) -> Chance:
    names = play.names(scenario_start.still_to_roll(play))
    order = plural(
        "Roll {count} die for {names} (Malady 4).",
        "Roll {count} dice, one each for {names} (Malady 4).",
        len(names),
        names=all_of(names),
    )
    return roll(D6, order, _malady_die_lands, "dice", len(names))


def _malady_die_lands(face: Face) -> Act:
    return Act("malady_die", (face.value,))


def ask_who_takes_a_bone(play: CampaignPlay) -> Choose:
    choices = []
    for seat in scenario_start.bone_takers(play):
        label = vagrants.described(play, seat)
        choices.append(act(label, "share_bone", seat.vagrant, code=codes.VAGRANTS[seat.vagrant]))
    prompt = plural(
        "Completed chapters: {count} Bone to share. Who takes one?",
        "Completed chapters: {count} Bones to share. Who takes one?",
        play.state.unshared,
    )
    return Choose(prompt, tuple(choices))


def _unpacking(play: CampaignPlay) -> Iterator[Message]:
    state, book = play.state, play.content.book
    yield msg("Lay out the game by p. {page} of the base rules.", page=book.setup_page)
    if state.got_on:
        yield msg("Keep Encore's Skills, Special Junk and In-Between cards apart.")
    else:
        yield msg("Keep Encore's Skills and Special Junk apart.")
    yield msg("The Junk deck is level {levels} of both boxes.", levels=all_of(range(1, state.junk + 1)))
    if state.junk > 1:
        yield msg("For each added level or Malady 4, up to {most} older cards may go, unpaid.", most=book.junk_removed)
    if state.bridge:
        yield bridge_order(book)


def reminders(play: CampaignPlay) -> Iterator[Message]:
    state = play.state
    if state.scenario == play.content.opening(state.mode):
        yield sentences(_unpacking(play))
    for seat in state.party:
        if began_westbound(play, seat):
            yield plural(
                "{name} begins Westbound, {wounded} of {count} Skill Wounded.",
                "{name} begins Westbound, {wounded} of {count} Skills Wounded.",
                state.souls[seat.vagrant].skills,
                name=play.name(seat.vagrant),
                wounded=seat.wounded,
            )
    if not state.tokens and chapter_count(play):
        yield plural(
            "Share {count} Bone for completed chapters.",
            "Share {count} Bones for completed chapters.",
            chapter_count(play),
        )
    holders = []
    for seat in state.party:
        if seat.bones:
            holders.append(msg("{name} {value}", name=play.name(seat.vagrant), value=seat.bones))
    if holders:
        yield msg("Bones: {holders}.", holders=listed(holders))


def ask_to_begin(play: CampaignPlay) -> Choose:
    choices = [act(msg("Begin"), "begin", code="A"), moments.read_a_moment(play)]
    if not play.state.got_on:
        choices.append(opens(msg("It calls for Cadence cards"), _cadence, play, code="B"))
    return Choose(NOTHING, tuple(choices))


def _cadence(play: CampaignPlay) -> View:
    cards = []
    for post, card in play.content.cadence.items():
        if post in play.state.posts:
            cards.append(Text(msg("{card} ({post})", card=card(), post=play.content.post_name(post)), "bold"))
    if cards:
        lead = msg("Add Encore's Cadence cards. Then remove:")
    else:
        lead = msg("Add Encore's Cadence cards. Your Mile Posts remove none of them.")
    return View(msg("Cadence cards"), (Text(lead), *cards))
