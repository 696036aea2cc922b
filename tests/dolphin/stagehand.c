/* The game, with a way to cause what Dolphin's command-line program cannot. The second GameCube
 * controller gives the cues; the game never sees it. */
#include "platform/platform.h"

static void staged_input(Input *input);

#define platform_input staged_input
#include "main.c"
#undef platform_input

#ifdef GEKKO
#include <gccore.h>
#include <wiiuse/wpad.h>

/* Where libogc's Bluetooth stack reports that a remote has gone, and why. */
void __wpad_disconnectCB(u8 address[6], u8 reason);

static void drop_remote(void) {
    WPAD_Disconnect(0);
}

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
#else
#include "platform/standalone/ios.h"
#include "platform/standalone/power.h"

/* Behind the back end's back. Dolphin then tells it that the remote has gone, for this reason. */
static void disconnect(uint8_t reason) {
    static _Alignas(32) uint8_t parts[7][32] = {{0x20}, [4] = {6}, [6] = {6, 4, 3, 0, 1}};
    static const int sizes[] = {1, 1, 2, 2, 2, 1, 6};
    IosBuffer buffers[7];
    parts[6][5] = reason;
    for (int i = 0; i < 7; i++)
        buffers[i] = (IosBuffer){parts[i], sizes[i]};
    ios_ioctlv(ios_open("/dev/usb/oh1/57e/305", 0), 0, buffers, 6, 1);
}

static void drop_remote(void) {
    disconnect(0x08);
}

static void press_reset(void) {
    power_ask(REQUEST_LEAVE);
}

static void press_power_on_remote(void) {
    disconnect(0x15);
}
#endif

static void staged_input(Input *input) {
    static int held;
    platform_input(input);
    int cue = input->pads[1].buttons & ~held;
    held = input->pads[1].buttons;
    input->pads[1] = (Pad){.kind = PAD_KIND_ABSENT};
    if (input->pads[0].kind == PAD_KIND_GAMECUBE) { /* which has to be there for the second to be */
        input->pads[0] = (Pad){.kind = PAD_KIND_ABSENT};
    }
    if (cue == BUTTON_A) {
        drop_remote();
    } else if (cue == BUTTON_ONE) {
        press_reset();
    } else if (cue == BUTTON_TWO) {
        press_power_on_remote();
    }
}
