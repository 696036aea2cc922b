"""The module's start-up, and remotes that come and go."""

import pytest

from bluetooth.living_room import (
    ACCEPT,
    REJECT,
    RESET,
    SWITCH_ROLE,
    Air,
    RemoteStage,
    Stage,
    Trouble,
)
from bluetooth.wii_remote import CLASSIC, WiiRemote
from savage.ports.platform import Button, PadKind

A, TIMED_OUT, SWITCHED_OFF = 0x0008, 0x08, 0x15


def four():
    return [WiiRemote(number) for number in range(4)]


def assert_plays(home, remote, player=0, patience=100):
    for held, buttons in ((A, Button.A), (0, 0)):
        remote.buttons = held
        home.until(lambda wanted=buttons: home.pads[player].buttons == wanted, patience)


def test_players_are_numbered_as_they_come_and_a_fifth_is_turned_away(room):
    remotes = [WiiRemote(number) for number in range(5)]
    home = room(*remotes)
    for player, remote in enumerate(remotes[:0:-1]):
        home.wake(remote, player)
        assert remote.leds == 1 << player
        assert_plays(home, remote, player)
    home.call(remotes[0])
    home.run(100)
    assert (home.commands[-1], home.trouble[0]) == (REJECT, Trouble.NO_ROOM)


def test_a_stranger_and_a_balance_board_are_turned_away(room):
    own, stranger, board = four()[:3]
    home = room(own, board=board)
    home.until(lambda: home.stage == Stage.LISTENING)
    for caller in (stranger, board):
        home.call(caller)
        home.run(100)
        assert (home.commands[-1], home.trouble[0]) == (REJECT, Trouble.NOT_PAIRED)
    assert (home.paired, home.links) == (1, {})


def test_keys_come_from_the_module_and_a_guests_from_the_settings(room):
    own, guest = WiiRemote(0, key=bytes(range(16))), WiiRemote(1, key=bytes(range(16, 32)))
    home = room(own, guests=[guest])
    assert_plays(home, home.wake(own))
    assert_plays(home, home.wake(guest, 1), 1)


@pytest.mark.parametrize("reason", [TIMED_OUT, None], ids=["told", "unnoticed"])
def test_a_remote_that_comes_back_gets_its_own_place(room, reason):
    first, second, *_ = remotes = four()
    home = room(*remotes)
    home.wake(first), home.wake(second, 1)
    home.drop(first, TIMED_OUT), home.drop(second, reason)
    home.run(50)
    assert home.pads[0].kind == PadKind.ABSENT
    assert home.trouble == (Trouble.LINK_LOST, TIMED_OUT)
    home.call(second)
    home.until(lambda: second.mode == 0x37)
    home.run(50)
    assert second.leds == 2
    assert_plays(home, second, 1)
    assert_plays(home, home.wake(remotes[3]))
    assert not home.power_pressed


def test_the_button_that_wakes_a_remote_does_nothing_in_the_game(room):
    remote = WiiRemote(0)
    remote.buttons = A
    home = room(remote)
    home.wake(remote)
    assert not any(pads[0].buttons for pads in home.history)
    remote.buttons = 0
    home.run(20)
    assert_plays(home, remote)


def test_a_remote_out_of_range_lets_go_and_holds_up_no_other(room):
    *far, near = remotes = four()
    home = room(*remotes)
    for player, remote in enumerate(remotes):
        home.wake(remote, player).buttons = A
    home.run(20)
    home.out_of_range = set(far)
    home.until(lambda: [pad.buttons for pad in home.pads] == [0, 0, 0, Button.A], 400)
    home.run(3000)
    home.frame(rumble=0b1111)
    home.until(lambda: near.motor, 30)
    home.until(lambda: [pad.kind for pad in home.pads[:3]] == [PadKind.ABSENT] * 3)
    assert home.trouble[0] == Trouble.SILENT


def test_only_a_remote_that_lies_still_is_switched_off_after_five_minutes(room):
    still, moving = remotes = four()[:2]
    home = room(*remotes)
    home.wake(still), home.wake(moving, 1)
    for second in range(302):
        assert len(home.links) == 2 or second > 298
        moving.aim(300 + second % 2 * 40, 200)
        home.run(1000, step=50, frames=False)
    assert [*home.links.values()] == [moving]


def test_a_remotes_power_button_is_passed_on(room):
    home = room(remote := WiiRemote(0))
    home.drop(home.wake(remote), SWITCHED_OFF)
    home.until(lambda: home.power_pressed, 30)


