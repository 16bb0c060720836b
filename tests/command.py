"""The installed command, run as a user would."""

import json
import subprocess
import sys

INKEEPER = [sys.executable, "-m", "firmware"]


def inkeeper(*arguments, keys=(), **more):
    typed = "".join(f"{line}\n" for line in keys)
    command = [*INKEEPER, *map(str, arguments)]
    return subprocess.run(command, input=typed, capture_output=True, encoding="utf-8", timeout=120, **more)


def drive(*arguments, keys=(), **more):
    done = inkeeper("drive", *arguments, keys=keys, **more)
    assert done.returncode == 0, done.stderr
    return [json.loads(line) for line in done.stdout.splitlines()]


def error_of(*arguments):
    done = inkeeper(*arguments)
    assert done.returncode
    assert len(done.stderr.splitlines()) == 1, done.stderr
    return done.stderr
