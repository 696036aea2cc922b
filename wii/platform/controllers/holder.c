#include "platform/controllers/holder.h"

#include "base/numbers.h"

enum {
    RUMBLE_MILLISECONDS = 50,
};

/* X and Y stand for 1 and 2, L and R for minus and plus, and Start for HOME. */
static const Binding gamecube_bindings[] = {
    {0x0001, BUTTON_LEFT}, {0x0002, BUTTON_RIGHT}, {0x0004, BUTTON_DOWN}, {0x0008, BUTTON_UP},
    {0x0020, BUTTON_PLUS}, {0x0040, BUTTON_MINUS}, {0x0100, BUTTON_A},    {0x0200, BUTTON_B},
    {0x0400, BUTTON_ONE},  {0x0800, BUTTON_TWO},   {0x1000, BUTTON_HOME}, {0, 0},
};

static Pad gamecube_pad(int *stick, const GamecubeState *gamecube) {
    if (!gamecube->connected)
        return (Pad){.kind = PAD_KIND_ABSENT};
    *stick = stick_button(gamecube->stick, *stick);
    return (Pad){.kind = PAD_KIND_GAMECUBE,
                 .buttons = bound_buttons(gamecube_bindings, gamecube->buttons) | *stick};
}

/* An idle controller does not take over, so it cannot hide that the one in use has dropped out. */
Pad holder_pad(Holder *holder, const RemoteState *remote, const GamecubeState *gamecube,
               const Input *input) {
    Pad wireless = remote_pad(&holder->hold, remote, input);
    Pad wired = gamecube_pad(&holder->gamecube_stick, gamecube);
    if (wired.buttons)
        holder->pressed = DEVICE_GAMECUBE;
    else if (wireless.buttons)
        holder->pressed = DEVICE_REMOTE;
    Device at_hand = remote->connected ? DEVICE_REMOTE : DEVICE_GAMECUBE;
    holder->in_use = holder->pressed != DEVICE_NONE ? holder->pressed : at_hand;
    holder->rumble_left = greater(0, holder->rumble_left - input->elapsed);
    return holder->in_use == DEVICE_REMOTE ? wireless : wired;
}

Device holder_motor(Holder *holder, bool tick) {
    if (tick)
        holder->rumble_left = RUMBLE_MILLISECONDS;
    return holder->rumble_left > 0 ? holder->in_use : DEVICE_NONE;
}
