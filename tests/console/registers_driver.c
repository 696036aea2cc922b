/* Two parts of the standalone back end that Dolphin cannot show, on registers that are only memory.
 * `greet ANSWER` prints each command sent to port 1, and `off` each that is sent to IOS,
 * with whether the TV signal was on. */
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define STANDALONE_CPU_H
#define IN_MEM2
#define REG16(address) registers[(address) & 0xffff]
#define REG32(address) REG16(address)

static uint32_t registers[0x10000];

#include "platform/standalone/gamecube.c"
#include "platform/standalone/power.c"

void platform_log(const char *line) {
    puts(line);
}

int ios_open(const char *path, int mode) {
    return (void)path, mode;
}

int ios_close(int file) {
    return file;
}

void ios_begin_ioctl(IosCall *call, int file, int request, IosBuffer in, IosBuffer out) {
    (void)file, (void)request, (void)in, (void)out;
    call->waiting = true;
}

int ios_ioctl(int file, int request, IosBuffer in, IosBuffer out) {
    (void)in, (void)out;
    printf("%x %u\n", request, VIDEO_CONTROL);
    if (request == SHUT_DOWN)
        exit(0);
    return file;
}

static void greet_port(uint32_t answer) {
    GamecubeState states[MAX_PADS];
    for (int frame = 0; frame < 2 * MAX_PADS; frame++) {
        gamecube_read(states);
        bool ours = (SI_TRANSFER >> 1 & 3) == 1;
        if (ours)
            printf("%08x %u\n", SI_BUFFER, SI_TRANSFER >> 16 & 127);
        answer |= SI_BUFFER & ID_FIXED;
        SI_BUFFER = answer;
        SI_TRANSFER = ours ? TRANSFER_DONE : TRANSFER_DONE | TRANSFER_FAILED;
    }
}

int main(int argc, char **argv) {
    if (argc == 3 && strcmp(argv[1], "greet") == 0) {
        greet_port((uint32_t)strtoul(argv[2], NULL, 16));
        return 0;
    }
    VIDEO_CONTROL = 1;
    power_leave(REQUEST_POWER_OFF);
}
