"""Choosing a roll, with its odds beside each choice."""

from collections.abc import Callable, Iterator

from msgspec.structs import replace

from engine.games.mice_portents import captive, dice, rolling
from engine.games.mice_portents.box import MOST_DICE, action_die
from engine.games.mice_portents.rolling import dice_counted
from engine.games.mice_portents.table import BARREL, OAKGUARD, Attack, Chapter, Reach, Roll
from engine.odds import percent
from engine.play import act
from engine.view import Choice, Icon, Text, View, counted, menu, opens

COUNTS = range(1, MOST_DICE + 1)
REACHES: dict[Reach, str] = {"melee": f"Melee {Icon.BLADE}", "ranged": f"Ranged {Icon.BOW}"}
Defends = Callable[[str, Roll], Choice]  # a label and a defence become the choice that rolls it


def _odds(play: Chapter, roll: Roll) -> str:
    return percent(dice.chance(action_die(play.numbers), roll, rolling.needed(play, roll)))


def move(play: Chapter) -> Choice:
    return act("Move", "roll", Roll(play.state.acting, "move", 1))


def search(play: Chapter) -> Choice:
    roll = Roll(play.state.acting, "search", 1)
    return act(f"Search: {_odds(play, roll)}", "roll", roll)


def pull(play: Chapter) -> View:
    table, full = play.state, play.numbers.number("figures-in-a-space")
    rolls = (Roll(table.acting, "pull", count) for count in range(1, min(full - 1, table.figures) + 1))
    choices = (
        act(f"{counted(roll.dice - 1, 'friend')}, {dice_counted(roll.dice)}: {_odds(play, roll)}", "roll", roll)
        for roll in rolls
    )
    return menu(
        "Pull",
        choices,
        f"From land beside him, it takes {play.numbers.number('stars-to-pull')} {Icon.STAR} in one roll. "
        f"Nobody can pull from a space that holds {full} figures.",
        Text(f"How many other mice or Oakguard share {play.name(table.acting)}'s space?", "bold"),
    )


def _free_party(play: Chapter) -> list[str]:
    return [member for member in play.state.party if play.state.free(member)]


def targets(play: Chapter) -> list[str]:
    acting = play.state.acting
    if acting in play.minions:
        return _free_party(play)
    return [*play.minions, *[BARREL] * captive.can_smash(play)] if acting in _free_party(play) else []


def attacks(play: Chapter) -> Iterator[Choice]:
    """The figure's usual attack, if it is known, and then the way to any other."""
    usual = rolling.usual_attack(play, play.state.acting)
    if usual:
        count = f"{usual.dice}+{usual.dagger}" if usual.dagger else str(usual.dice)
        yield _aimed(play, f"{usual.reach.title()} {count}", usual)
    yield opens("Other attack…" if usual else "Attack…", _weapons, play)


def _weapons(play: Chapter) -> View:
    who = play.state.acting

    def choice(attack: Attack) -> Choice:
        label = dice_counted(attack.dice)
        if attack.reach == "melee" and play.state.dagger == who:
            return opens(f"{label}…", _dagger, play, attack)
        return _aimed(play, label, attack)

    reaches: list[Reach] = ["ranged"] if who == OAKGUARD else list(REACHES)
    choices = (replace(choice(Attack(reach, n)), group=REACHES[reach]) for reach in reaches for n in COUNTS)
    extras = "weapons and abilities" + ", but not the Hooked Dagger" * (play.state.dagger == who)
    return menu(f"{play.name(who)} attacks", choices, f"How many dice? Count {extras}.")


def _dagger(play: Chapter, attack: Attack) -> View:
    number = play.numbers.number
    uses = {number("dagger-dice"): "keep it", number("last-dagger-dice"): "then discard it", 0: "another weapon"}
    choices = (_aimed(play, f"{attack.dice}+{n} dice, {use}", replace(attack, dagger=n)) for n, use in uses.items())
    return menu("Hooked Dagger", choices, "Decide before the roll.")


def _lone_defence(play: Chapter) -> Roll | None:
    """Where there is one target and its dice are known, nothing is left to ask."""
    target, *others = targets(play)
    count = rolling.usual_defence(play, target)
    return Roll(target, "defence", count) if count and not others else None


def _aimed(play: Chapter, label: str, attack: Attack) -> Choice:
    roll = rolling.attack_roll(play.state.acting, attack)

    def strike(label: str, defence: Roll) -> Choice:
        chance = dice.chance_to_wound(action_die(play.numbers), roll, defence)
        return act(f"{label}: {percent(chance)} wound", "attack", attack, defence)

    if defence := _lone_defence(play):
        return strike(label, defence)
    title = f"{play.name(roll.who)}: {attack.reach}, {dice_counted(roll.dice)}"
    return opens(f"{label}: {_odds(play, roll)} hit", _defenders, play, title, targets(play), strike)


def defend(play: Chapter, hits: int = 0) -> View:
    """A defence on its own: against the barrel, or whatever else the table has thrown."""

    def block(label: str, defence: Roll) -> Choice:
        defence = replace(defence, against=hits)
        return act(f"{label}: {_odds(play, defence)} block", "roll", defence)

    return _defenders(play, "Defend", [*_free_party(play), *play.minions], block)


def _defenders(play: Chapter, title: str, cards: list[str], defends: Defends) -> View:
    def counts(card: str) -> View:
        choices = (defends(dice_counted(n), Roll(card, "defence", n)) for n in COUNTS)
        return menu(title, choices, f"{play.name(card)}: how many defence dice?")

    def asked(card: str) -> Choice:
        return opens(f"{play.name(card)}…", counts, card)

    def usual(card: str) -> Choice:
        count = rolling.usual_defence(play, card)
        if not count:
            return asked(card)
        return defends(f"{play.name(card)}, {dice_counted(count)}", Roll(card, "defence", count))

    if len(cards) == 1 and not rolling.usual_defence(play, cards[0]):
        return counts(cards[0])
    choices = [*map(usual, cards)]
    if known := [asked(card) for card in cards if rolling.usual_defence(play, card)]:
        choices.append(opens("Other dice…", menu, title, known, "Who defends with other dice?"))
    return menu(title, choices, "Who defends?")
