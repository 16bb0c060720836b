import pytest

from tests.command import inkeeper


@pytest.mark.parametrize("command", [["roll", "--seed", 1], ["odds"]], ids=["roll", "odds"])
def test_a_subtracted_term_is_no_option_even_with_an_h_in_it(command):
    unquoted, quoted = inkeeper(*command, "d20", "-2d6kh1"), inkeeper(*command, "d20 -2d6kh1")
    assert (unquoted.returncode, unquoted.stdout) == (0, quoted.stdout)
    assert "Usage" not in quoted.stdout and "Usage" in inkeeper(*command, "-h").stdout


def test_a_data_folder_may_start_with_a_dash(tmp_path):
    (tmp_path / "box.toml").write_text('game = "roller"\n[dice.Fate]\nfaces = [1, 2]', "utf-8")
    inkeeper("box", "load", "box.toml", "--data", "-own", cwd=tmp_path)
    assert inkeeper("roll", "2fate", "--data", "-own", cwd=tmp_path).returncode == 0
