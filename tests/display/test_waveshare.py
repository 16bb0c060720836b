import pytest

from display.panels import PanelError
from display.panels.models import MODELS
from display.panels.waveshare import WavesharePanel
from tests.display.fake_controller import Controller, RejectedError
from tests.display.test_inky import noise


@pytest.fixture(params=[("waveshare-4.2", (400, 300)), ("waveshare-2.7", (176, 264))], ids=lambda param: param[0])
def rig(request, monkeypatch):
    name, ram_size = request.param
    controller = Controller(monkeypatch, ram_size)
    panel = WavesharePanel(MODELS[name], controller, controller.pins, full_every=4)

    def show(seed, pause=False):
        frame = noise(panel.model.size, seed)
        panel.show(frame, pause=pause)
        assert controller.frame().tobytes() == frame.tobytes()
        assert not controller.busy

    yield controller, panel, show
    controller.pins.close()


def test_partial_refreshes_with_a_full_one_after_the_set_count(rig):
    controller, _, show = rig
    for seed in range(7):
        show(seed)
    assert controller.updates == ["full", *["partial"] * 4, "full", "partial"]


def test_a_pause_brings_the_full_refresh_forward_once_half_the_count_is_used(rig):
    controller, _, show = rig
    for seed in range(5):
        show(seed, pause=True)
    assert controller.updates == ["full", "partial", "partial", "full", "partial"]


def test_the_first_refresh_after_sleep_is_full(rig):
    controller, panel, show = rig
    show(1)
    panel.sleep()
    panel.sleep()
    assert controller.asleep
    show(2)
    assert controller.updates == ["full", "full"]


@pytest.mark.parametrize(("level", "message"), [(False, "never moved"), (True, "stayed busy")])
def test_a_stuck_busy_line_times_out_and_the_next_frame_starts_afresh(rig, level, message):
    controller, _, show = rig
    controller.stuck = level
    with pytest.raises(PanelError, match=message):
        show(1)
    controller.stuck = None
    show(2)
    assert controller.updates == ["full"]
    assert controller.clock.now < 15


def test_the_model_rejects_commands_while_busy_or_asleep(rig):
    controller, panel, show = rig
    show(1)
    controller.busy_until += 1
    with pytest.raises(RejectedError):
        controller.writebytes2(b"\x20")
    controller.clock.sleep(1)
    panel.sleep()
    with pytest.raises(RejectedError):
        controller.writebytes2(b"\x20")
