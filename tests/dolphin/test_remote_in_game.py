"""The game with a Wii Remote, and the console's own buttons."""

from pathlib import Path

import pytest

from deck_files import run_savage
from dolphin.loader import with_arguments
from dolphin.player import check_with_python, playing
from dolphin.pointing import pointing
from fat_images import APP, make_card, unzip_onto
from savage.console.dolphin import Wii
from savage.console.toolchain import Toolchain, compile_dol
from savage.resources import ROOT
from savage.ui.kit.ids import Control
from savage.ui.screens import Screen

# The buttons of the second GameCube controller that give stagehand.c its cues.
DROP_REMOTE, RESET, REMOTE_POWER = "A", "ONE", "TWO"


@pytest.fixture(scope="module")
def staged(toolchain, pack):
    return compile_dol(toolchain, pack, [Path(__file__).with_name("stagehand.c")])


def test_the_readmes_zip_plays_savage_by_pointer_and_resumes_after_a_restart_and_an_update(
    toolchain, collection, tmp_path, monkeypatch
):
    if toolchain is Toolchain.STANDALONE:
        monkeypatch.delenv("DEVKITPPC", raising=False)
    monkeypatch.chdir(ROOT)
    assert run_savage("build", "--out", str(tmp_path)).exit_code == 0  # all that build.py does
    archive = (tmp_path / "unosavage.zip").read_bytes()
    card = make_card(tmp_path / "sd", {}, fat=32, partitioned=True)
    rounds = []
    for sitting in ("first", "after a restart", "after an update"):
        if sitting != "after a restart":
            unzip_onto(card, archive)
        dol = with_arguments(card.get(f"{APP}/boot.dol"), f"sd:/{APP}/boot.dol")
        with pointing(dol, Wii(pads=0, remotes=1, card=card.path)) as player:
            if sitting == "first":
                player.start("Savage")
            else:
                player.choose(Control.RESUME)
                player.until(lambda: player.rounds)
                assert player.rounds[0].resumed_at == sum(len(part.moves) for part in rounds)
            if sitting == "after an update":
                player.play_round()
            else:
                player.play_moves(4)
            player.dolphin.press_power()
            player.read_to_the_end()
        assert (player.deck, player.notices, card.check()) == ("Savage", [], [])
        rounds += player.rounds
    assert rounds[-1].result
    assert any(text.startswith("0 play") for part in rounds for text, _ in part.moves)
    check_with_python(collection.entries[2].deck, rounds)


def test_a_remote_that_drops_out_pauses_the_game_and_can_come_back(staged, collection):
    with pointing(staged, Wii(pads=2, remotes=1)) as player:
        player.start()
        player.play_moves(2)
        player.dolphin.pads[1].press(DROP_REMOTE)
        player.until(lambda: player.screen == Screen.PAUSE)
        moves = len(player.rounds[0].moves)
        player.watch(90)  # Dolphin's remote sleeps for a second

        for _ in range(100):  # any button wakes it, and then shows that it is back
            player.controller.press("MINUS")
            player.watch(10)
            back = player.held
            player.controller.release("MINUS")
            player.watch(10)
            if back:
                break
        assert back and (player.screen, len(player.rounds[0].moves)) == (Screen.PAUSE, moves)
        player.tap("B")
        player.play_moves(8)
    check_with_python(collection.entries[0].deck, player.rounds)


@pytest.mark.parametrize(("cue", "way_out"), [(RESET, "leave"), (REMOTE_POWER, "power off")])
def test_reset_and_the_remotes_power_button_save_first(staged, dol, tmp_path, cue, way_out):
    card = make_card(tmp_path / "sd", {}).path
    with pointing(staged, Wii(pads=2, remotes=1, card=card)) as first:
        first.start()
        first.play_moves(5)
        first.dolphin.pads[1].press(cue)
        first.read_to_the_end()
        assert f"exit {way_out}" in first.dolphin.lines
    with playing(dol, Wii(card=card)) as second:
        second.choose(Control.RESUME)
        second.until(lambda: second.rounds)
    moves = first.rounds[0].moves
    assert (second.rounds[0].resumed_at, second.rounds[0].hash) == (len(moves), moves[-1][1])
