#include "platform/standalone/power.h"

#include <string.h>

#include "platform/platform.h"
#include "platform/standalone/cpu.h"
#include "platform/standalone/ios.h"

#define VIDEO_CONTROL REG16(0xcc002002)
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
static IosCall awaiting;
static IN_MEM2 uint32_t event_in[8], event_out[8];
static Request pressed;

static void command(int request) {
    static _Alignas(32) uint32_t in[8], out[8];
    ios_ioctl(commands, request, (IosBuffer){in, sizeof in}, (IosBuffer){out, sizeof out});
}

static void await_event(void) {
    event_out[0] = 0;
    ios_begin_ioctl(&awaiting, events, AWAIT_EVENT, (IosBuffer){event_in, sizeof event_in},
                    (IosBuffer){event_out, sizeof event_out});
}

void power_ask(Request request) {
    if (pressed != REQUEST_POWER_OFF)
        pressed = request;
}

static void on_event(IosCall *call) {
    (void)call;
    if (event_out[0] == POWER_PRESSED)
        power_ask(REQUEST_POWER_OFF);
    else if (event_out[0] == RESET_PRESSED)
        power_ask(REQUEST_LEAVE);
    if (event_out[0] != 0) /* no event means that the wait itself was refused, or cancelled */
        await_event();
}

void power_start(void) {
    commands = ios_open("/dev/stm/immediate", 0);
    events = ios_open("/dev/stm/eventhook", 0);
    awaiting.on_end = on_event;
    if (events >= 0)
        await_event();
}

Request power_request(void) {
    return pressed;
}

/* The TV signal stops first, as the system's own software has it. */
static void stop_console(int request) {
    VIDEO_CONTROL = 0;
    command(request);
}

_Noreturn void power_leave(Request request) {
    if (commands < 0)
        power_start();
    if (awaiting.waiting)
        command(CANCEL_AWAIT);
    if (request == REQUEST_POWER_OFF) {
        stop_console(SHUT_DOWN);
    } else if (memcmp(LOADER_MARK, "STUBHAXX", 8) == 0) {
        ios_close(events);
        ios_close(commands);
        platform_log("exit to the loader");
        ((void (*)(void))LOADER_ENTRY)();
    } else {
        stop_console(RESTART); /* with no loader to go back to, the Wii Menu */
    }
    for (;;) {
    }
}
