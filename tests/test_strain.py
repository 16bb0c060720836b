"""A taste of `make soak`."""

import pytest

from tests import fuzz, soak


@pytest.mark.parametrize("seed", range(len(soak.GAMES)), ids=soak.GAMES)
def test_random_presses(seed):
    assert soak.run(seed, presses=300)["screens"] > 50


@pytest.mark.parametrize("target", fuzz.TARGETS)
def test_mutated_input(target):
    assert {fuzz.attempt(target, seed) for seed in range(15)} <= {"accepted", "refused"}
