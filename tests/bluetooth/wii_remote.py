"""A Wii Remote as its radio sees it, as fussy as the real ones are known to be."""

import math
import struct

CLASSIC, NUNCHUK = bytes.fromhex("0100a4200101"), bytes.fromhex("0000a4200000")
GUITAR = bytes.fromhex("0000a4200103")
AT_REST = {
    CLASSIC: bytes.fromhex("a0201000ffff"),
    NUNCHUK: bytes.fromhex("80808080b303"),
    GUITAR: bytes.fromhex("3f3f0f100000"),
}
CONTROL, REPORTS = 0x11, 0x13
WEIGHTLESS, ONE_G = 120, 28  # what the accelerometer reads: not the usual values


def frame(channel, payload):
    return struct.pack("<HH", len(payload), channel) + payload


def signal(code, identifier, body):
    return frame(1, struct.pack("<BBH", code, identifier, len(body)) + body)


class WiiRemote:
    """`acknowledges` is False for a make that obeys in silence. `key` is one that it insists on."""

    def __init__(self, number, *, accessory=None, acknowledges=True, key=None):
        self.address = bytes([number + 1, 0x22, 0x33, 0x44, 0x55, 0x66])
        self.acknowledges, self.key = acknowledges, key
        self.accessory, self.accessory_state = accessory, None
        self.refusals = 0  # how many of the next writes fail
        self.buttons, self.roll, self.lights = 0, 0.0, []
        self.switch_off()

    def switch_off(self):
        self.outbox = []
        self.channels = {}  # the console's number for each service
        self.configured = set()
        self.leds, self.motor, self.mode = 0, False, 0x30
        self.camera, self.registers = set(), {}
        self.reporting, self.sulking, self.told = True, False, None
        self.asked_at, self.called_at, self.has_given_up = -1000, None, False

    def aim(self, x, y, *, roll=0, width=130):
        """At a pixel of a 4:3 picture with the bar on top. `roll` is anticlockwise, in degrees."""
        across, up = 280 - (x + 32) * 560 / 704, (y + 32) * 420 / 544 - 100
        self.roll = math.radians(roll)
        turn = complex(math.cos(self.roll), -math.sin(self.roll))
        self.lights = [complex(across + end * width / 2, up) * turn for end in (-1, 1)]

    def plug(self, accessory):
        self.accessory = accessory
        self.registers.pop(0xA400F0, None)
        self._send_status()
        self.reporting = False

    def _is_open(self, service):
        return {(service, "ours"), (service, "theirs")} <= self.configured

    def step(self, now):
        """Open the channels one after the other, asking again if need be, and then report."""
        service = next((s for s in (CONTROL, REPORTS) if not self._is_open(s)), None)
        self.called_at = self.called_at or now
        if service is None:
            self._send_data()
        elif now - self.called_at > 15_000:
            self.has_given_up = True
        elif now - self.asked_at >= 1000 and service not in self.channels:
            self.outbox.append(signal(2, 1, struct.pack("<HH", service, 0x60 + service)))
            self.asked_at = now
        elif now - self.asked_at >= 1000 and (service, "ours") not in self.configured:
            options = struct.pack("<HHBBH", self.channels[service], 0, 1, 2, 185)
            self.outbox.append(signal(4, 2, options))
            self.asked_at = now

    def take(self, packet):
        size, channel = struct.unpack_from("<HH", packet)
        payload = packet[4:]
        assert size == len(payload)
        if channel == 1:
            self._take_signal(payload[0], payload[1], payload[4:])
        else:  # as the RVL-CNT-01-TR does, it takes reports in just one way
            assert (channel, payload[0]) == (0x60 + REPORTS, 0xA2)
            self._take_report(payload[1], payload[2], payload[3:])

    def _take_signal(self, code, identifier, body):
        first, second = struct.unpack_from("<HH", body.ljust(4, b"\0"))
        if code == 3 and body[4] == 0:
            self.channels[second - 0x60] = first
            self.asked_at = -1000
        elif code == 4 and first - 0x60 in self.channels:
            answer = struct.pack("<HHH", self.channels[first - 0x60], 0, 0)
            self.outbox.append(signal(5, identifier, answer))
            self.configured.add((first - 0x60, "theirs"))
        elif code == 5:
            self.configured.add((first - 0x60, "ours"))
            self.asked_at = -1000

    def _send(self, number, body=b""):
        if self._is_open(REPORTS):
            report = struct.pack(">BBH", 0xA1, number, self.buttons) + body
            self.outbox.append(frame(self.channels[REPORTS], report))

    def _send_status(self):
        self._send(0x20, bytes([self.leds << 4 | 2 * bool(self.accessory), 0, 0, 180]))

    def _take_report(self, number, flags, body):
        self.motor = bool(flags & 1)
        if number == 0x15:
            self.sulking = False
            self._send_status()
        elif self.sulking:
            return
        elif number == 0x11:
            self.leds = flags >> 4
        elif number == 0x12:
            assert flags & 4
            self.mode, self.reporting = body[0], True
        elif number in (0x13, 0x1A):
            self.camera.add(number)
        elif number == 0x16:
            self._write(int.from_bytes(body[:3]), body[4:][: body[3]])
        elif number == 0x17:
            self._read(int.from_bytes(body[:3]), body[4])
        if flags & 2 and self.acknowledges:
            self._send(0x22, bytes([number, 0]))

    def _write(self, address, value):
        present = self.accessory if address >> 16 == 0xA4 else len(self.camera) == 2
        self.sulking = not present or self.refusals > 0
        self.refusals = max(0, self.refusals - 1)
        if not self.sulking:
            self.registers[address] = value
        self._send(0x22, bytes([0x16, 7 * self.sulking]))

    def _is_plain(self):
        return self.accessory and self.registers.get(0xA400F0) == b"\x55"

    def _read(self, address, size):
        found = bytes([WEIGHTLESS] * 3 + [0] + [WEIGHTLESS + ONE_G] * 3)
        if address == 0xA400FA:
            found = self.accessory if self._is_plain() else b"\xff" * 6
        header = struct.pack(">BH", size - 1 << 4, address & 0xFFFF)
        self._send(0x21, header + found.ljust(16, b"\0"))

    def _dots(self):
        wanted = {0xB00030: b"\x08", 0xB00033: b"\x01"}.items()
        working = wanted <= self.registers.items() and {0xB00000, 0xB0001A} <= set(self.registers)
        places = [(round(dot.real) + 512, round(dot.imag) + 384) for dot in self.lights]
        seen = [(x, y) for x, y in places if working and 0 <= x < 1024 and 0 <= y < 768]
        seen += [(1023, 1023)] * 4
        return b"".join(
            bytes(
                [
                    x & 255,
                    y & 255,
                    y >> 8 << 6 | x >> 8 << 4 | v >> 8 << 2 | u >> 8,
                    u & 255,
                    v & 255,
                ]
            )
            for (x, y), (u, v) in (seen[:2], seen[2:4])
        )

    def _send_data(self):
        if self.sulking or not self.reporting:
            return
        if self.mode == 0x30 and self.buttons != (self.told or 0):
            self.told = self.buttons
            self._send(0x30)
        elif self.mode == 0x37:
            axes = (-math.sin(self.roll), 0, math.cos(self.roll))
            gravity = bytes(round(WEIGHTLESS + ONE_G * axis) for axis in axes)
            state = bytes.fromhex("5a1c33e70b42")  # as if encrypted
            if self._is_plain():
                state = self.accessory_state or AT_REST[self.accessory]
            self._send(0x37, gravity + self._dots() + state)
