#include "platform/controllers/remote.h"

#include "base/numbers.h"

enum {
    TURN_MILLISECONDS = 500,
};

static const Binding upright[] = {
    {REMOTE_UP, BUTTON_UP},       {REMOTE_DOWN, BUTTON_DOWN}, {REMOTE_LEFT, BUTTON_LEFT},
    {REMOTE_RIGHT, BUTTON_RIGHT}, {REMOTE_A, BUTTON_A},       {REMOTE_B, BUTTON_B},
    {REMOTE_ONE, BUTTON_ONE},     {REMOTE_TWO, BUTTON_TWO},   {REMOTE_MINUS, BUTTON_MINUS},
    {REMOTE_PLUS, BUTTON_PLUS},   {REMOTE_HOME, BUTTON_HOME}, {0, 0},
};

static const Binding sideways[] = {
    {REMOTE_RIGHT, BUTTON_UP},   {REMOTE_LEFT, BUTTON_DOWN}, {REMOTE_UP, BUTTON_LEFT},
    {REMOTE_DOWN, BUTTON_RIGHT}, {REMOTE_TWO, BUTTON_A},     {REMOTE_ONE, BUTTON_B},
    {REMOTE_A, BUTTON_ONE},      {REMOTE_B, BUTTON_TWO},     {REMOTE_MINUS, BUTTON_MINUS},
    {REMOTE_PLUS, BUTTON_PLUS},  {REMOTE_HOME, BUTTON_HOME}, {0, 0},
};

/* X and Y stand for 1 and 2, and L and R for a second minus and plus. */
static const Binding classic[] = {
    {0x0001, BUTTON_UP},    {0x4000, BUTTON_DOWN}, {0x0002, BUTTON_LEFT}, {0x8000, BUTTON_RIGHT},
    {0x0010, BUTTON_A},     {0x0040, BUTTON_B},    {0x0008, BUTTON_ONE},  {0x0020, BUTTON_TWO},
    {0x3000, BUTTON_MINUS}, {0x0600, BUTTON_PLUS}, {0x0800, BUTTON_HOME}, {0, 0},
};

/* Tipping the buttons towards the face raises the remote's right side if it is held sideways, and
 * its far end if upright. Held level, the two grips feel the same to it. */
static Grip grip_by_tilt(Gravity gravity) {
    int along = magnitude(gravity.y);
    if (gravity.x < -40 && along < 30)
        return GRIP_SIDEWAYS;
    return along > 50 && gravity.x > -30 ? GRIP_UPRIGHT : GRIP_UNKNOWN;
}

/* The grip never changes under a held button, which would turn into another. */
static void follow_grip(Hold *hold, const RemoteState *remote, int elapsed) {
    Grip leaning = grip_by_tilt(remote->gravity);
    hold->leaning_for = leaning == hold->leaning ? hold->leaning_for + elapsed : 0;
    hold->leaning_for = lesser(hold->leaning_for, TURN_MILLISECONDS);
    hold->leaning = leaning;
    bool holding = remote->buttons & hold->buttons;
    hold->buttons = remote->buttons;
    if (holding)
        return;
    if (remote->pointing || remote->accessory == ACCESSORY_NUNCHUK)
        hold->grip = GRIP_UPRIGHT;
    else if (leaning != GRIP_UNKNOWN && hold->leaning_for == TURN_MILLISECONDS)
        hold->grip = leaning;
    else if (hold->grip == GRIP_UNKNOWN && remote->buttons & (REMOTE_TWO | REMOTE_A))
        hold->grip = remote->buttons & REMOTE_TWO ? GRIP_SIDEWAYS : GRIP_UPRIGHT;
}

Pad remote_pad(Hold *hold, const RemoteState *remote, const Input *input) {
    if (!remote->connected) {
        *hold = (Hold){.grip = GRIP_UNKNOWN};
        return (Pad){.kind = PAD_KIND_ABSENT};
    }
    hold->stick = stick_button(remote->stick, hold->stick);
    Pad pad = {.kind = PAD_KIND_REMOTE,
               .buttons = bound_buttons(upright, remote->buttons) | hold->stick};
    if (remote->accessory == ACCESSORY_CLASSIC) {
        pad.kind = PAD_KIND_CLASSIC;
        pad.buttons |= bound_buttons(classic, remote->classic_buttons);
        return pad;
    }
    follow_grip(hold, remote, input->elapsed);
    if (hold->grip == GRIP_SIDEWAYS)
        return (Pad){.kind = PAD_KIND_SIDEWAYS,
                     .buttons = bound_buttons(sideways, remote->buttons)};
    if (remote->pointing) {
        pad.pointing = true;
        pad.x = clamp(remote->x - POINTER_MARGIN, 0, input->width - 1);
        pad.y = clamp(remote->y - POINTER_MARGIN, 0, SCREEN_HEIGHT - 1);
    }
    return pad;
}
