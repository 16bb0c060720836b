"""What the players can tell the books in play."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial

from msgspec.structs import replace

from engine.codes import BESIDE_NUMBERS, number_code
from engine.core.answers import Act, act
from engine.core.corrections import Change, editing
from engine.core.game import Choose
from engine.games.mice.books import labels, rules, totals
from engine.games.mice.books.state import CHEESE, MOST_LIFE, MOST_STANDING, WOUNDS
from engine.games.mice.screens import codes
from engine.games.mice.state import DICE, Chapter
from engine.text import NOTHING, Icon, Message, msg, plural, verbatim
from engine.view import Choice, Choices, Text, View, ahead, menu, opens, typed_ahead, under

# Exploring and rescues have these codes on a clear tile, where the two menus are under Other alone.
CHEESE_CODE, WOUNDS_CODE = "CBA", "CBB"
HEAL, HOW_MANY = BESIDE_NUMBERS
GAINS = {1: "AA", 2: "AB", 3: "AC"}
COSTS = {1: "BA", 2: "BB", 3: "BC", 4: "CAA", 5: "CAB", 6: "CAC"}
GIVE, ANOTHER_MOUSE = "CB", "CC"
MOST_AT_ONCE = 8


def _numbers(title: Message, prompt: Message, values: range, answer: Callable[[int], object], *more: Choice) -> View:
    """The players know each of these from the table, so it may be typed ahead."""
    choices = []
    for value in values:
        choices.append(Choice(verbatim(value), answer(value), code=number_code(value), ahead=True))
    return View(title, (Text(prompt, "bold"), Choices((*choices, *more), packed=True)))


def _entry(change: Change, *args: object) -> Callable[[int], object]:
    """The number that is picked is the change's last argument."""
    return partial(editing, NOTHING, change, *args)


def _by_figure(play: Chapter, cards: Iterable[str], build: Callable[[str], View]) -> list[Choice]:
    choices = []
    for card in cards:
        label = msg("{name}…", name=labels.with_tokens(play, card))
        choices.append(typed_ahead(codes.figure(play, card), opens(label, build, card)))
    return choices


def in_a_turn(play: Chapter) -> Iterator[Choice]:
    """With the device's dice, only what is likely to be wanted. The rest is under Other."""
    state, by_hand = play.state, DICE in play.state.by_hand
    if not play.minions:
        return
    if question := _open_question(play):
        yield under(WOUNDS_CODE, question)
    elif state.keeps(WOUNDS) and (by_hand or _wounds_are_likely(play)):
        yield _wounds_entry(play)
    if state.keeps(CHEESE) and (by_hand or totals.cheese(play, state.acting)):
        yield _cheese_entry(play)


def _wounds_are_likely(play: Chapter) -> bool:
    """An ability's, where Defeated has left the screen; or those of a thief whose loot the table keeps."""
    state = play.state
    if state.acting in state.party:
        return totals.tell_every_defeat(play)
    return play.figure(state.acting).steals and not state.keeps(CHEESE)


def under_other(play: Chapter) -> Iterator[Choice]:
    if play.state.keeps(WOUNDS):
        yield ahead(_wounds_entry(play))
    if play.state.keeps(CHEESE):
        yield ahead(_cheese_entry(play))


def _open_question(play: Chapter) -> Choice | None:
    """What the books lack to tell whether a figure has fallen, or was the last. The defender on show comes first."""
    state = play.state
    if not state.keeps(WOUNDS):
        return None
    defender = state.rolls[-1].who if state.rolls and state.rolls[-1].purpose == "defence" else ""
    wanted = state.books.life_wanted if totals.hurt(play, state.books.life_wanted) else ""
    if defender != wanted and defender in play.minions and totals.standing(play, defender) is None:
        return opens(msg("How many are left…"), _how_many, play, defender, 0)
    if wanted:
        return opens(msg("Life of {name}…", name=play.name(wanted)), _life, play, wanted)
    return None


