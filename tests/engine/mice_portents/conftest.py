import pytest

from tests.engine.mice_portents.driving import GAME, REAL_DICE
from tests.handset import Handset


@pytest.fixture
def new(tmp_path):
    return lambda **settings: Handset(tmp_path, GAME, **settings)


@pytest.fixture
def real(new):
    return new(**REAL_DICE)
