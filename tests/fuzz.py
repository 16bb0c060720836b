"""Mutated input for every parser of ours. Each input is accepted or refused in one line, within the caps."""

import contextlib
import io
import json
import logging
import random
import re
import resource
import signal
import sys
import tempfile
import zlib
from collections import Counter
from functools import cache
from pathlib import Path

import msgspec

import content
from engine.dice.notation import write_pool
from engine.dice.odds import odds, ways_of
from engine.dice.pools import DiceError
from engine.games import ANY_SCENARIO
from firmware import languages
from firmware.cli import terminal_dice
from firmware.errors import UserError
from firmware.hosts import settings
from firmware.hosts.drive import drive
from firmware.play import library
from firmware.storage import box_files, scenario_files
from firmware.storage.shelf import Shelved
from firmware.storage.transfer import exporting, importing
from firmware.web.phone import link
from tests.display.inspection import inspect
from tests.engine.box.test_german_words import TWINS
from tests.engine.roller.fuzzing import kit_files, play_with_the_box, with_an_odd_value
from tests.engine.scenarios.fuzzing import load_and_play, with_odd_fields
from tests.firmware.storage.odd_messages import ODD_MESSAGES
from tests.handset import Handset
from tests.manual import examples
from tests.soak.phones import pages

CPU_SECONDS, MEMORY = 2, 2**30  # for each input; for the process
SCRAPS = [
    *'[]{}"=,.:#!+-%\\\n\r\t\0 0197dwDWäß²٣−–?火\ufeff\ue000\u202e',
    *(
        "9" * 5000,
        "0x" + "f" * 5000,
        "1e999",
        "nan",
        "-1",
        "100",
        "true",
        "[]",
        "{}",
        '""',
        "[" * 2000,
        "a." * 2000,
        "a." * 20_000,
        "W" * 300,
        "1979-05-27",
    ),
]
VALUES = [None, True, -1, 0, 10**30, 1.5, "", "?", "x" * 500, [], [[]], ["a"], {}, {"a": 1}]
VALUES += ODD_MESSAGES.values()


def mutated(text, rng):
    for _ in range(rng.choice([1, 1, 2, 4])):
        pieces = re.findall(r"\w+|\W", text) or [""]
        at, span = rng.randrange(len(pieces)), rng.choice([0, 1, 1, 1, 5])
        pieces[at : at + span] = [rng.choice(["", rng.choice(SCRAPS), rng.choice(pieces), str(rng.randrange(120))])]
        text = "".join(pieces)
    return text


def played(hand, rng, *, sound=True):
    for _ in range(6):
        assert not sound or hand.title != "Something went wrong"
        if sound:
            inspect(hand.screen)
        hand.press(rng.choice([*hand.choices, "D"]))
    hand.off()


def expression(rng, *, small=False, depth=0):
    """Well formed, though perhaps past a limit."""
    if depth < 3 and rng.random() < 0.45:
        one, other = (expression(rng, small=small, depth=depth + 1) for _ in range(2))
        other = rng.choice([other, other, str(rng.choice([-2, 0, 3, 10, 1000]))])
        return rng.choice(["{}{}{}", "({}{}{})"]).format(one, rng.choice(["+", " - ", "*"]), other)
    counts, dice = ["", "2", "3", "4"], ["d4", "d6", "dF", "black ", "action "]
    if not small:
        counts, dice = [*counts, "10", "20", "40"], [*dice, "d20", "d25", "d100"]
    modifiers = ["kh", "kl2", "dl1", "dh1", "adv", "ro<3", "ro1", "rr1", "r>5", "min2", ">3", "<=2", "=1", "!"]
    return rng.choice(counts) + rng.choice(dice) + "".join(rng.sample(modifiers, rng.choice([0, 0, 1, 1, 2])))


def dice(rng, folder):
    text = rng.choice(["3d6+2", "2black + 4W6 - 1", "40d100", "10d20 + 10d12", "4d6!", "3 Aktion", "position"])
    score = rng.choice(["sum", "best", "group", "hits:5", "count:sword+bow", "Pasch", "zähle:Käse"])
    if rng.random() < 0.6:
        text, score = expression(rng) + rng.choice(["", "", " fire", " # 2", "[a]"]), rng.choice(["sum", "sum", score])
    if rng.random() < 0.7:
        text = mutated(text, rng)
    pool = terminal_dice.pool_of(text, mutated(score, rng) if rng.random() < 0.2 else score, folder)
    ways = ways_of(pool)
    assert min(ways.values()) > 0
    total = int(list(terminal_dice.roll(pool, 1))[-1].split()[-1])
    assert total in ways or pool.exploding
    assert sum(odds(pool).values()) == 1
    assert terminal_dice.pool_of(write_pool(pool), str(pool.score), folder) == pool


@cache
def boxes():
    def whole(game):
        return box_files.template(game, {key: known.value for key, known in game.sheet.practice.items()})

    templates = [re.sub(r"(?m)^#.*\n", "", whole(game)) for game in library.games().values()]
    return [*templates, *(text for text in examples("toml") if text.startswith("game") and "\nscenario =" not in text)]


def box(rng, folder):
    load_box(rng.choice(boxes()), rng, folder)


def german_box(rng, folder):
    game, _, german = rng.choice(TWINS)
    load_box(f'Spiel = "{game}"\n{german}', rng, folder)


def load_box(text, rng, folder):
    file = folder / "box.toml"
    file.write_text(mutated(text, rng), "utf-8")
    box_files.load(folder, file)
    game, _ = box_files.read(file)
    file.write_text(box_files.template(game, box_files.installed(folder, game)), "utf-8")
    try:
        box_files.check(file)
    except UserError as error:
        raise AssertionError(f"its own template is refused: {error}") from error
    played(Handset(folder, f"{game.id}/{rng.choice(list(game.variants()))}"), rng)


