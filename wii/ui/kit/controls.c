#include "ui/kit/controls.h"

#include "base/numbers.h"
#include "generated/assets.h"

static void read_buttons(Controller *controller, const Pad *pad, int elapsed) {
    int buttons = pad->kind == PAD_KIND_ABSENT ? 0 : pad->buttons;
    controller->pressed = buttons & ~controller->held;
    controller->held = buttons;
    if ((controller->pressed & ARROWS) != 0 || (buttons & ARROWS) == 0) {
        controller->repeat_in = L_REPEAT_DELAY;
        return;
    }
    controller->repeat_in -= elapsed;
    if (controller->repeat_in <= 0) {
        controller->pressed |= buttons & ARROWS;
        controller->repeat_in = L_REPEAT_EVERY;
    }
}

/* A remote always trembles, so after the D-pad is used it must really move to aim again. */
static void read_pointer(Controller *controller, const Pad *pad) {
    bool pointing = pad->pointing && pad->kind != PAD_KIND_ABSENT;
    if (!pointing || !controller->pointing || (controller->pressed & ARROWS) != 0) {
        controller->aiming = false;
        controller->rest_x = pad->x;
        controller->rest_y = pad->y;
    }
    int travel = magnitude(pad->x - controller->rest_x) + magnitude(pad->y - controller->rest_y);
    if (pointing && (pad->kind == PAD_KIND_KEYBOARD || travel > L_POINTER_WAKES)) {
        controller->aiming = true;
    }
    controller->pointing = pointing;
    controller->x = pad->x;
    controller->y = pad->y;
}

void read_controls(Controls *controls, const Input *given) {
    controls->elapsed = greater(0, lesser(given->elapsed, L_LONGEST_FRAME));
    controls->typed = given->typed;
    controls->idle =
        given->typed == 0 ? lesser(controls->idle + controls->elapsed, L_SAVE_REST) : 0;
    for (int number = 0; number < MAX_PADS; number++) {
        Controller *controller = &controls->pads[number];
        controller->kind = given->pads[number].kind;
        controls->answered |= controller->kind != PAD_KIND_ABSENT;
        read_buttons(controller, &given->pads[number], controls->elapsed);
        read_pointer(controller, &given->pads[number]);
        if (controller->pressed != 0) {
            controls->last = number;
            controls->idle = 0;
        }
    }
}

int presser(const Controls *controls, int buttons) {
    for (int number = 0; number < MAX_PADS; number++) {
        if ((controls->pads[number].pressed & buttons) != 0) {
            return number;
        }
    }
    return NONE;
}

bool anyone_holds(const Controls *controls, int buttons) {
    for (int number = 0; number < MAX_PADS; number++)
        if (controls->pads[number].held & buttons)
            return true;
    return false;
}

bool pressed_by(const Controls *controls, int driver, int buttons) {
    if (driver == NONE) {
        return presser(controls, buttons) != NONE;
    }
    return (controls->pads[driver].pressed & buttons) != 0;
}