def _life(play: Chapter, card: str) -> View:
    title, prompt = msg("Life of {name}", name=play.name(card)), msg("Which life value is on the card?")
    view = _numbers(title, prompt, range(1, MOST_LIFE + 1), lambda life: Act("life", (card, life)))
    why = Text(msg("Say it once, and captures and defeats follow from the wounds."), "legend")
    return replace(view, blocks=(*view.blocks, why))


def _how_many(play: Chapter, card: str, least: int = 1) -> View:
    prompt, values = msg("How many are on the board?"), range(least, MOST_STANDING + 1)
    return _numbers(play.figure(card).card, prompt, values, _entry(rules.count_minions, card))


def _how_many_more(play: Chapter, card: str, room: int) -> View:
    return _numbers(play.figure(card).card, msg("How many more?"), range(1, room + 1), _entry(rules.reinforce, card))


def reinforcements(play: Chapter) -> list[Choice]:
    """For each kind that is counted. It has the code under which the first of them came."""
    choices: list[Choice] = []
    if not play.state.keeps(WOUNDS):
        return choices
    for card in play.minions:
        figures = totals.standing(play, card)
        if totals.may_be_several(play, card) and figures and figures < MOST_STANDING:
            label = msg("More {card}…", card=play.figure(card).card)
            more = opens(label, _how_many_more, play, card, MOST_STANDING - figures)
            choices.append(typed_ahead(codes.figure(play, card), more))
    return choices


def with_counts(ask: Callable[[Chapter], Choose]) -> Callable[[Chapter], Choose]:
    """A question about which minions come, with the offer to say how many."""
    return partial(_with_counts, ask)


def _with_counts(ask: Callable[[Chapter], Choose], play: Chapter) -> Choose:
    question = ask(play)
    if not play.state.keeps(WOUNDS):
        return question
    prompt, (no_more, *newcomers), offers = question.prompt, question.choices, reinforcements(play)
    if offers and play.state.phase == "surge":
        prompt = _surge_prompt(play)
    return Choose(prompt, (no_more, *_offer_to_count(play), *offers, *newcomers))


def _surge_prompt(play: Chapter) -> Message:
    """More of a kind that stands are news too, once it is counted."""
    if play.state.surge_placed:
        return msg("Any others?")
    if not play.file.rooms:
        return msg("Place the room's surge minions. Do any come, of a new kind or not?")
    return msg("Place the encounter card's surge minions. Do any come, of a new kind or not?")


def _offer_to_count(play: Chapter) -> Iterator[Choice]:
    """For the lowest card that lacks a count, which is the one just named."""
    if uncounted := [card for card in play.minions if totals.standing(play, card) is None]:
        label = msg("How many {card}…", card=play.figure(uncounted[-1]).card)
        yield typed_ahead(HOW_MANY, opens(label, _how_many, play, uncounted[-1]))


def aimed(play: Chapter, choice: Choice) -> Choice:
    """For a choice whose last argument is a defence. Where that card's figures differ in wounds, it asks which."""
    *others, defence = choice.answer.args
    card = defence.who
    if not totals.hurt(play, card) or not totals.life(play, card):
        return choice

    def at(wounds: int) -> Act:
        return Act(choice.answer.trigger, (*others, replace(defence, wounds_before=wounds)))

    apart = totals.figures_apart(play, card)
    if len(apart) == 1:
        return replace(choice, answer=at(apart[0]))
    choices = []
    for wounds in apart:
        label = _one_with(play, card, wounds)
        choices.append(Choice(label, at(wounds), record=choice.record, code=number_code(wounds), ahead=True))
    return opens(choice.label, menu, play.figure(card).card, choices, msg("Which of them?"))


def _one_with(play: Chapter, card: str, wounds: int) -> Message:
    if not wounds:
        return msg("An unhurt one")
    left = labels.hearts(play, card, wounds)
    return plural("One with {count} wound, {left}", "One with {count} wounds, {left}", wounds, left=left)


