"""What befalls a handheld in mid-game. Each gives it back switched on again, with no step missing."""

from firmware.storage.data_folder import BACKUP, SAVES
from tests.handset import Handset

PAGE = 4096
VERSION = range(60, 64)  # A higher number here is taken for a newer release's file, which is refused untouched.


def standing(saves):
    return [(saved, saves.step(saved.id, saved.step)) for saved in saves.games()]


def pulled_plug(hand, rng, **settings):
    """Nothing is tidied up."""
    before, game = standing(hand.saves), hand.open_game
    assert not game or (before[0][0].step, before[0][1]) == (game.step, game.last), "a shown step is unsaved"
    hand.database.caretaker.wait()  # A copy of the folder cannot stand for one moment while a backup is written.
    hand = hand.unplugged(**settings)
    assert standing(hand.saves) == before
    assert not hand.database.notice
    return hand


def damaged_file(hand, rng, **settings):
    """The saves or their backup, while the other is sound."""
    before = standing(hand.saves)
    hand.database.caretaker.back_up()
    hand.database.caretaker.wait()
    hand.off()
    path = hand.folder / rng.choice([SAVES, SAVES, BACKUP])
    if path.exists():
        rng.choice([flip_a_bit, blank_a_page, cut_short, remove])(path, rng)
    hand = Handset(hand.folder, **settings)
    assert standing(hand.saves) == before, hand.text
    hand.database.check()
    hand.database.caretaker.wait()
    if hand.database.caretaker.trouble:  # A large file is checked only now, and the players are told to restart.
        hand.off()
        hand = Handset(hand.folder, **settings)
        assert standing(hand.saves) == before, hand.text
    return hand


def flip_a_bit(path, rng):
    data, place = bytearray(path.read_bytes()), rng.randrange(path.stat().st_size)
    if place not in VERSION:
        data[place] ^= 1 << rng.randrange(8)
    path.write_bytes(data)


def blank_a_page(path, rng):
    with path.open("r+b") as file:
        file.seek(rng.randrange(0, path.stat().st_size, PAGE))
        file.write(bytes(PAGE))


def cut_short(path, rng):
    path.write_bytes(path.read_bytes()[: rng.randrange(path.stat().st_size)])


def remove(path, rng):
    path.unlink()
