#include "platform/standalone/exi.h"

#include "platform/platform.h"
#include "platform/standalone/cpu.h"

#define EXI_STATUS REG32(0xcd006800)
#define EXI_CONTROL REG32(0xcd00680c)
#define EXI_DATA REG32(0xcd006810)
#define WRITE_DEBUG_PORT 0xa0010000u
#define READ_CLOCK 0x20000000u

enum {
    DEVICE_1_AT_8_MHZ = 0x130,
    START = 1,
    READ = 0,
    WRITE = 4,
};

static uint32_t transfer(int direction, uint32_t data, int bytes) {
    EXI_DATA = data;
    EXI_CONTROL = (bytes - 1) << 4 | direction | START;
    while (EXI_CONTROL & START) {
    }
    return EXI_DATA;
}

uint32_t exi_clock_seconds(void) {
    EXI_STATUS = DEVICE_1_AT_8_MHZ;
    transfer(WRITE, READ_CLOCK, 4);
    uint32_t seconds = transfer(READ, 0, 4);
    EXI_STATUS = 0;
    return seconds;
}

void platform_log(const char *line) {
    EXI_STATUS = DEVICE_1_AT_8_MHZ;
    transfer(WRITE, WRITE_DEBUG_PORT, 4);
    for (; *line != '\0'; line++)
        transfer(WRITE, (uint32_t)(uint8_t)*line << 24, 1);
    transfer(WRITE, (uint32_t)'\r' << 24, 1);
    EXI_STATUS = 0;
}
