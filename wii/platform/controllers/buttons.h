/* From a controller's buttons and stick to the game's buttons. */
#ifndef CONTROLLERS_BUTTONS_H
#define CONTROLLERS_BUTTONS_H

#include <stdint.h>

#include "generated/ids.h"

/* A table of these ends with a row of zeros. */
typedef struct {
    uint16_t pressed;
    Button button;
} Binding;

/* About 100 at the rim, rightwards and upwards. */
typedef struct {
    int x, y;
} Stick;

int bound_buttons(const Binding *bindings, uint16_t held);

/* The one D-pad button that a stick stands for, or 0. It clings a little to the one `before`. */
int stick_button(Stick stick, int before);

#endif
