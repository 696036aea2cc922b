"""The game with a Wii Remote, and the console's own buttons. ogc_stagehand.c is the program."""

import contextlib
import time
from collections import namedtuple
from pathlib import Path

import pytest

from dolphin.player import Player, check_with_python, playing
from savage.console import devkitppc
from savage.console.dolphin import Wii
from savage.console.harness import Dolphin
from savage.console.sdcard import write_card
from savage.ports.platform import PadKind
from savage.ui.kit.ids import Control
from savage.ui.screens import Screen

# The buttons of the second GameCube controller that give the stagehand its cues.
DROP_REMOTE, RESET, REMOTE_POWER = "A", "ONE", "TWO"
# Roughly how far the pointer goes for the whole range of Dolphin's control.
PIXELS_ACROSS, PIXELS_DOWN = 780, 620
PATIENCE = 600  # seconds

Pointer = namedtuple("Pointer", "kind aiming x y goal_x goal_y")


@pytest.fixture(scope="module")
def staged(pack):
    return devkitppc.compile_dol(pack, [Path(__file__).with_name("ogc_stagehand.c")])


class RemotePlayer(Player):
    """Once `by_pointer` is set, A is pressed only with the pointer on what is to be chosen."""

    by_pointer = False
    tilt = (0.5, 0.5)

    def __init__(self, dolphin, controller):
        super().__init__(dolphin, controller)
        self.deadline = time.monotonic() + PATIENCE

    def _read(self):
        # The pointer is logged all the time, so a stuck game never falls silent.
        assert time.monotonic() < self.deadline, self.dolphin.lines[-40:]
        return super()._read()

    def pointer(self):
        """Once it has had time to settle."""
        lines = self.dolphin.lines
        start = len(lines)

        def reports():
            return [s for s in lines[start : self.dolphin.cursor] if s.startswith("pointer")]

        self.until(lambda: len(reports()) >= 3)
        return Pointer(*map(int, reports()[-1].split()[1:]))

    def aim(self, place=None):
        """At `place`, or at what takes the game forward. False if there is no such thing."""
        while True:
            now = self.pointer()
            x, y = place or (now.goal_x, now.goal_y)
            if not x or (now.aiming and abs(x - now.x) <= 6 and abs(y - now.y) <= 6):
                return bool(x)
            across, up = self.tilt
            if now.aiming:
                self.tilt = (across + (x - now.x) / PIXELS_ACROSS, up - (y - now.y) / PIXELS_DOWN)
            else:  # the game takes up a pointer only when it really moves
                self.tilt = (0.4 if across > 0.5 else 0.6, 0.5)
            self.controller.move(*self.tilt)

    def tap(self, button):
        if not self.by_pointer or self.aim():
            super().tap(button)


@contextlib.contextmanager
def with_remote(dol, card=None):
    with Dolphin(dol, Wii(pads=2, remotes=1, card=card), clock=1_700_000_000) as dolphin:
        player = RemotePlayer(dolphin, dolphin.remotes[0])
        player.wake()
        while player.pointer().kind != PadKind.REMOTE:
            pass
        yield player


def test_a_savage_round_is_played_with_the_pointer(staged, collection):
    with with_remote(staged) as player:
        player.go(Control.OPTIONS)
        x, y, width, height = player.box
        player.go(Control.NEW_GAME)
        player.aim((x + width // 2, y + height // 2))
        assert player.focus == (Control.OPTIONS, 0)

        player.start("Savage")
        player.by_pointer = True
        player.play_round()
    (played,) = player.rounds
    assert played.result and any(text.startswith("0 play") for text, _ in played.moves)
    check_with_python(collection.entries[2].deck, player.rounds)


def test_a_remote_that_drops_out_pauses_the_game_and_can_come_back(staged, collection):
    with with_remote(staged) as player:
        player.start()
        player.play_moves(2)
        player.dolphin.pads[1].press(DROP_REMOTE)
        player.until(lambda: player.screen == Screen.PAUSE)
        moves = len(player.rounds[0].moves)
        assert player.pointer().kind == PadKind.ABSENT

        while player.pointer().kind != PadKind.REMOTE:  # any button wakes a remote
            player.controller.press("MINUS")
            player.pointer()
            player.controller.release("MINUS")
        assert (player.screen, len(player.rounds[0].moves)) == (Screen.PAUSE, moves)
        player.tap("B")
        player.by_pointer = True
        player.play_moves(8)
    check_with_python(collection.entries[0].deck, player.rounds)


@pytest.mark.parametrize(("cue", "way_out"), [(RESET, "leave"), (REMOTE_POWER, "power off")])
def test_reset_and_the_remotes_power_button_save_first(staged, pack, tmp_path, cue, way_out):
    card = tmp_path / "card.raw"
    write_card(card, {"apps/unosavage/unosavage.pak": pack})
    with with_remote(staged, card) as first:
        first.start()
        first.play_moves(5)
        first.dolphin.pads[1].press(cue)
        first.read_to_the_end()
        assert first.dolphin.lines[-1] == f"exit {way_out}"
    with playing(staged, Wii(card=card)) as second:
        second.choose(Control.RESUME)
        second.until(lambda: second.rounds)
    moves = first.rounds[0].moves
    assert (second.rounds[0].resumed_at, second.rounds[0].hash) == (len(moves), moves[-1][1])