def kits(rng, folder):
    """Piles with rules, and kits: spoiled as text or value by value, and then played."""
    text = rng.choice([mutated, with_an_odd_value])(rng.choice(kit_files()), rng)
    (folder / "box.toml").write_text(text, "utf-8")
    box_files.load(folder, folder / "box.toml")
    play_with_the_box(folder, rng)


def scenario(rng, folder):
    text = rng.choice([mutated, with_odd_fields, with_odd_fields])(content.example(rng.choice(ANY_SCENARIO)), rng)
    (folder / "scenario.toml").write_text(text, "utf-8")
    load_and_play(folder / "scenario.toml", rng)


def german_scenario(rng, folder):
    (folder / "scenario.toml").write_text(mutated(content.example(rng.choice(ANY_SCENARIO), "de"), rng), "utf-8")
    load_and_play(folder / "scenario.toml", rng)


@cache
def exported():
    with tempfile.TemporaryDirectory() as scratch:
        for name in library.games():
            played(Handset(Path(scratch), name), random.Random(1))
        for name in ANY_SCENARIO:
            scenario_files.install(Path(scratch), Shelved(name, "Ours", content.example(name)))
            played(Handset(Path(scratch), f"{name}/example"), random.Random(1))
        exporting.export(Path(scratch), file := Path(scratch, "all.json"))
        return file.read_text("utf-8")


def import_(rng, folder):
    """Half are edited with care, the checksum put right, so that they get past the door."""
    text = mutated(exported(), rng)
    if rng.random() < 0.5:
        whole = node = json.loads(exported())
        while isinstance(node, dict | list) and node and (node is whole or rng.random() < 0.9):
            parent, key = node, rng.choice(list(node) if isinstance(node, dict) else range(len(node)))
            node = parent[key]
        parent[key] = rng.choice(VALUES)
        whole["checksum"] = zlib.crc32(msgspec.json.encode(whole.get("contents"), order="sorted"))
        text = json.dumps(whole)
    (folder / "all.json").write_text(text, "utf-8")
    importing.import_(folder, folder / "all.json")
    played(Handset(folder), rng, sound=False)


def drive_lines(rng, folder):
    hand, out = Handset(folder, rng.choice(list(library.games()))), io.StringIO()
    lines = [mutated(rng.choice(["AAB", "D", "undo", "a b", "C"]), rng) for _ in range(10)]
    with contextlib.redirect_stdout(out), contextlib.redirect_stderr(io.StringIO()):
        drive(hand.saves, settings.Settings(), None, None, lines)
    hand.off()
    assert len([json.loads(line) for line in out.getvalue().split("\n")[:-1]]) == len(lines) + 1


def settings_file(rng, folder):
    text = rng.choice([text for text in examples("toml") if "panel" in text])
    (folder / "settings.toml").write_text(mutated(text, rng), "utf-8")
    loaded = settings.load(folder)
    model = settings.simulated_model(loaded)
    assert loaded.frame_size(model)
    assert loaded.button_pins(model)


def language(rng, folder):
    """As a browser asks for it, and as the flag or the setting names it."""
    asked = mutated(rng.choice(["de-CH,de;q=0.9,en;q=0.8", "fr, *;q=0.5", "en-GB"]), rng)
    with pages().test_request_context(environ_base={"HTTP_ACCEPT_LANGUAGE": asked}):
        assert link.language().tag in languages.tags()
    assert languages.find(mutated(rng.choice(["de", "de_DE.UTF-8", "Deutsch", "en-GB"]), rng)).tag in languages.tags()


TARGETS = {  # each with its number of inputs
    "kits": (kits, 1500),
    "dice": (dice, 20_000),
    "box": (box, 4000),
    "german-box": (german_box, 4000),
    "import": (import_, 1500),
    "drive": (drive_lines, 1000),
    "settings": (settings_file, 4000),
    "scenario": (scenario, 1000),
    "german-scenario": (german_scenario, 1000),
    "language": (language, 4000),
}


def attempt(target, seed):
    parse, _ = TARGETS[target]
    with tempfile.TemporaryDirectory() as scratch:
        try:
            parse(random.Random(seed), Path(scratch))
        except (UserError, DiceError) as error:
            for each in languages.installed().values():
                assert len(each.say(error.message)) < 1000, "a refusal must stay short"
            return "refused"
    return "accepted"


class TooSlow(BaseException):
    """Not an Exception, which the device would turn into a screen."""


def too_slow(*_):
    raise TooSlow


if __name__ == "__main__":
    logging.disable()
    resource.setrlimit(resource.RLIMIT_DATA, (MEMORY, MEMORY))
    signal.signal(signal.SIGVTALRM, too_slow)
    faults = 0
    for target in sys.argv[1:] or TARGETS:
        outcomes, (_, inputs) = Counter(), TARGETS[target]
        for seed in range(inputs):
            signal.setitimer(signal.ITIMER_VIRTUAL, CPU_SECONDS)
            try:
                outcomes[attempt(target, seed)] += 1
            except (Exception, TooSlow) as error:
                print(f"{target} {seed}: {error!r:.300}", flush=True)
                outcomes["faults"] += 1
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
        print(f"{target}:", ", ".join(f"{outcomes[name]:,} {name}" for name in ("accepted", "refused", "faults")))
        faults += outcomes["faults"]
    sys.exit(bool(faults))