def _wounds_entry(play: Chapter) -> Choice:
    return opens(msg("Wounds…"), _who_is_wounded, play, code=WOUNDS_CODE)


def _who_is_wounded(play: Chapter) -> View:
    choices = []
    for card in totals.on_the_board(play):
        if card in play.minions and totals.life(play, card) == 1:
            falls = act(msg("{name} falls", name=play.name(card)), "wound", card, 0, 1)
            choices.append(typed_ahead(codes.figure(play, card), falls))
        else:
            choices += _by_figure(play, [card], partial(_which_is_wounded, play))
    return menu(msg("Wounds"), [*choices, *_offer_to_count(play)], msg("Who is wounded or healed?"))


def _which_is_wounded(play: Chapter, card: str) -> View:
    apart = totals.figures_apart(play, card)
    if len(apart) == 1:
        return _how_badly(play, card, apart[0])
    choices = []
    for had in apart:
        one = opens(_one_with(play, card, had), _how_badly, play, card, had)
        choices.append(typed_ahead(number_code(had), one))
    return menu(play.figure(card).card, choices, msg("Which of them?"))


def _how_badly(play: Chapter, card: str, had: int) -> View:
    def wounded(wounds: int) -> Act:
        name = play.name(card)
        note = plural("{name} takes {count} wound.", "{name} takes {count} wounds.", wounds, name=name)
        return Act("wound", (card, had, wounds), note)

    title, more = labels.with_tokens(play, card), []
    if had:
        heal = _entry(rules.heal, card, had)
        healing = opens(msg("Heal…"), _numbers, title, msg("Heal how many?"), range(1, min(had, MOST_LIFE) + 1), heal)
        more.append(typed_ahead(HEAL, healing))
    if card in play.minions:
        more.append(typed_ahead(HOW_MANY, opens(msg("How many stand…"), _how_many, play, card)))
    return _numbers(title, msg("How many new wounds?"), range(1, MOST_AT_ONCE + 1), wounded, *more)


def _cheese_entry(play: Chapter) -> Choice:
    mouse = play.state.acting
    if mouse not in play.state.mice:
        return opens(msg("Mice's cheese…"), _whose_cheese, play, code=CHEESE_CODE)
    label = msg("Own {CHEESE}{cheese}…", cheese=totals.cheese(play, mouse))
    return opens(label, _cheese, play, mouse, code=CHEESE_CODE)


def _whose_cheese(play: Chapter) -> View:
    return menu(CHEESE.label, _by_figure(play, play.state.mice, partial(_cheese, play)), msg("Whose?"))


def _cheese(play: Chapter, mouse: str) -> View:
    cheese, change, choices = totals.cheese(play, mouse), _entry(rules.change_cheese, mouse), []
    for gain, code in GAINS.items():
        choices.append(Choice(msg("Gain {number}", number=gain), change(gain), code=code, ahead=True))
    for cost, code in COSTS.items():
        if cost <= cheese:
            choices.append(Choice(msg("Spend {number}", number=cost), change(-cost), code=code, ahead=True))
    if len(play.state.mice) > 1:
        if cheese:
            choices.append(typed_ahead(GIVE, opens(msg("Give…"), _to_whom, play, mouse)))
        choices.append(typed_ahead(ANOTHER_MOUSE, opens(msg("Another mouse…"), _whose_cheese, play)))
    return View(play.name(mouse), (Choices(tuple(choices), packed=True),), status=verbatim(f"{Icon.CHEESE}{cheese}"))


def _to_whom(play: Chapter, giver: str) -> View:
    title = msg("{name} gives cheese", name=play.name(giver))

    def how_much(taker: str) -> View:
        values = range(1, min(totals.cheese(play, giver), MOST_AT_ONCE) + 1)
        prompt = msg("How much to {name}?", name=play.name(taker))
        return _numbers(title, prompt, values, _entry(rules.give_cheese, giver, taker))

    takers = [mouse for mouse in play.state.mice if mouse != giver]
    return menu(title, _by_figure(play, takers, how_much), msg("To whom?"))
