"""The remotes' code on garbled recordings of a module and its remotes."""

from bluetooth.living_room import SOURCES, Air, living_room
from bluetooth.wii_remote import CLASSIC, NUNCHUK, WiiRemote
from fuzz.fuzzing import HERE, Target, fuzz


def record(remote, air, guest):
    with living_room([] if guest else [remote], guests=[remote] if guest else []) as home:
        home.air = air
        home.wake(remote)
        remote.aim(300, 200, roll=20)
        remote.buttons = 0x0808
        home.frame(rumble=1)
        home.run(50)
        remote.lights[0] = 400j
        home.run(30)
        home.stop()
        home.until(lambda: home.stopped)
    return home.script


def seeds():
    sessions = {
        "plain": (WiiRemote(0), Air(), False),
        "classic": (WiiRemote(1, accessory=CLASSIC, key=b"k" * 16), Air(event_delay=20), False),
        "guest": (WiiRemote(2, accessory=NUNCHUK, key=b"g" * 16), Air(largest_part=9), True),
    }
    return {name: record(*session) for name, session in sessions.items()}


TARGET = Target(sources=[HERE / "bluetooth_target.c", *SOURCES], seeds=seeds, max_bytes=6000)


def test_garbled_packets_do_no_harm(tmp_path):
    outcome = fuzz(TARGET, tmp_path, runs=5000)
    assert outcome.runs == 5000
    assert {"take_stored_keys", "read_accessory", "pointer_see", "module_stop"} <= outcome.reached
