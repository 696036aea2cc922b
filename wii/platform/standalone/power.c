#include "platform/standalone/power.h"

#include <string.h>

#include "platform/platform.h"
#include "platform/standalone/cpu.h"
#include "platform/standalone/ios.h"

#define LOADER_ENTRY 0x80001800
#define LOADER_MARK ((const char *)0x80001804)

enum {
    AWAIT_EVENT = 0x1000,
    RESTART = 0x2001,
    SHUT_DOWN = 0x2003,
    CANCEL_AWAIT = 0x3002,
    RESET_PRESSED = 0x20000,
    POWER_PRESSED = 0x800,
};

static int commands = -1, events = -1;
static bool awaiting;
static Request pressed;

static void command(int request) {
    static _Alignas(32) uint32_t in[8], out[8];
    ios_ioctl(commands, request, (IosBuffer){in, sizeof in}, (IosBuffer){out, sizeof out});
}

void power_start(void) {
    commands = ios_open("/dev/stm/immediate", 0);
    events = ios_open("/dev/stm/eventhook", 0);
    awaiting = events >= 0;
    if (awaiting)
        ios_await_event(events, AWAIT_EVENT);
}

Request power_request(void) {
    uint32_t event;
    if (awaiting && ios_event(&event)) {
        if (event == POWER_PRESSED)
            pressed = REQUEST_POWER_OFF;
        else if (event == RESET_PRESSED && pressed == REQUEST_NOTHING)
            pressed = REQUEST_LEAVE;
        awaiting = event != 0; /* no event means that the wait itself was refused */
        if (awaiting)
            ios_await_event(events, AWAIT_EVENT);
    }
    return pressed;
}

_Noreturn void power_leave(Request request) {
    if (commands < 0)
        power_start();
    if (awaiting)
        command(CANCEL_AWAIT);
    if (request == REQUEST_POWER_OFF) {
        command(SHUT_DOWN);
    } else if (memcmp(LOADER_MARK, "STUBHAXX", 8) == 0) {
        ios_close(events);
        ios_close(commands);
        platform_log("exit to the loader");
        ((void (*)(void))LOADER_ENTRY)();
    } else {
        command(RESTART); /* with no loader to go back to, the Wii Menu */
    }
    for (;;) {
    }
}
