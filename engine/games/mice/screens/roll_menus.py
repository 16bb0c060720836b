"""Choosing a roll. Odds stand only beside what the players are free to choose: a target or a weapon."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from engine.codes import BESIDE_NUMBERS, number_code
from engine.core.answers import act
from engine.dice.odds import percent
from engine.games.mice.books import screens as books
from engine.games.mice.rules import dice, rolling
from engine.games.mice.scenario import MOST_DICE, Reach
from engine.games.mice.screens import codes
from engine.games.mice.state import Attack, Chapter, Roll
from engine.text import Message, Phrase, listed, msg, plural
from engine.view import Choice, Choices, Text, View, menu, opens, typed_ahead, under

COUNTS = range(1, MOST_DICE + 1)
SEATS_ON_A_TURN_SCREEN = 4  # The codes of any more are those of the next turn.
USUAL_ATTACK = {"melee": Phrase("Melee {dice}"), "ranged": Phrase("Ranged {dice}")}
ATTACK_ON = {"melee": Phrase("{BLADE}{dice} {target}"), "ranged": Phrase("{BOW}{dice} {target}")}
Defends = Callable[[Message, Roll], Choice]  # a label and a defence become the choice that rolls it


def dice_label(count: int) -> Message:
    return plural("{count} die", "{count} dice", count)


def move(play: Chapter) -> Choice:
    return act(msg("Move"), "roll", Roll(play.state.acting, "move", 1), code=codes.MOVE)


def search(play: Chapter) -> Choice:
    return act(msg("Search"), "roll", Roll(play.state.acting, "search", 1), code=codes.ACTION)


def targets(play: Chapter) -> list[str]:
    state = play.state
    if state.acting in play.minions:
        return state.free_party
    if state.acting not in state.free_party:
        return []
    return [*play.minions, *play.hooks.targets(play)]


def attacks(play: Chapter) -> list[Choice]:
    """The figure's usual attack, if it is known. A minion's is listed at each of the party."""
    attack = rolling.usual_attack(play, play.state.acting)
    if not attack:
        return [opens(msg("Attack…"), weapons, play, code=codes.ACTION)]
    count = f"{attack.dice}+{attack.bonus}" if attack.bonus else str(attack.dice)
    if play.state.acting not in play.minions or len(play.state.party) > SEATS_ON_A_TURN_SCREEN:
        return [under(codes.ACTION, _aim_with_odds(play, USUAL_ATTACK[attack.reach](dice=count), attack))]

    choices = []
    for card in targets(play):
        label = ATTACK_ON[attack.reach](dice=count, target=play.name(card))
        if defence_dice := rolling.usual_defence(play, card):
            choice = _strike(play, attack, label, Roll(card, "defence", defence_dice))
        else:
            title, strike = _title(play, attack), partial(_strike, play, attack)
            choice = opens(msg("{roll}…", roll=label), _defence_dice, play, title, card, strike)
        choices.append(under(codes.figure(play, card), choice))
    return choices


def weapons(play: Chapter) -> View:
    return _attack_dice(play, "ranged" if play.figure(play.state.acting).stalwart else "melee")


def _attack_dice(play: Chapter, reach: Reach) -> View:
    who = play.state.acting
    has_the_weapon = reach == "melee" and play.state.wielder == who
    choices = []
    for count in COUNTS:
        if has_the_weapon:
            choice = opens(dice_label(count), _weapon_use, play, count)
        else:
            choice = _aim(play, dice_label(count), Attack(reach, count))
        choices.append(typed_ahead(number_code(count), choice))
    if reach == "melee":
        ranged = opens(msg("Ranged…"), _attack_dice, play, "ranged")
        choices.append(typed_ahead(BESIDE_NUMBERS[0], ranged))
        prompt = msg("Melee: how many dice?")
    else:
        prompt = msg("Ranged: how many dice?")
    advice = msg("Count weapons and abilities.")
    if has_the_weapon:
        advice = msg("Count weapons and abilities, but not the {weapon}.", weapon=play.weapon.name())
    blocks = Text(prompt, "bold"), Text(advice), Choices(tuple(choices), packed=True)
    return View(msg("{name} attacks", name=play.name(who)), blocks)


def _weapon_use(play: Chapter, count: int) -> View:
    weapon = play.weapon.weapon
    assert weapon
    uses = [("A", weapon.dice, Phrase("{dice}+{more} dice, keep it"))]
    if weapon.last_dice:
        uses.append(("B", weapon.last_dice, Phrase("{dice}+{more} dice, then discard it")))
    uses.append(("C", 0, Phrase("{dice}+{more} dice, another weapon")))
    choices = []
    for code, more, use in uses:
        choice = _aim_with_odds(play, use(dice=count, more=more), Attack("melee", count, more))
        choices.append(under(code, choice))
    return menu(play.weapon.name(), choices, msg("Decide before the roll."))


def _with_odds(play: Chapter, attack: Attack, label: Message, defence: Roll) -> Message:
    roll = rolling.attack_roll(play.state.acting, attack)
    chance = percent(dice.chance_to_wound(play, roll, defence))
    return msg("{roll}: {chance} wound", roll=label, chance=chance)


def _strike(play: Chapter, attack: Attack, label: Message, defence: Roll) -> Choice:
    record = msg("{name} attacks {target}", name=play.name(play.state.acting), target=play.name(defence.who))
    return books.aimed(play, act(label, "attack", attack, defence, record=record))


def _title(play: Chapter, attack: Attack) -> Message:
    name, count = play.name(play.state.acting), attack.dice + attack.bonus
    if attack.reach == "melee":
        return plural("{name}: melee, {count} die", "{name}: melee, {count} dice", count, name=name)
    return plural("{name}: ranged, {count} die", "{name}: ranged, {count} dice", count, name=name)


def _only_defence(play: Chapter) -> Roll | None:
    """If there is one target, and its dice are known."""
    cards = targets(play)
    if len(cards) == 1 and (count := rolling.usual_defence(play, cards[0])):
        return Roll(cards[0], "defence", count)
    return None


def _aim(play: Chapter, label: Message, attack: Attack) -> Choice:
    if defence := _only_defence(play):
        return _strike(play, attack, label, defence)
    return opens(label, _which_target, play, attack)


def _aim_with_odds(play: Chapter, label: Message, attack: Attack) -> Choice:
    if defence := _only_defence(play):
        return _strike(play, attack, _with_odds(play, attack, label, defence), defence)
    return opens(msg("{roll}…", roll=label), _which_target, play, attack)


def _which_target(play: Chapter, attack: Attack) -> View:
    title, cards, strike = _title(play, attack), targets(play), partial(_strike, play, attack)
    if play.state.acting in play.minions:
        return _defenders(play, title, cards, strike)
    return _defenders(play, title, cards, strike, attack)


def defend(play: Chapter, hits: int = 0) -> View:
    """A defence on its own: against whatever the table has thrown."""
    return _defenders(play, msg("Defend"), [*play.state.free_party, *play.minions], partial(_block, play, hits))


def _block(play: Chapter, hits: int, label: Message, defence: Roll) -> Choice:
    record = msg("{name} defends", name=play.name(defence.who))
    return books.aimed(play, act(label, "roll", replace(defence, against=hits), record=record))


def _defence_dice(play: Chapter, title: Message, card: str, defends: Defends) -> View:
    choices = []
    for count in COUNTS:
        choices.append(typed_ahead(number_code(count), defends(dice_label(count), Roll(card, "defence", count))))
    prompt = msg("{name}: how many defence dice?", name=play.name(card))
    return View(title, (Text(prompt, "bold"), Choices(tuple(choices), packed=True)))


def _defenders(
    play: Chapter, title: Message, cards: list[str], defends: Defends, odds_of: Attack | None = None
) -> View:
    """A figure whose dice are not known yet is asked for them next."""
    if len(cards) == 1 and not rolling.usual_defence(play, cards[0]):
        return _defence_dice(play, title, cards[0], defends)
    choices, known = [], []
    for card in cards:
        name, code = play.name(card), codes.figure(play, card)
        asking = typed_ahead(code, opens(msg("{name}…", name=name), _defence_dice, play, title, card, defends))
        usual = rolling.usual_defence(play, card)
        if not usual:
            choices.append(asking)
            continue
        known.append(asking)
        label, defence = listed((name, dice_label(usual))), Roll(card, "defence", usual)
        if odds_of:
            label = _with_odds(play, odds_of, label, defence)
        choices.append(typed_ahead(code, defends(label, defence)))
    if known:
        prompt = msg("Who defends with other dice?")
        choices.append(opens(msg("Other dice…"), menu, title, known, prompt, code=codes.BESIDE_FIGURES))
    return menu(title, choices, Text(msg("Who defends?"), "bold"))
