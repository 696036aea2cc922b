"""Keyboard, mouse, gamepads and sound, through SDL's own event queue and dummy drivers."""

import ctypes

import pygame
import pytest
from pygame import Rect

from savage.desktop.devices import Devices
from savage.desktop.settings import Settings
from savage.desktop.window import Window, fit_picture
from savage.ports.platform import BACKSPACE, Button, Input, PadKind


@pytest.fixture
def devices(monkeypatch):
    monkeypatch.setenv("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1")
    window = Window(Settings(width=640, height=600))
    window.lay_out()
    devices = Devices(window)
    yield devices
    devices.gamepads.close()
    window.close()
    pygame.quit()


def post(kind, **fields):
    pygame.event.post(pygame.Event(kind, fields))


def tap(key, text=""):
    post(pygame.KEYDOWN, key=key)
    if text:
        post(pygame.TEXTINPUT, text=text)
    post(pygame.KEYUP, key=key)


def click(position, button=pygame.BUTTON_LEFT):
    post(pygame.MOUSEBUTTONDOWN, pos=position, button=button)
    post(pygame.MOUSEBUTTONUP, pos=position, button=button)


def frames(devices, count):
    inputs = [Input() for _ in range(count)]
    for given in inputs:
        for event in pygame.event.get():
            devices.read(event)
        devices.fill(given)
    return inputs


def buttons(devices, count, player=0):
    return [given.pads[player].buttons for given in frames(devices, count)]


@pytest.mark.parametrize(
    ("size", "picture", "width", "view"),
    [
        ((640, 480), "sharp", 640, (0, 0, 640, 480)),
        ((1920, 1080), "sharp", 852, (0, 0, 1920, 1080)),
        ((1440, 900), "sharp", 768, (0, 0, 1440, 900)),
        ((640, 1000), "sharp", 640, (0, 260, 640, 480)),
        ((2000, 480), "sharp", 852, (574, 0, 852, 480)),
        ((1920, 1080), "wii", 640, (240, 0, 1440, 1080)),
        ((852, 680), "wii-wide", 852, (0, 100, 852, 480)),
    ],
)
def test_the_picture_follows_the_window_s_shape(size, picture, width, view):
    assert fit_picture(Rect((0, 0), size), picture) == (width, view)


@pytest.mark.parametrize(
    ("keys", "button"),
    [
        (["return", "space"], Button.A),
        (["escape", "backspace", "b"], Button.B),
        (["d", "1"], Button.ONE),
        (["u", "2"], Button.TWO),
        (["h"], Button.MINUS),
        (["p"], Button.PLUS),
        (["up"], Button.UP),
    ],
)
def test_taps_shorter_than_a_frame_all_count_in_order(devices, keys, button):
    tap(pygame.K_RIGHT)
    for key in keys:
        tap(pygame.key.key_code(key))
    assert buttons(devices, 2 * len(keys) + 3) == [Button.RIGHT, 0, *[button, 0] * len(keys), 0]


def test_a_held_key_is_one_press_until_the_window_loses_the_focus(devices):
    for _ in range(3):
        post(pygame.KEYDOWN, key=pygame.K_RETURN)
    assert buttons(devices, 4) == [Button.A] * 4
    post(pygame.WINDOWFOCUSLOST)
    assert buttons(devices, 1) == [0]


def test_a_click_lands_where_it_was_made(devices):
    click((10, 80))
    click((300, 260), pygame.BUTTON_RIGHT)
    post(pygame.MOUSEMOTION, pos=(639, 539))
    pads = [given.pads[0] for given in frames(devices, 5)][::2]
    assert [(pad.buttons, pad.x, pad.y) for pad in pads] == [
        (Button.A, 10, 20),
        (Button.B, 300, 200),
        (0, 639, 479),
    ]
    assert all(pad.pointing for pad in pads)
    tap(pygame.K_RETURN)
    assert not frames(devices, 1)[0].pads[0].pointing


def test_a_click_on_the_black_bars_is_nothing(devices):
    click((10, 10))
    pad = frames(devices, 1)[0].pads[0]
    assert (pad.buttons, pad.pointing) == (0, False)


def test_the_wheel_goes_left_and_right_and_soon_stops(devices):
    post(pygame.MOUSEMOTION, pos=(300, 300))
    post(pygame.MOUSEWHEEL, x=0, y=1)
    post(pygame.MOUSEWHEEL, x=0, y=-50)
    assert buttons(devices, 10) == [Button.LEFT, 0, *[Button.RIGHT, 0] * 3, 0, 0]


