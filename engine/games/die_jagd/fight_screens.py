"""The questions and screens of a fight, with the chance of winning it."""

from collections.abc import Iterator

from engine.andor.battle import fixed
from engine.andor.dice import RED, Throw, picture, score, working
from engine.game import Choose, told
from engine.games.die_jagd import fight, king, orfen, sides
from engine.games.die_jagd.hunt import Hunting
from engine.odds import percent
from engine.play import act
from engine.view import Block, Choice, Choices, Icon, Text, View, menu, opens

COUNTS = {"best": "the best counts", "group": "equal ones add up", "last": "the last counts"}
DOOMS = {"wolf": "the king would reach the black wolf", "time": "the narrator would reach the N tile"}


def _fight_on(play: Hunting, label: str) -> Iterator[Choice]:
    if fight.can_fight_on(play):
        cost = sides.standing(play).costs[0]
        label += f" {Icon.HEART}−{cost}" * bool(cost) + f" {Icon.WARNING}" * bool(king.doom(play, kill=True))
        yield act(label, "fight", key="A")


def muster(play: Hunting) -> Choose:
    hero, battle = play.state.orfen, play.state.fighting

    def stand(space: int) -> Choice:
        where = f"On {space}, with no bow" if space == battle.space else f"From {space}"
        return act(f"{where}: {Icon.SWORD}{sides.total(sides.terms(play, space))}", "stand", space)

    stands = [stand(space) for space in (*play.content.board.beside(battle.space), battle.space)]
    bow = f"Bow: {'no' if battle.stand == battle.space else f'from {battle.stand}'}"
    return Choose(
        "",
        (
            *_fight_on(play, f"Fight with {Icon.SWORD}{hero.strength} {Icon.HEART}{hero.willpower}"),
            *orfen.board(play),
            opens(bow, menu, "Bow", stands, "With a bow he can attack from a neighbouring space."),
            act("Do not fight", "break_off"),
        ),
    )


def aim(play: Hunting) -> Choose:
    """Each choice has the chance of winning the whole fight with it."""
    thrown, odds, standing = play.state.round, sides.odds(play), sides.standing(play)
    ours, _ = sides.totals(play)

    def chance(throw: Throw) -> str:
        return percent(odds.chance_with(throw, standing))

    points = ours - odds.hero.strength
    choices = [act(f"Keep {ours}: {chance(fixed(points))}", "keep", key="A")]
    if fight.may_roll_on(play):
        rest = odds.hero.throw(standing.willpower)._replace(number=thrown.dice - len(thrown.ours))
        choices.append(act(f"Next die: {chance(rest)}", "roll_on", key="B"))
    for herb in sorted(set(play.state.orfen.herbs)):
        choices.append(act(f"Herb +{herb}: {chance(fixed(points + herb))}", "herb", herb))
    return Choose("", tuple(choices))


def standoff(play: Hunting) -> Choose:
    choices = list(_fight_on(play, "Fight on"))
    if fight.may_shield(play):
        now = sides.standing(play)
        saved = now._replace(willpower=fight.shielded_willpower(play), shields=now.shields - 1)
        choices.append(act(f"Shield: {percent(sides.odds(play).chance(saved))}", "shield", key="B"))
    choices.append(act("Break off" if play.state.orfen.willpower else "Accept defeat", "break_off", key="C"))
    return Choose("", tuple(choices))


def spoils(play: Hunting) -> Choose:
    reward = play.numbers.number(f"{play.state.fighting.kind}.reward")
    room = play.content.base.most_willpower - play.state.orfen.willpower

    def mix(willpower: int) -> Choice:
        gold = reward - willpower
        label = f"{gold} gold " * bool(gold) + f"{Icon.HEART}+{willpower}" * bool(willpower)
        return act(label.strip(), "reward", gold, willpower)

    return Choose("", tuple(map(mix, range(min(reward, room) + 1))))


def _chance(play: Hunting) -> Text:
    odds, hours = sides.odds(play), play.content.base.hours
    whole_day = percent(odds.chance(sides.standing(play)))
    if play.state.orfen.hour >= hours:
        return Text(f"Chance to win in overtime: {whole_day}", "bold")
    in_time = percent(odds.chance(sides.standing(play, overtime=False)))
    return Text(f"Win by hour {hours}: {in_time}" + f", with overtime: {whole_day}" * (whole_day != in_time), "bold")


def _throw(throw: Throw) -> str:
    dice = f"{throw.number} {throw.die.name} dice, {COUNTS[throw.counting]}"
    return dice if throw.number > 1 else f"1 {throw.die.name} die"


def _line_up(play: Hunting) -> Iterator[Text]:
    hero, battle, foe = play.state.orfen, play.state.fighting, sides.creature(play)
    parts = sides.terms(play, battle.stand)
    yield Text(f"Orfen {Icon.HEART}{hero.willpower}: {sides.written(parts)} = {Icon.SWORD}{sides.total(parts)}", "bold")
    yield Text(_throw(sides.orfen(play).throw(hero.willpower)), "small")
    yield Text(f"{battle.kind.title()} {Icon.HEART}{battle.willpower}: {Icon.SWORD}{foe.strength}", "bold")
    yield Text(_throw(foe.throw(battle.willpower)), "small")


def _dice(play: Hunting) -> Iterator[Block]:
    hero, battle, thrown = play.state.orfen, play.state.fighting, play.state.round
    ours, theirs = sides.totals(play)
    if thrown.ours:
        sum_ = f"{sides.written(thrown.terms)} + {working(thrown.counting, thrown.ours)}"
        yield Text(f"Orfen {Icon.HEART}{hero.willpower}: {sum_}")
        yield picture([sides.orfens_die(play, black=thrown.black)] * thrown.dice, thrown.counting, thrown.ours, ours)
    foe = f"{battle.kind.title()} {Icon.HEART}{battle.willpower}: {theirs - score('group', thrown.theirs)} strength"
    if thrown.theirs:
        yield Text(f"{foe} + {working('group', thrown.theirs)}")
        yield picture([RED] * len(thrown.theirs), "group", thrown.theirs, theirs)
    else:
        yield Text(f"{foe}, yet to roll")


def view(play: Hunting, prompt: str, choices: tuple[Choice, ...]) -> View:
    hunt, battle = play.state, play.state.fighting
    notes = told([note for note in play.notes if note.rule != "sums"])
    blocks: list[Block] = [*(_dice(play) if battle.round else _line_up(play)), *notes]
    if hunt.phase in ("muster", "standoff"):
        blocks.append(_chance(play))
    elif hunt.phase == "aim":
        blocks.append(Text("Each choice shows the chance to win the whole fight.", "small"))
    if hunt.phase != "spoils" and (doom := king.doom(play, kill=True)):
        blocks.append(Text(f"A kill loses the legend: {DOOMS[doom]}.", "banner"))
    blocks += [Text(prompt, "bold")] * bool(prompt)
    status = f"Round {battle.rounds} · Hour {hunt.orfen.hour}" if battle.rounds else "Is Orfen's board right?"
    title = f"{battle.kind.title()} on {battle.space}"
    return View(title, (*blocks, Choices(choices, packed=True)), "beaten" * (hunt.phase == "spoils"), status)
