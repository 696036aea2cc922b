"""Each back end's controllers by themselves: pads_probe.c logs what it reports of them."""

import contextlib
from pathlib import Path

import pytest

from savage.console.dolphin import Wii
from savage.console.harness import Dolphin
from savage.console.toolchain import compile_dol
from savage.ports.platform import SCREEN_HEIGHT, WIDE_WIDTH, Button, Pad, PadKind

WAYS = ("Up", "Down", "Left", "Right")
SPARE = "`Button Z`"  # of the pipe; no button of the game is on it


@pytest.fixture(scope="module")
def probe(toolchain):
    return compile_dol(toolchain, b"no pack", [Path(__file__).with_name("pads_probe.c")])


class Watcher:
    """`pads` is the last that the log said of each."""

    def __init__(self, dolphin):
        self.dolphin = dolphin
        self.pads = [Pad() for _ in range(4)]

    def until(self, condition, index=0):
        while not condition(self.pads[index]):
            found = self.dolphin.wait_for("pad (.*)")
            told, *fields = map(int, found[1].split())
            self.pads[told] = Pad(*fields)

    def expect(self, kind, buttons=0, index=0):
        self.until(lambda pad: (pad.kind, pad.buttons) == (kind, buttons), index)

    def expect_pointer(self, x, y, within):
        self.until(lambda pad: pad.pointing and max(abs(pad.x - x), abs(pad.y - y)) <= within)

    def tap(self, controller, name, kind, button, index=0):
        controller.press(name)
        self.expect(kind, button, index)
        controller.release(name)
        self.expect(kind, 0, index)


@contextlib.contextmanager
def watching(probe, wii, remote=None, **options):
    with Dolphin(probe, wii, remote_settings=remote, **options) as dolphin:
        yield Watcher(dolphin)


def stick(name):
    axes = ("Y +", "Y -", "X -", "X +")
    return {f"{name}/{way}": f"`Axis MAIN {axis}`" for way, axis in zip(WAYS, axes, strict=True)}


def classic_controller():
    names = {"A": "A", "B": "B", "X": "X", "Y": "Y", "Home": "START"}
    return {
        "Extension": "Classic",
        **{f"Buttons/{name}": "" for name in ("A", "B", "1", "2", "-", "+", "Home")},
        **{f"D-Pad/{way}": "" for way in WAYS},
        **{f"Classic/Buttons/{name}": f"`Button {pipe}`" for name, pipe in names.items()},
        **{f"Classic/Triggers/{name}": f"`Button {name}`" for name in "LR"},
        **{f"Classic/D-Pad/{way}": f"`Button D_{way.upper()}`" for way in WAYS},
        **stick("Classic/Left Stick"),
    }


@pytest.mark.parametrize(
    ("wii", "accessory", "kind"),
    [
        (Wii(pads=0, remotes=4), "None", PadKind.REMOTE),
        (Wii(pads=0, remotes=4), "Classic", PadKind.CLASSIC),
        (Wii(pads=4), "None", PadKind.GAMECUBE),
    ],
    ids=["remote", "classic", "gamecube"],
)
def test_four_connect_and_each_is_its_own_player(probe, wii, accessory, kind):
    with watching(probe, wii, {"Extension": accessory}) as watcher:
        for index, controller in enumerate(watcher.dolphin.remotes or watcher.dolphin.pads):
            watcher.expect(kind, index=index)
            watcher.tap(controller, "A", kind, Button.A, index)
            watcher.until(lambda pad: pad.pointing or kind != PadKind.REMOTE, index)