def test_while_typing_letters_are_not_buttons(devices):
    devices.set_typing(True)
    for key, text in ((pygame.K_d, "D"), (pygame.K_SPACE, " "), (0, "ñ"), (pygame.K_BACKSPACE, "")):
        tap(key, text)
    tap(pygame.K_RETURN)
    seen = [(given.typed, given.pads[0].buttons) for given in frames(devices, 5)]
    assert seen == [(ord("D"), 0), (32, 0), (ord("ñ"), 0), (BACKSPACE, 0), (0, Button.A)]


class VirtualGamepad:
    """One of SDL's own, which goes through the same code as a real one."""

    Rumble = ctypes.CFUNCTYPE(ctypes.c_int, ctypes.c_void_p, ctypes.c_uint16, ctypes.c_uint16)

    class Description(ctypes.Structure):
        _fields_ = (
            ("numbers", ctypes.c_uint16 * 8),  # version, type, axes, buttons, hats, vendor...
            ("masks", ctypes.c_uint32 * 2),
            ("pointers", ctypes.c_void_p * 8),  # name, data, update, player, rumble...
        )

    def __init__(self):
        library = "SDL2.dll" if hasattr(ctypes, "windll") else pygame.joystick.__file__
        self.sdl = ctypes.CDLL(library)
        self.rumbled = False
        self.callback = self.Rumble(self.on_rumble)
        description = self.Description((1, 1, 6, 15))
        description.pointers[4] = ctypes.cast(self.callback, ctypes.c_void_p)
        index = self.sdl.SDL_JoystickAttachVirtualEx(ctypes.byref(description))
        self.sdl.SDL_JoystickOpen.restype = ctypes.c_void_p
        self.handle = ctypes.c_void_p(self.sdl.SDL_JoystickOpen(index))
        self.instance = self.sdl.SDL_JoystickInstanceID(self.handle)

    def on_rumble(self, _data, low, high):
        self.rumbled |= bool(low or high)
        return 0

    def hold(self, button, down=True):
        self.sdl.SDL_JoystickSetVirtualButton(self.handle, button, down)

    def push(self, axis, value):
        self.sdl.SDL_JoystickSetVirtualAxis(self.handle, axis, value)

    def unplug(self):
        plugged = map(self.sdl.SDL_JoystickGetDeviceInstanceID, range(self.sdl.SDL_NumJoysticks()))
        self.sdl.SDL_JoystickDetachVirtual(list(plugged).index(self.instance))


@pytest.fixture
def plug(devices):
    plugged = []  # their callbacks must outlive SDL

    def plug():
        plugged.append(VirtualGamepad())
        frames(devices, 2)
        return plugged[-1]

    yield plug
    for gamepad in plugged:
        gamepad.sdl.SDL_JoystickClose(gamepad.handle)
    devices.gamepads.close()


def kinds(devices):
    return [pad.kind.name for pad in frames(devices, 2)[-1].pads]


def test_gamepads_come_and_go(devices, plug):
    first, second, third = plug(), plug(), plug()
    assert kinds(devices) == ["KEYBOARD", "GAMEPAD", "GAMEPAD", "ABSENT"]
    first.hold(pygame.CONTROLLER_BUTTON_X)
    second.hold(pygame.CONTROLLER_BUTTON_A)
    pads = frames(devices, 1)[0].pads
    assert [pad.buttons for pad in pads] == [Button.ONE, Button.A, 0, 0]
    assert pads[0].kind == PadKind.GAMEPAD
    devices.gamepads.rumble(0b100)
    assert [first.rumbled, second.rumbled, third.rumbled] == [False, False, True]
    second.unplug()
    assert kinds(devices)[1:] == ["ABSENT", "GAMEPAD", "ABSENT"]
    plug()
    assert kinds(devices)[1:] == ["GAMEPAD", "GAMEPAD", "ABSENT"]
    assert buttons(devices, 1, player=1) == [0]


def test_a_gamepad_can_be_its_own_player(devices, plug):
    gamepad = plug()
    devices.gamepads.share(False)
    gamepad.hold(pygame.CONTROLLER_BUTTON_B)
    assert [pad.buttons for pad in frames(devices, 1)[0].pads] == [0, Button.B, 0, 0]


def test_a_stick_is_a_d_pad_that_does_not_chatter(devices, plug):
    gamepad, seen = plug(), []
    for value in (15_000, 25_000, 15_000, 5_000, -30_000):
        gamepad.push(pygame.CONTROLLER_AXIS_LEFTX, value)
        seen += buttons(devices, 1)
    assert seen == [0, Button.RIGHT, Button.RIGHT, 0, Button.LEFT]
