/* From buttons that are held to presses, repeats and pointers. */
#ifndef UI_KIT_CONTROLS_H
#define UI_KIT_CONTROLS_H

#include "platform/platform.h"

typedef struct {
    PadKind kind;
    int held;
    int pressed;   /* in this frame */
    int repeat_in; /* milliseconds until a held arrow counts as pressed again */
    bool pointing;
    bool aiming; /* the pointer is in use, not just lying towards the TV */
    int x;
    int y;
    int rest_x; /* where the pointer was when it went out of use */
    int rest_y;
} Controller;

typedef struct {
    Controller pads[MAX_PADS];
    int last;      /* the pad that pressed a button most recently */
    int idle;      /* milliseconds since then, up to a point */
    bool answered; /* a controller has been there at some time */
    int elapsed;
    int typed;
} Controls;

void read_controls(Controls *controls, const Input *given);

/* The first pad that has just pressed one of these buttons, or NONE. */
int presser(const Controls *controls, int buttons);

bool anyone_holds(const Controls *controls, int buttons);

/* Whether that pad has just pressed one of these buttons; any pad, if `driver` is NONE. */
bool pressed_by(const Controls *controls, int driver, int buttons);

#endif