def test_leaving_switches_the_remotes_off_and_resets_the_module(room):
    home = room(*(remotes := four()))
    for player, remote in enumerate(remotes):
        home.wake(remote, player)
    home.stop()
    home.until(lambda: home.stopped, 300)
    assert home.commands[-5:] == [0x0406] * 4 + [RESET]


@pytest.mark.parametrize("fault", ["ignored", "refused"])
def test_a_command_that_is_not_vital_may_fail(room, fault):
    home = room(remote := WiiRemote(0))
    getattr(home, fault).add(0x0C45)
    assert_plays(home, home.wake(remote))
    assert home.commands.count(RESET) == 1
    told = {"ignored": (Trouble.NO_ANSWER, 0x0C45), "refused": (Trouble.REFUSED, 0x0C4501)}
    assert home.trouble == told[fault]


def test_a_module_that_is_dead_at_first_is_tried_until_it_answers(room):
    home = room(remote := WiiRemote(0))
    home.ignored.add(RESET)
    home.run(10_000, step=50)
    assert (home.stage, home.trouble) == (Stage.STARTING, (Trouble.NO_ANSWER, RESET))
    assert set(home.commands) == {RESET}
    home.ignored.clear()
    assert_plays(home, home.wake(remote, patience=4000))


def test_a_module_that_reports_a_fault_is_started_again(room):
    home = room(remote := WiiRemote(0))
    home.wake(remote)
    home.event(0x10, b"\x07")
    home.run(20)
    assert (home.pads[0].kind, home.trouble) == (PadKind.ABSENT, (Trouble.HARDWARE, 7))
    assert_plays(home, home.wake(remote))


def test_a_failed_role_switch_is_tried_again(room):
    home = room(remote := WiiRemote(0))
    home.role_switch_fails = True
    assert_plays(home, home.wake(remote))
    assert home.commands.count(SWITCH_ROLE) == 1


def test_a_call_that_never_completes_frees_its_place(room):
    home = room(*(remotes := four()))
    home.refused.add(ACCEPT)
    home.until(lambda: home.stage == Stage.LISTENING)
    home.call(remotes[0])
    home.run(9000, step=50)
    assert home.trouble == (Trouble.CONNECTING, 0)
    home.refused.clear()
    assert_plays(home, home.wake(remotes[1]))


def test_a_remote_that_is_connected_behind_our_back_is_cut_off(room):
    home = room(remote := WiiRemote(0))
    home.wake(remote)
    home.event(0x05, bytes([0, 1, 0, TIMED_OUT]))
    home.until(lambda: not home.links)


@pytest.mark.parametrize(
    "air", [Air(event_delay=30), Air(largest_part=7)], ids=["data first", "in parts"]
)
def test_packets_that_come_early_or_in_parts_cost_no_time(room, air):
    home = room(remote := WiiRemote(0))
    home.until(lambda: home.stage == Stage.LISTENING)
    home.air = air
    assert_plays(home, home.wake(remote, patience=900))  # the remote asks again after 1,000


@pytest.mark.parametrize("seed", [*range(8), 22, 59, 117, 127])
def test_four_remotes_get_through_lost_late_short_and_reordered_packets(room, seed):
    remotes = [WiiRemote(n, accessory=CLASSIC if n == 3 else None) for n in range(4)]
    home = room(*remotes, seed=seed)
    home.air = Air(lost=0.04, late=0.04, short=0.04)

    def press_whichever_is_off():
        for remote in remotes:
            remote.aim(320, 240)
            if remote not in home.links.values():
                home.call(remote)
        home.run(1000, step=20)

    while home.now < 6000 or min(home.stages) < RemoteStage.READY:
        assert home.now < 90_000, (home.stages, home.trouble)
        press_whichever_is_off()
    # A Classic Controller may: an overtaken report has its state as it was before it was set up.
    assert not any(p.buttons for pads in home.history for p in pads if p.kind != PadKind.CLASSIC)
    home.air = Air()
    for _ in range(3):
        press_whichever_is_off()
    assert sorted(remote.leds for remote in remotes) == [1, 2, 4, 8]
    for remote in remotes:
        pad = home.pads[player := remote.leds.bit_length() - 1]
        assert pad.kind == PadKind.CLASSIC if remote.accessory else pad.pointing
        assert_plays(home, remote, player)
