"""Gamepads: plugged in at any time, each with a player's number and its rumble."""

from contextlib import suppress

import pygame
from pygame._sdl2 import controller

from savage.desktop.controls import PadTrack
from savage.ports.platform import MAX_PADS, Button

BUTTONS = {
    pygame.CONTROLLER_BUTTON_DPAD_UP: Button.UP,
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: Button.DOWN,
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: Button.LEFT,
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: Button.RIGHT,
    pygame.CONTROLLER_BUTTON_A: Button.A,
    pygame.CONTROLLER_BUTTON_B: Button.B,
    pygame.CONTROLLER_BUTTON_X: Button.ONE,
    pygame.CONTROLLER_BUTTON_Y: Button.TWO,
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: Button.MINUS,
    pygame.CONTROLLER_BUTTON_BACK: Button.MINUS,
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: Button.PLUS,
    pygame.CONTROLLER_BUTTON_START: Button.PLUS,
    pygame.CONTROLLER_BUTTON_GUIDE: Button.HOME,
}
AXES = {
    pygame.CONTROLLER_AXIS_LEFTX: (Button.LEFT, Button.RIGHT),
    pygame.CONTROLLER_AXIS_LEFTY: (Button.UP, Button.DOWN),
}
EVENTS = (
    *(pygame.CONTROLLERDEVICEADDED, pygame.CONTROLLERDEVICEREMOVED),
    *(pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP, pygame.CONTROLLERAXISMOTION),
)
# Of 32,767. The gap between them keeps a stick at the threshold from chattering.
STICK_PUSHED = 20_000
STICK_LET_GO = 12_000
RUMBLE_MS = 50


class Gamepads:
    """Which gamepad is whose. A gamepad keeps its player when another one is unplugged."""

    def __init__(self, tracks: list[PadTrack], shared: bool) -> None:
        self.shared = shared  # the first gamepad is player 1, along with the keyboard
        self.players: dict[int, int] = {}  # by SDL's number for the device
        self._devices: dict[int, controller.Controller] = {}
        self._tracks = tracks
        with suppress(pygame.error):
            controller.init()
            for index in range(controller.get_count()):
                self._plug(index)

    def read(self, event: pygame.Event) -> int | None:
        """Act on one of EVENTS. Returns the player who pressed something, if one did."""
        if event.type == pygame.CONTROLLERDEVICEADDED:
            self._plug(event.device_index)
        elif event.type == pygame.CONTROLLERDEVICEREMOVED:
            self._unplug(event.instance_id)
        elif (player := self.players.get(event.instance_id)) is not None:
            track = self._tracks[player]
            source, button = _held_by(event, track)
            if button is None:
                track.release(source)
            elif track.held.get(source) != button:
                track.pointer = None
                track.press(source, button)
                return player
        return None

    def share(self, shared: bool) -> None:
        self.shared = shared
        self.players.clear()
        for track in self._tracks:
            track.release_all()
        self._seat_the_rest()

    def rumble(self, pads: int) -> None:
        for device, player in self.players.items():
            if pads >> player & 1:
                with suppress(pygame.error):  # it may have gone since the last event
                    self._devices[device].rumble(0.4, 0.7, RUMBLE_MS)

    def close(self) -> None:
        controller.quit()  # pygame.quit alone can leave it pointing at freed gamepads

    def _plug(self, index: int) -> None:
        with suppress(pygame.error, IndexError):  # not a gamepad, or gone again
            gamepad = controller.Controller(index)
            self._devices[pygame.Joystick(index).get_instance_id()] = gamepad
        self._seat_the_rest()

    def _unplug(self, device: int) -> None:
        if gamepad := self._devices.pop(device, None):
            with suppress(pygame.error):
                gamepad.quit()
        if (player := self.players.pop(device, None)) is not None:
            self._tracks[player].release_all()
        self._seat_the_rest()

    def _seat_the_rest(self) -> None:
        first = 0 if self.shared else 1
        free = [player for player in range(first, MAX_PADS) if player not in self.players.values()]
        waiting = [device for device in self._devices if device not in self.players]
        self.players.update(zip(waiting, free, strict=False))


def _held_by(event: pygame.Event, track: PadTrack) -> tuple[tuple[str, int], Button | None]:
    """The part of the gamepad that moved, and the button that it now holds."""
    if event.type != pygame.CONTROLLERAXISMOTION:
        down = event.type == pygame.CONTROLLERBUTTONDOWN
        return ("button", event.button), BUTTONS.get(event.button) if down else None
    source = ("axis", event.axis)
    threshold = STICK_LET_GO if source in track.held else STICK_PUSHED
    if event.axis not in AXES or abs(event.value) < threshold:
        return source, None
    return source, AXES[event.axis][event.value > 0]
