"""From buttons that are held to presses, repeats and pointers."""

from dataclasses import dataclass, field

from savage.assets import L
from savage.engine.cards import NONE
from savage.ports.platform import MAX_PADS, Button, Input, Pad, PadKind

ARROWS = Button.UP | Button.DOWN | Button.LEFT | Button.RIGHT


@dataclass(slots=True)
class Controller:
    kind: PadKind = PadKind.ABSENT
    held: int = 0
    pressed: int = 0  # in this frame
    repeat_in: int = 0  # milliseconds until a held arrow counts as pressed again
    pointing: bool = False
    aiming: bool = False  # the pointer is in use, not just lying towards the TV
    x: int = 0
    y: int = 0
    rest_x: int = 0  # where the pointer was when it went out of use
    rest_y: int = 0


@dataclass(slots=True)
class Controls:
    pads: list[Controller] = field(default_factory=lambda: [Controller() for _ in range(MAX_PADS)])
    last: int = 0  # the pad that pressed a button most recently
    idle: int = 0  # milliseconds since then, up to a point
    answered: bool = False  # a controller has been there at some time
    elapsed: int = 0
    typed: int = 0


def _read_buttons(controller: Controller, pad: Pad, elapsed: int) -> None:
    buttons = 0 if pad.kind == PadKind.ABSENT else pad.buttons
    controller.pressed = buttons & ~controller.held
    controller.held = buttons
    if (controller.pressed & ARROWS) != 0 or (buttons & ARROWS) == 0:
        controller.repeat_in = L.REPEAT_DELAY
        return
    controller.repeat_in -= elapsed
    if controller.repeat_in <= 0:
        controller.pressed |= buttons & ARROWS
        controller.repeat_in = L.REPEAT_EVERY


def _read_pointer(controller: Controller, pad: Pad) -> None:
    """A remote always trembles, so after the D-pad is used it must really move to aim again."""
    pointing = pad.pointing and pad.kind != PadKind.ABSENT
    if not pointing or not controller.pointing or (controller.pressed & ARROWS) != 0:
        controller.aiming = False
        controller.rest_x = pad.x
        controller.rest_y = pad.y
    travel = abs(pad.x - controller.rest_x) + abs(pad.y - controller.rest_y)
    if pointing and (pad.kind == PadKind.KEYBOARD or travel > L.POINTER_WAKES):
        controller.aiming = True
    controller.pointing = pointing
    controller.x = pad.x
    controller.y = pad.y


def read_controls(controls: Controls, given: Input) -> None:
    controls.elapsed = max(0, min(given.elapsed, L.LONGEST_FRAME))
    controls.typed = given.typed
    controls.idle = min(controls.idle + controls.elapsed, L.SAVE_REST) if given.typed == 0 else 0
    for number in range(MAX_PADS):
        controller = controls.pads[number]
        controller.kind = given.pads[number].kind
        controls.answered |= controller.kind != PadKind.ABSENT
        _read_buttons(controller, given.pads[number], controls.elapsed)
        _read_pointer(controller, given.pads[number])
        if controller.pressed != 0:
            controls.last = number
            controls.idle = 0


def presser(controls: Controls, buttons: int) -> int:
    """The first pad that has just pressed one of these buttons, or NONE."""
    for number in range(MAX_PADS):
        if (controls.pads[number].pressed & buttons) != 0:
            return number
    return NONE


def anyone_holds(controls: Controls, buttons: int) -> bool:
    return any(controller.held & buttons for controller in controls.pads)


def pressed_by(controls: Controls, driver: int, buttons: int) -> bool:
    """Whether that pad has just pressed one of these buttons; any pad, if `driver` is NONE."""
    if driver == NONE:
        return presser(controls, buttons) != NONE
    return (controls.pads[driver].pressed & buttons) != 0
