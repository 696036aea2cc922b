"""The console's Bluetooth module, some remotes, and bad air between them and our code."""

import contextlib
import functools
import random
import struct
import subprocess
from collections import Counter
from dataclasses import dataclass
from enum import IntEnum
from pathlib import Path

from savage.oracle.native import compile_program
from savage.ports.platform import Pad
from savage.resources import ROOT

HERE = Path(__file__).parent
SOURCES = [
    HERE / "script.c",
    *sorted(ROOT.glob("wii/platform/bluetooth/*.c")),
    *sorted(ROOT.glob("wii/platform/controllers/*.c")),
]
STEP = 10  # milliseconds from one report to the next
BUFFERS = 10
RESET, ACCEPT, REJECT, DISCONNECT, SWITCH_ROLE = 0x0C03, 0x0409, 0x040A, 0x0406, 0x080B

# As in status.h.
Stage = IntEnum("Stage", "CLOSED STARTING LISTENING STOPPED", start=0)
RemoteStage = IntEnum("RemoteStage", "ABSENT CALLING OPENING SETTING_UP READY", start=0)
Trouble = IntEnum(
    "Trouble",
    "NONE OPENING USB NO_ANSWER REFUSED HARDWARE NOT_PAIRED NO_ROOM CONNECTING LINK_LOST SILENT",
    start=0,
)


@dataclass
class Air:
    """The share of packets to which each thing happens, in either direction and on any endpoint."""

    lost: float = 0
    late: float = 0  # by up to 300 ms, so that others overtake them
    short: float = 0
    event_delay: int = 0  # of every event, so that data overtakes them
    largest_part: int = 339


def order(letter, body=b""):
    return struct.pack("<cH", letter.encode(), len(body)) + body


def sysconf(remotes, guests, board):
    def entry(device, name=b"Nintendo RVL-CNT-01-TR"):
        return device.address[::-1] + name.ljust(64, b"\0")

    entries = [*map(entry, remotes), *([entry(board, b"Nintendo RVL-WBC-01")] if board else [])]
    devices = (bytes([len(entries)]) + b"".join(entries)).ljust(1 + 16 * 70, b"\0")
    visiting = bytes([len(guests)]) + b"".join(entry(each) + each.key[::-1] for each in guests)
    return order("-", devices) + order("-", visiting)


