"""A saved position, and what the rules read off it."""

from typing import Literal

from msgspec import Struct, field

from engine.core.game import State
from engine.core.play import Play
from engine.dice.pools import Face
from engine.games.mice.books.state import Books
from engine.games.mice.content import Content, Figure
from engine.games.mice.hooks import Hooks
from engine.games.mice.scenario import ChapterFile, Ending, Find, Reach, Room
from engine.scenarios.moments import Story
from engine.scenarios.schema import NO_TEXT
from engine.text import Message, msg

UNNAMED_ROOM = Room(name=NO_TEXT)  # A chapter that lists no rooms numbers them, from "1".
DICE, INITIATIVE = "dice", "initiative"  # streams of chance

Purpose = Literal["move", "melee", "ranged", "defence", "search", "pull"]


class Attack(Struct, frozen=True, omit_defaults=True):
    reach: Reach
    dice: int
    bonus: int = field(default=0, name="dagger")  # the dice that the chapter's weapon adds


class Roll(Struct, omit_defaults=True):
    who: str
    purpose: Purpose
    dice: int
    against: int = 0  # the hits that a defence meets, if known
    faces: list[Face] = field(default_factory=list)
    wounds_before: int = 0  # tells a defender from the other figures of its card

    @property
    def missing(self) -> int:
        return self.dice - len(self.faces)


class ChapterState(State, kw_only=True):
    page: int = 0
    end: int = 0
    wheel: int = 0
    surging: bool = False  # the hourglass has moved, and the surge's minions are still to come
    surge_placed: bool = False  # the players have named a first kind of them

    room: str = ""
    visited: list[str] = field(default_factory=list)
    encountered: list[str] = field(default_factory=list)  # rooms that have had their encounter card
    surged: list[str] = field(default_factory=list)  # rooms that have had their surge minions
    searched: list[str] = field(default_factory=list)  # rooms whose special search is taken
    cards_drawn: int = 0
    story: Story = field(default_factory=Story)

    track: list[str] = field(default_factory=list)  # initiative, top first
    place: int = 0  # of the card whose turn it is
    between_turns: bool = False  # that card's turn is yet to begin, as when the end of a round brings a surge
    round_ends: bool = False  # before that turn, since the last card has left the track in its own
    dealt: int | None = None  # during a shuffle, how many cards have their place

    mice: list[str] = field(default_factory=list)
    ally: str = ""  # the one card that the party's allies share
    allies: int = 0  # how many have joined
    captured: list[str] = field(default_factory=list)  # a name for each figure, so the ally may repeat
    # Saves know these two by what they are in the first chapter released.
    wielder: str = field(default="", name="dagger")  # of the chapter's weapon
    hunted: bool = field(default=False, name="olga")  # by what the night brings

    rolls: list[Roll] = field(default_factory=list)  # those on show: one, or an attack and its defence
    attacks: dict[str, Attack] = field(default_factory=dict)  # as the players last gave them
    defences: dict[str, int] = field(default_factory=dict)
    books: Books = field(default_factory=Books)

    @property
    def acting(self) -> str:
        return self.track[self.place]

    def clear_turn(self) -> None:
        self.rolls = []

    @property
    def party(self) -> list[str]:
        return [*self.mice, self.ally] if self.allies else list(self.mice)

    def free(self, member: str) -> int:
        """How many of a party card's figures are on the board."""
        return (self.allies if member == self.ally else 1) - self.captured.count(member)

    @property
    def free_party(self) -> list[str]:
        return [member for member in self.party if self.free(member)]

    @property
    def figures(self) -> int:
        return sum(map(self.free, self.party))


class Chapter(Play[ChapterState, Content]):
    @property
    def file(self) -> ChapterFile:
        return self.content.chapter

    @property
    def hooks(self) -> Hooks:
        return self.content.hooks

    @property
    def room(self) -> Room:
        return self.room_called(self.state.room)

    @property
    def here(self) -> Message:
        return self.room_name(self.state.room)

    @property
    def ending(self) -> Ending | None:
        """That of the first moment to have ended the chapter."""
        for moment in self.state.story.happened:
            if end := self.file.moments[moment].end:
                return self.file.endings[end]
        return None

    @property
    def armoury(self) -> str:
        """The room whose special search is a weapon, if any."""
        for name, room in self.file.rooms.items():
            if room.search and room.search.weapon:
                return name
        return ""

    @property
    def weapon(self) -> Find:
        find = self.file.rooms[self.armoury].search
        assert find
        return find

    @property
    def is_free_mouse(self) -> bool:
        """Whether one has the turn."""
        return self.state.acting in self.state.mice and bool(self.state.free(self.state.acting))

    @property
    def find(self) -> Find | None:
        """This room's special search, until it is taken."""
        return None if self.state.room in self.state.searched else self.room.search

    @property
    def minions(self) -> list[str]:
        return [card for card in self.state.track if self.figure(card).side == "minion"]

    def figure(self, card: str) -> Figure:
        return self.content.figures[card]

    def name(self, card: str) -> Message:
        return self.figure(card).name()

    def one_of(self, card: str) -> Message:
        """A single figure of a card, as a sentence's subject."""
        figure = self.figure(card)
        return figure.one() if figure.one else figure.name()

    def room_called(self, room: str) -> Room:
        return self.file.rooms.get(room, UNNAMED_ROOM)

    def room_name(self, room: str) -> Message:
        if room in self.file.rooms:
            return self.file.rooms[room].name()
        return msg("Room {number}", number=room)
