/* Calls to IOS beside a device that keeps silent: the one that waits for Reset or Power. */
#include "platform/platform.h"
#include "platform/standalone/ios.h"
#include "tools/autoplay.h"

enum {
    AWAIT_EVENT = 0x1000,
    CANCEL_AWAIT = 0x3002,
};

static IN_MEM2 uint8_t in[32], out[32];
static _Alignas(32) uint8_t in_mem1[32];
static int commands, events, ended;

static void count_end(IosCall *call) {
    (void)call;
    ended++;
}

static IosCall listening = {.on_end = count_end};

static void listen(const char *word, void *buffer) {
    ios_begin_ioctl(&listening, events, AWAIT_EVENT, (IosBuffer){in, 32}, (IosBuffer){buffer, 32});
    autoplay_report(word, listening.waiting ? 0 : -listening.result);
}

static int read_a_file(void) {
    int file = ios_open("/shared2/sys/SYSCONF", 1);
    int size = ios_read(file, (IosBuffer){in_mem1, sizeof in_mem1});
    ios_close(file);
    return size;
}

static void cancel(void) {
    ios_ioctl(commands, CANCEL_AWAIT, (IosBuffer){in, 32}, (IosBuffer){in_mem1, 32});
    read_a_file();
}

static void flood(void) {
    static IosCall calls[60];
    int answered = 0, refused = 0;
    for (int i = 0; i < 60; i++)
        ios_begin_open(&calls[i], "/dev/nothing", 0);
    for (int i = 0; i < 60; i++) {
        int result = ios_finish(&calls[i], 1000000);
        refused += result == IOS_TOO_MANY_CALLS;
        answered += result < 0 && result > IOS_TIMED_OUT;
    }
    autoplay_report("flood_answered", answered);
    autoplay_report("flood_refused", refused);
}

int main(int argc, char **argv) {
    (void)argc, (void)argv;
    ios_start();
    commands = ios_open("/dev/stm/immediate", 0);
    events = ios_open("/dev/stm/eventhook", 0);
    listen("in_mem1", in_mem1);
    listen("unaligned", out + 4);
    listen("first", out);
    autoplay_report("read_beside_it", read_a_file());
    cancel();
    autoplay_report("ended_while_waiting", ended);
    listen("second", out);
    autoplay_report("abandoned", -ios_finish(&listening, 20000));
    listen("while_overdue", out);
    autoplay_report("read_while_overdue", read_a_file());
    cancel();
    listen("once_answered", out);
    autoplay_report("ended_in_all", ended);
    ios_finish(&listening, 20000);
    ios_close(events);
    cancel();
    autoplay_report("closed_though_overdue", ios_open("/dev/stm/eventhook", 0) == events);
    flood();
    autoplay_report("done", 0);
    platform_exit(REQUEST_POWER_OFF);
}