class LivingRoom:
    """`pads`, `stages`, `stage` and `trouble` are what the game had on its last frame."""

    def __init__(self, process, remotes, *, guests=(), board=None, sensitivity=3, seed=1):
        self.process, self.script = process, b""
        self.random, self.air, self.now = random.Random(seed), Air(), 0
        self.stored = [remote for remote in remotes if remote.key]
        self.commands = []  # every opcode received
        self.ignored, self.refused = set(), set()  # opcodes
        self.role_switch_fails = False
        self.out_of_range = set()
        self.history = []  # the pads of each frame
        self._flying, self._handles = [], 0
        self._reset()
        self._order("S", bytes([sensitivity, 1]) + sysconf(remotes, guests, board))
        self.run(STEP)

    def _reset(self):
        for remote in getattr(self, "links", {}).values():
            remote.switch_off()
        self.links, self._callers, self._held = {}, {}, Counter()
        self._unproven, self.scanning = set(), False

    def _order(self, letter, body=b""):
        self.script += order(letter, body)
        self.process.stdin.write(order(letter, body))
        if letter not in "TF":
            return None
        self.process.stdin.flush()
        line = self.process.stdout.readline()
        assert line, "the code under test has crashed"
        return line.decode().split()

    def _fly(self, deliver, packet, delay=0):
        if self.random.random() < self.air.late:
            delay += self.random.randrange(300)
        if self.random.random() >= self.air.lost:
            self._flying.append((self.now + delay, deliver, packet))

    def _to_console(self, letter, packet, delay=0):
        if self.random.random() < self.air.short:
            packet = packet[: self.random.randrange(len(packet))]
        self._fly(lambda arrived: self._order(letter, arrived), packet, delay)

    def event(self, code, body):
        self._to_console("E", bytes([code, len(body)]) + body, self.air.event_delay)

    def call(self, remote):
        """A button is pressed on a remote that is off."""
        if self.scanning:
            self._callers[remote.address] = remote
            self.event(0x04, remote.address + b"\x04\x25\x00\x01")

    def drop(self, remote, reason=None):
        """With no reason, the console is not told."""
        (handle,) = (handle for handle, linked in self.links.items() if linked is remote)
        del self.links[handle], self._held[handle]
        remote.switch_off()
        if reason:
            self.event(0x05, struct.pack("<BHB", 0, handle, reason))

    def stop(self):
        self._order("X")

    def _connect(self, remote):
        self._handles += 1
        self.links[self._handles] = remote
        self.event(0x12, bytes([0x35 * self.role_switch_fails]) + remote.address + b"\0")
        self.event(0x03, struct.pack("<BH6sBB", 0, self._handles, remote.address, 1, 0))
        if remote.key:
            self._unproven.add(remote)
            self.event(0x17, remote.address)

    def _take_command(self, packet):
        opcode, body = int.from_bytes(packet[:2], "little"), packet[3:]
        self.commands.append(opcode)
        if opcode in self.ignored:
            return
        status = int(opcode in self.refused)
        if opcode in (ACCEPT, REJECT, DISCONNECT, SWITCH_ROLE):
            self.event(0x0F, struct.pack("<BBH", status, 1, opcode))
        else:
            for remote in self.stored if opcode == 0x0C0D else ():
                self.event(0x15, b"\1" + remote.address + remote.key)
            sizes = struct.pack("<HBHH", 339, 64, BUFFERS, 0) if opcode == 0x1005 else b""
            self.event(0x0E, struct.pack("<BHB", 1, opcode, status) + sizes)
        if not status:
            self._obey(opcode, body)

    def _obey(self, opcode, body):
        if opcode == RESET:
            self._reset()
        elif opcode == 0x0C1A:
            self.scanning = body == b"\2"
        elif opcode == ACCEPT and body[:6] in self._callers:
            caller = self._callers.pop(body[:6])
            if caller not in self.links.values():
                self._connect(caller)
        elif opcode == DISCONNECT and (handle := int.from_bytes(body[:2], "little")) in self.links:
            self.drop(self.links[handle], 0x16)
        elif opcode == 0x040B:
            self._unproven = {r for r in self._unproven if r.address + r.key != body}

    def _take_data(self, packet):
        handle = int.from_bytes(packet[:2], "little") & 0xFFF
        remote = self.links.get(handle)
        if remote in self.out_of_range:
            self._held[handle] += 1
            assert self._held.total() <= BUFFERS
        elif remote:
            self.event(0x13, struct.pack("<BHH", 1, handle, 1))
            remote.take(packet[4:])

    def _send_frames(self, handle, remote):
        remote.step(self.now)
        size = self.air.largest_part
        for whole in remote.outbox:
            for at in range(0, len(whole), size):
                header = struct.pack(
                    "<HH", handle | (0x1000 if at else 0x2000), len(whole[at:][:size])
                )
                self._to_console("D", header + whole[at:][:size])
        remote.outbox.clear()

    def _step(self, elapsed):
        self.now += elapsed
        for handle, remote in [*self.links.items()]:
            if remote.has_given_up:
                self.drop(remote, 0x13)
            elif remote not in self.out_of_range and remote not in self._unproven:
                self._send_frames(handle, remote)
        due = [flight for flight in self._flying if flight[0] <= self.now]
        self._flying = [flight for flight in self._flying if flight[0] > self.now]
        for _, deliver, packet in due:
            deliver(packet)
        for word in self._order("T", bytes([elapsed])):
            deliver = self._take_command if word[0] == "C" else self._take_data
            self._fly(deliver, bytes.fromhex(word[1:]))

    def frame(self, rumble=0):
        numbers = [*map(int, self._order("F", bytes([rumble])))]
        self.stage, *trouble, self.paired, self.power_pressed, self.stopped = numbers[:6]
        self.trouble, self.stages = tuple(trouble), numbers[6::6]
        self.pads = [Pad(*numbers[at : at + 5]) for at in range(7, len(numbers), 6)]
        self.history.append(self.pads)

    def run(self, milliseconds, *, step=STEP, frames=True):
        for _ in range(milliseconds // step):
            self._step(step)
            if frames:
                self.frame()

    def until(self, condition, patience=3000):
        deadline = self.now + patience
        while not condition():
            assert self.now < deadline, (self.stage, self.stages, self.trouble, self.pads)
            self.run(STEP)

    def wake(self, remote, player=0, patience=3000):
        """Until the remote is set up and has reported."""
        self.until(lambda: self.stage == Stage.LISTENING, patience)
        self.call(remote)
        self.until(lambda: self.stages[player] == RemoteStage.READY, patience)
        self.run(5 * STEP)
        return remote


@functools.cache
def _driver():
    return compile_program([HERE / "driver.c", *SOURCES], sanitize=True)


@contextlib.contextmanager
def living_room(remotes, **options):
    driver = _driver()
    with subprocess.Popen([driver], stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        yield LivingRoom(process, remotes, **options)
    assert process.returncode == 0
