"""The screens of a box that is being entered."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from engine.box import visits
from engine.box.fields import Field, Item, Total
from engine.box.numbers import Known
from engine.box.sheet import Sheet
from engine.text import NOTHING, Message, joined, listed, msg, plural, sentences, verbatim
from engine.view import Block, Choice, Choices, Counters, Text, View, menu

TITLE = msg("Our box")
ASKED, LATER = verbatim("?"), verbatim("…")


class News(NamedTuple):
    """A card is never drawn with its last value, so the next screen repeats it."""

    just_saved: Message = NOTHING
    count_closed: Message = NOTHING


def with_card(
    question: View, visit: Item, asked: Field, known: Mapping[str, Known], other_ways: Sequence[Choice], news: News
) -> View:
    """A question about one value, under the card as far as it is known."""
    card = _card(visit, asked, known)
    above = [card]
    if visit.german not in visit.heading:
        above.insert(0, Text(msg("On the card: {name}.", name=visit.german), printed=visit.german))
    if news.count_closed:
        above.insert(0, Text(news.count_closed, "bold", aside=True))

    tips = [news.just_saved]
    if any(choice.ahead for choice in question.choices):
        still_to_type = visits.missing(visit, known)
        tips[:0] = [field.how for field in still_to_type]
        if len(still_to_type) > 1 and isinstance(card, Counters):  # A longer list may be on a later page.
            tips.append(msg("Type the values in this order, without waiting."))
    below = [Choices(tuple(other_ways), packed=True), *(Text(tip, "legend") for tip in tips if tip)]

    blocks = question.blocks
    end = next(place for place, block in enumerate(blocks, 1) if isinstance(block, Choices))  # of page one's answers
    practice = any(field.key in known and known[field.key].origin == "practice" for field in visit.fields)
    return replace(question, blocks=(*above, *blocks[:end], *below, *blocks[end:]), practice=practice, entry=True)


def _card(visit: Item, asked: Field, known: Mapping[str, Known]) -> Block:
    values = []
    for field in visit.fields:
        if field.key in known:
            values.append((field.label, field.kind.shown(known[field.key].value)))
        else:
            values.append((field.label, ASKED if field is asked else LATER))
    if len(values) <= visits.VALUES_AT_ONCE:
        return Counters(tuple(values))
    return Text(listed(msg("{name}: {value}", name=name, value=value) for name, value in values), "small", aside=True)


def news_of(sheet: Sheet, visit: Item, known: Mapping[str, Known]) -> News:
    return News(_just_saved(visit, known), _count_closed(sheet, visit, known))


def _just_saved(visit: Item, known: Mapping[str, Known]) -> Message:
    values = []
    for field in visit.fields:
        if field.key in known:
            values.append(joined(" ", (field.label, field.kind.shown(known[field.key].value))))
    return msg("Just saved: {values}.", values=joined("; ", values))


def _count_closed(sheet: Sheet, visit: Item, known: Mapping[str, Known]) -> Message:
    """Kinds are about to be passed over. If a slip is the cause, the players must hear of it now."""
    for total in sheet.totals:
        if visits.closes_early(total, visit, known):
            found = visits.found(total, known)
            return msg("That makes all {found} {cards}, so there are no others.", found=found, cards=total.label)
    return NOTHING


def wrong_total(total: Total, known: Mapping[str, Known], choices: Iterable[Choice]) -> View:
    prompt = msg(
        "These make {found} {cards}, but a box holds {wanted}. Which is wrong?",
        found=visits.found(total, known),
        cards=total.label,
        wanted=str(known[total.key].value),
    )
    return menu(TITLE, choices, prompt)


def what_is_missing(sheet: Sheet, known: Mapping[str, Known]) -> Message:
    said = []
    if count := sum(len(visits.to_enter(sheet, item, known)) for item in sheet.items):
        said.append(plural("{count} value is missing.", "{count} values are missing.", count))
    for total in sheet.totals:
        if visits.is_wrong(total, known):
            said.append(msg("The {cards} do not add up.", cards=total.label))
    return sentences(said)


def finished(sheet: Sheet, known: Mapping[str, Known], onward: Choice, news: News) -> View:
    if lacking := what_is_missing(sheet, known):
        verdict = sentences((msg("That was the last card."), lacking, msg("A game asks for what it needs.")))
    else:
        verdict = msg("Our box is complete.")
    return menu(TITLE, [onward], Text(verdict, "bold"), *news)
