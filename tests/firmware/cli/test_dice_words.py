import pytest

from tests.command import inkeeper


@pytest.mark.parametrize("command", [["roll", "--seed", 1], ["odds"]], ids=["roll", "odds"])
def test_a_subtracted_term_is_no_option_even_with_an_h_in_it(command):
    unquoted, quoted = inkeeper(*command, "d20", "-2d6kh1"), inkeeper(*command, "d20 -2d6kh1")
    assert (unquoted.returncode, unquoted.stdout) == (0, quoted.stdout)
    assert "Usage" not in quoted.stdout and "Usage" in inkeeper(*command, "-h").stdout
