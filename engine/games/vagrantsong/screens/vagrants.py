"""What each Vagrant holds, and the menus that change it."""

from msgspec.structs import replace

from engine.core.answers import act
from engine.games.vagrantsong.rules.party import bones_named
from engine.games.vagrantsong.screens import codes
from engine.games.vagrantsong.state import CampaignPlay, Seat
from engine.text import NOTHING, Message, joined, listed, msg, plural
from engine.view import Choice, Text, View, menu, opens, typed_ahead


def holdings(seat: Seat) -> Message:
    bones, coins, held = seat.bones + seat.kept_bones, seat.coins + seat.kept_coins, []
    if bones:
        held.append(bones_named(bones))
    if coins:
        held.append(plural("{count} Coin", "{count} Coins", coins))
    if seat.baggage:
        held.append(msg("Baggage"))
    return listed(held)


def described(play: CampaignPlay, seat: Seat) -> Message:
    name, held = play.name(seat.vagrant), holdings(seat)
    return msg("{name}: {value}", name=name, value=held) if held else name


def all_holdings(play: CampaignPlay) -> Message:
    return joined(" · ", (described(play, seat) for seat in play.state.party if holdings(seat)))


def stand_ins(play: CampaignPlay, old: str) -> tuple[Choice, ...]:
    return tuple(act(play.name(new), "change", old, new, code=codes.VAGRANTS[new]) for new in play.state.benched)


def vagrants_menu(play: CampaignPlay) -> View:
    choices = []
    for seat in play.state.party:
        choice = opens(described(play, seat), vagrant_menu, play, seat)
        choices.append(typed_ahead(codes.VAGRANTS[seat.vagrant], choice))
    return menu(msg("Vagrants"), choices, msg("Who gains or gives up something?"))


def vagrant_menu(play: CampaignPlay, seat: Seat) -> View:
    vagrant, choices, burden = seat.vagrant, [], NOTHING

    def offer(code: str, label: Message, trigger: str) -> None:
        choices.append(typed_ahead(code, act(label, trigger, vagrant)))

    if play.state.tokens:
        offer("A", msg("Gain a Bone"), "gain_bones")
        offer("BB", msg("Gain a Common Coin"), "gain_coins")
    if seat.coins:
        offer("BC", msg("Spend a Common Coin"), "spend_coin")
    if seat.baggage:
        offer("CB", msg("Shed the Baggage"), "shed_baggage")
        burden = play.content.vagrants[vagrant].burdened()
    else:
        offer("CA", msg("Gain Baggage"), "gain_baggage")
    if seat.bones:
        offer("CC", msg("Return a Bone"), "spend_bone")
    choices.append(typed_ahead(codes.RITUAL_COIN, act(msg("Ritual reward: a coin for Camp"), "earn")))
    view = menu(play.name(vagrant), choices, holdings(seat))
    if burden:
        return replace(view, blocks=(*view.blocks, Text(burden)))
    return view
