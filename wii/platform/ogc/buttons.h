/* From a controller's buttons and stick to the game's buttons. */
#ifndef PLATFORM_OGC_BUTTONS_H
#define PLATFORM_OGC_BUTTONS_H

#include <stdint.h>

#include "generated/ids.h"

/* A table of these ends with a row of zeros. */
typedef struct {
    uint32_t pressed;
    Button button;
} Binding;

static inline int bound_buttons(const Binding *bindings, uint32_t held) {
    int buttons = 0;
    for (; bindings->pressed; bindings++) {
        buttons |= held & bindings->pressed ? bindings->button : 0;
    }
    return buttons;
}

/* The one D-pad button that a stick stands for. Its axes run from -100 to 100, right and up. */
static inline int stick_button(int x, int y) {
    if (x * x + y * y < 50 * 50) {
        return 0;
    }
    if (x * x > y * y) {
        return x > 0 ? BUTTON_RIGHT : BUTTON_LEFT;
    }
    return y > 0 ? BUTTON_UP : BUTTON_DOWN;
}

#endif
