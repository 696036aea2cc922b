"""One remote that is connected: its buttons, motor, accessories and pointer."""

import random
from itertools import pairwise

import pytest

from bluetooth.living_room import Air
from bluetooth.wii_remote import CLASSIC, GUITAR, NUNCHUK, WiiRemote
from savage.ports.platform import Button, PadKind

A, TWO = 0x0008, 0x0001


@pytest.fixture
def remote():
    return WiiRemote(0)


@pytest.fixture
def home(room, remote):
    home = room(remote)
    home.wake(remote)
    return home


def assert_points_at(home, x, y, within=2):
    pad = home.pads[0]
    assert pad.pointing
    assert (pad.x, pad.y) == pytest.approx((x, y), abs=within)


def test_a_press_shorter_than_a_long_frame_is_not_missed(home, remote):
    for remote.buttons in (A, 0):
        home.run(30, frames=False)
    home.run(20)
    assert [pads[0].buttons for pads in home.history[-2:]] == [Button.A, 0]


def test_rumble_is_a_short_tick_and_stops_even_if_the_order_is_lost(home, remote):
    home.frame(rumble=1)
    home.until(lambda: remote.motor, 20)
    home.until(lambda: not remote.motor, 70)
    home.frame(rumble=1)
    home.run(30)
    home.air = Air(lost=1)
    home.run(100)
    home.air = Air()
    assert remote.motor
    home.until(lambda: not remote.motor, 300)
    assert remote.leds == 1


@pytest.mark.parametrize(("level", "limit"), [(1, "fd05"), (3, "6303"), (5, "1f03"), (99, "1f03")])
def test_the_camera_gets_the_consoles_sensitivity(room, remote, level, limit):
    room(remote, sensitivity=level).wake(remote)
    assert remote.registers[0xB0001A].hex() == limit


@pytest.mark.parametrize("quirk", [{"acknowledges": False}, {"refusals": 2}], ids=str)
def test_a_remote_that_does_not_answer_or_refuses_is_set_up_all_the_same(room, remote, quirk):
    vars(remote).update(quirk)
    remote.aim(100, 100)
    home = room(remote)
    home.wake(remote, patience=8000)
    assert_points_at(home, 100, 100)


@pytest.mark.parametrize("told", [True, False], ids=["told", "status lost"])
def test_accessories_are_changed_in_mid_game_and_press_nothing(home, remote, told):
    kinds = {CLASSIC: PadKind.CLASSIC, NUNCHUK: PadKind.REMOTE, GUITAR: PadKind.REMOTE}
    for accessory in (CLASSIC, NUNCHUK, CLASSIC, GUITAR, CLASSIC, None):
        remote.plug(accessory)
        remote.outbox[:] = remote.outbox if told else []
        home.run(600)
        assert remote.reporting
        assert home.pads[0].kind == kinds.get(accessory, PadKind.REMOTE)
    assert not any(pads[0].buttons for pads in home.history)


def test_a_loose_plug_presses_nothing(home, remote):
    remote.plug(CLASSIC)
    home.run(300)
    for state, buttons in (("a0201000ffef", Button.A), ("00" * 6, 0), ("ff" * 6, 0)):
        remote.accessory_state = bytes.fromhex(state)
        home.run(20)
        assert home.pads[0].buttons == buttons


def test_a_stick_on_the_edge_of_a_push_does_not_chatter(home, remote):
    remote.plug(NUNCHUK)
    home.run(300)
    seen = []
    for x, y in ((175, 128), (185, 128), (175, 128), (185, 190), (185, 220), (150, 150)):
        remote.accessory_state = bytes([x, y, 128, 128, 179, 3])
        home.run(20)
        seen.append(home.pads[0].buttons)
    assert seen == [0, Button.RIGHT, Button.RIGHT, Button.RIGHT, Button.UP, 0]


def test_the_grip_follows_the_tilt_but_never_under_a_held_button(home, remote):
    remote.aim(320, 240)
    remote.buttons = TWO
    home.run(100)
    remote.lights, remote.roll = [], 0.6
    home.run(1000)
    assert (home.pads[0].kind, home.pads[0].buttons) == (PadKind.REMOTE, Button.TWO)
    remote.buttons = 0
    home.until(lambda: home.pads[0].kind == PadKind.SIDEWAYS, 30)


@pytest.mark.parametrize("roll", [0, 30, -75, 135, 180])
@pytest.mark.parametrize("width", [50, 130, 300])
def test_the_pointer_is_where_it_is_aimed_at_any_roll_and_distance(home, remote, roll, width):
    remote.aim(200, 150, roll=roll, width=width)
    home.run(400)
    assert_points_at(home, 200, 150, within=5)


def test_the_remote_can_be_turned_right_round_while_it_points(home, remote):
    for roll in range(0, 360, 6):
        remote.aim(400, 200, roll=roll)
        home.run(10)
        assert_points_at(home, 400, 200)


def test_one_end_of_the_bar_is_enough_once_both_were_seen(home, remote):
    remote.aim(320, 240, width=540)
    home.run(100)
    for x in range(320, 640, 5):
        remote.aim(x, 240, width=540)
        home.run(10)
    assert remote.lights[0].real < -512
    home.run(200)
    assert_points_at(home, 635, 240)


@pytest.mark.parametrize("lamps", [[300 + 250j], [-350 + 110j], [-65 - 200j, 65 - 200j]], ids=str)
def test_lamps_and_reflections_do_not_take_the_pointer(home, remote, lamps):
    remote.aim(320, 240)
    home.run(100)
    for x in range(320, 420):
        remote.aim(x, 240)
        remote.lights = lamps + remote.lights[: 1 if len(lamps) == 1 and x % 20 > 10 else 2]
        home.run(10)
        assert_points_at(home, x, 240, within=8)


def test_a_lamp_is_not_taken_for_an_end_of_the_bar_at_first_sight(home, remote):
    remote.aim(320, 240)
    remote.lights.insert(0, -400 + 120j)
    home.run(100)
    assert_points_at(home, 320, 240)


def test_a_blink_is_ignored_and_a_longer_absence_is_not(home, remote):
    remote.aim(320, 240)
    home.run(100)
    remote.lights = []
    home.run(50)
    assert_points_at(home, 320, 240)
    home.run(100)
    assert not home.pads[0].pointing


def test_trembling_is_smoothed_and_a_sweep_is_not_held_back(home, remote):
    chance = random.Random(1)
    for _ in range(200):
        remote.aim(320 + chance.uniform(-4, 4), 240)
        home.run(10)
    path = [pads[0].x for pads in home.history[-150:]]
    assert max(abs(a - b) for a, b in pairwise(path)) <= 2
    assert max(path) - min(path) <= 5
    remote.aim(600, 400)
    home.run(20)
    assert_points_at(home, 600, 400)
