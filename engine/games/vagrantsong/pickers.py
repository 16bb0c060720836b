"""The menus in which the players give what only their booklets know: a Moment, or a page."""

from collections.abc import Callable
from typing import get_args

from msgspec.structs import replace

from engine.games.vagrantsong.campaign import Ride
from engine.games.vagrantsong.content import Booklet, Page
from engine.play import Act, act
from engine.view import Choice, Choices, Icon, View, menu, number_menu, opens

PAGES = {"base": range(1, 121), "encore": range(1, 101)}  # generous: the booklets' lengths are not known


def named(play: Ride, name: str) -> Choice:
    moment = play.content.moments[name]
    outcome = {"saved": f": {moment.vagrant} is saved", "lost": ": the rescue failed"}.get(moment.fate, "")
    return act(name + outcome + f" {Icon.WARNING}" * (moment.ending == "lost"), "name_moment", name)


def moment_menu(play: Ride) -> View:
    moments = play.content.moments
    last = sum(name.removeprefix("B-").isdigit() for name in moments)
    view = number_menu("Moment", "Which B-number?", range(1, last + 1), lambda n: Act("name_moment", (f"B-{n}",)))
    if play.state.got_on:
        others = [
            named(play, play.content.moment_with(completes=True)),
            named(play, play.content.moment_with(ending="lost")),
        ]
    else:
        others = [opens("A base game Moment ends the campaign", menu, "The end", endings())]
    return replace(view, blocks=(*view.blocks, Choices(tuple(others))))


def endings() -> list[Choice]:
    return [act("The campaign is won", "end", "won"), act(f"The campaign is lost {Icon.WARNING}", "end", "lost")]


def booklets(answer: Callable[[Page], object]) -> list[Choice]:
    def pages(booklet: Booklet) -> View:
        title = f"{booklet.title()} booklet"
        return number_menu(title, "On which page?", PAGES[booklet], lambda n: answer(Page(booklet, n)))

    return [opens(f"{booklet.title()} booklet, page…", pages, booklet) for booklet in get_args(Booklet)]
