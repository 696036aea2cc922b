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
#include "ui/table/turns.h"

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

/* A control that takes the game forward, whatever the pointer has strayed over. Or NONE. */
static int next_target(void) {
    static Focus before;
    before = app.ui.focus;
    if (app.ui.screen == SCREEN_TABLE && app.states.table.prompt == PROMPT_NOTHING) {
        int cursor = app.states.table.cursor;
        offer_move(&app.ui.focus, &app.states.table);
        app.states.table.cursor = cursor;
    } else if (app.ui.screen == SCREEN_TABLE && app.states.table.prompt == PROMPT_COMBO) {
        set_focus(&app.ui.focus, CONTROL_ACCEPT, 0);
    }
    int place = focused_target(&app.ui.focus);
    for (int other = 0; other < app.ui.focus.targets_count; other++) {
        Control control = app.ui.focus.targets[other].control;
        place = control == CONTROL_COLOR || control == CONTROL_SEAT ? other : place;
    }
    app.ui.focus = before;
    return place;
}

static void log_pointer(void) {
    char line[80];
    const Controller *pad = &app.ui.controls.pads[0];
    int place = next_target();
    Rect box = place == NONE ? (Rect){0} : app.ui.focus.targets[place].area;
    int x = box.x + box.width / 2, y = box.y + box.height / 2;
    if (place != NONE && target_at(&app.ui.focus, x + 8, y + 8) != place) { /* a card in a fan */
        x = box.x + 10;
        y = box.y + 20;
    }
    snprintf(line, sizeof line, "pointer %d %d %d %d %d %d", pad->kind, pad->aiming, pad->x, pad->y,
             x, y);
    platform_log(line);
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
        log_pointer();
    }
}
