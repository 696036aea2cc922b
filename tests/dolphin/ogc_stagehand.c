/* The game, with a way to cause what Dolphin's command-line program cannot, and a log of the
 * pointer. The second GameCube controller gives the cues; the game never sees it. */
#include <gccore.h>
#include <stdio.h>
#include <wiiuse/wpad.h>

#include "platform/platform.h"

static void staged_input(Input *input);

#define platform_input staged_input
#include "main.c"
#undef platform_input

/* Where libogc's Bluetooth stack reports that a remote has gone, and why. */
void __wpad_disconnectCB(u8 address[6], u8 reason);

static void press_reset(void) {
    resetcallback handler = SYS_SetResetCallback(NULL);
    handler(0, NULL);
}

static void press_power_on_remote(void) {
    static conf_pads paired;
    u8 address[6];
    CONF_GetPadDevices(&paired);
    for (int index = 0; index < 6; index++) {
        address[index] = paired.active[0].bdaddr[5 - index];
    }
    __wpad_disconnectCB(address, WPAD_DISCON_POWER_OFF);
}

static void staged_input(Input *input) {
    static int held, frames;
    platform_input(input);
    int cue = input->pads[1].buttons & ~held;
    held = input->pads[1].buttons;
    input->pads[1] = (Pad){.kind = PAD_KIND_ABSENT};
    if (cue == BUTTON_A) {
        WPAD_Disconnect(0);
    } else if (cue == BUTTON_ONE) {
        press_reset();
    } else if (cue == BUTTON_TWO) {
        press_power_on_remote();
    }
    if (++frames % 8 == 0) {
        char line[64];
        const Controller *first = &app.controls.pads[0];
        snprintf(line, sizeof line, "pointer %d %d %d %d", first->kind, first->aiming, first->x,
                 first->y);
        platform_log(line);
    }
}