@pytest.mark.parametrize(
    ("kind", "remote"),
    [
        (PadKind.REMOTE, {"Extension": "Nunchuk", **stick("Nunchuk/Stick")}),
        (PadKind.CLASSIC, classic_controller()),
        (PadKind.GAMECUBE, None),
    ],
    ids=["nunchuk", "classic", "gamecube"],
)
def test_every_button_and_the_stick(probe, kind, remote):
    with watching(probe, Wii(remotes=int(remote is not None)), remote) as watcher:
        controller = (watcher.dolphin.remotes or watcher.dolphin.pads)[0]
        watcher.expect(kind)
        for button in Button:
            watcher.tap(controller, button.name, kind, button)
        for place, button in (((0, 0.6), Button.LEFT), ((0.4, 1), Button.UP), ((0.5, 0.5), 0)):
            controller.move(*place)
            watcher.expect(kind, button)


def test_a_classic_controller_is_plugged_in_and_pulled_out(probe):
    with watching(probe, Wii(remotes=1), {"Extension": f"2 * {SPARE}"}) as watcher:
        remote = watcher.dolphin.remotes[0]
        watcher.expect(PadKind.REMOTE)
        for command, kind in (("PRESS Z", PadKind.CLASSIC), ("RELEASE Z", PadKind.REMOTE)):
            remote.send(command)
            watcher.expect(kind)
            watcher.tap(remote, "B", kind, Button.B)
        watcher.until(lambda pad: pad.pointing)


def test_the_pointer_reaches_every_corner_of_a_wide_picture(probe):
    with watching(probe, Wii(wide=True, remotes=1)) as watcher:
        watcher.expect(PadKind.REMOTE)
        left, right = (0.085, 0), (0.915, WIDE_WIDTH)
        top, bottom = (0.79, 0), (0.03, SCREEN_HEIGHT)
        for across, down in ((left, top), (right, top), (right, bottom), (left, bottom)):
            watcher.dolphin.remotes[0].move(across[0], down[0])
            watcher.expect_pointer(across[1], down[1], within=24)


@pytest.mark.parametrize(
    ("remote", "bar_on_top"),
    [
        ({}, True),
        ({}, False),
        ({"Tilt/Left": "0.6"}, True),
        ({"Tilt/Right": "1", "Tilt/Angle": "150"}, True),
    ],
    ids=["level", "bar below", "rolled", "nearly upside down"],
)
def test_the_pointer_goes_where_it_is_aimed(probe, remote, bar_on_top):
    settings = {"SYSCONF.BT.BAR": int(bar_on_top)}
    with watching(probe, Wii(remotes=1), remote, settings=settings) as watcher:
        for x, y in ((200, 200), (450, 300)):
            watcher.dolphin.aim(0, x, y, bar_on_top=bar_on_top)
            watcher.expect_pointer(x, y, within=14)  # libogc stops ten pixels short


def test_a_remote_tipped_towards_the_face_sideways_turns_its_buttons(probe):
    held = {"Options/Sideways Wiimote": "True", "IR/Hide": "1", "Tilt/Backward": "0.5"}
    with watching(probe, Wii(remotes=1), held) as watcher:
        watcher.expect(PadKind.SIDEWAYS)
        meanings = {"TWO": Button.A, "ONE": Button.B, "A": Button.ONE, "B": Button.TWO}
        # Dolphin turns the D-pad to suit the grip, and the back end must turn it back.
        for name, button in (meanings | {"UP": Button.UP, "LEFT": Button.LEFT}).items():
            watcher.tap(watcher.dolphin.remotes[0], name, PadKind.SIDEWAYS, button)


def test_a_level_remote_is_sideways_if_its_first_button_is_2(probe):
    with watching(probe, Wii(remotes=1), {"IR/Hide": "1"}) as watcher:
        watcher.expect(PadKind.REMOTE)
        watcher.tap(watcher.dolphin.remotes[0], "TWO", PadKind.SIDEWAYS, Button.A)


def test_a_player_has_the_controller_last_used(probe):
    with watching(probe, Wii(pads=1, remotes=1)) as watcher:
        watcher.expect(PadKind.REMOTE)
        watcher.tap(watcher.dolphin.pads[0], "A", PadKind.GAMECUBE, Button.A)
        watcher.tap(watcher.dolphin.remotes[0], "A", PadKind.REMOTE, Button.A)
