/* Logs what the ogc back end reports, with no game on top of it. test_ogc_platform.py reads the
 * log.
 */
#include <gccore.h>
#include <stdio.h>
#include <string.h>

#include "base/checksum.h"
#include "platform/card/report.h"
#include "platform/platform.h"
#include "session/library.h"

#define LOG(...) (snprintf(line, sizeof line, __VA_ARGS__), platform_log(line))

static char line[128];
static uint8_t bytes[16 * 1024];
static Library library;
static Frame frame;

static void try_reading(void) {
    uint32_t size;
    FileStatus status = platform_file_size(FILE_PACK, &size);
    FileStatus inside = platform_read_file(FILE_PACK, 3, bytes + 1, 5000);
    unsigned sum = checksum(bytes + 1, 5000);
    FileStatus beyond = platform_read_file(FILE_PACK, size, bytes, 1);
    LOG("pack %d %u %d %u %d", status, (unsigned)size, inside, sum, beyond);
}

static void try_saving(uint32_t offset, int filler) {
    uint32_t size;
    memset(bytes, filler, sizeof bytes);
    uint64_t before = platform_microseconds();
    platform_write_save(offset, bytes, sizeof bytes);
    int stall = (int)(platform_microseconds() - before);
    memset(bytes, 0, sizeof bytes); /* the back end must have taken its own copy */
    platform_file_size(FILE_SAVE, &size);
    platform_read_file(FILE_SAVE, offset, bytes, 1);
    LOG("save %d %u %d %d", platform_write_save(0, NULL, 0), (unsigned)size, bytes[0], stall);
}

int main(int argc, char **argv) {
    static Input input;
    Console console;
    platform_start(argc, argv, &console);
    try_reading();
    try_saving(SECTOR_BYTES, 1);
    try_saving(SECTOR_BYTES, 2);
    LOG("card %s,%s,%s,%s,%d,%u,%d,%s", card_report.device, card_report.partition.table,
        card_report.partition.format, card_report.folder, card_report.save_status,
        (unsigned)card_report.save_bytes, card_report.fault, card_report.fault_step);
    int milliseconds = 0, saves = 2, held = 0;
    for (int count = 0; input.request == REQUEST_NOTHING; count++) {
        platform_input(&input);
        if (input.pads[0].buttons & ~held & BUTTON_HOME) {
            saves++;
            try_saving(saves * sizeof bytes, saves);
        }
        if (input.pads[0].buttons != held) {
            held = input.pads[0].buttons;
            LOG("buttons %d", held);
        }
        milliseconds += input.elapsed;
        if (count % 60 == 0) {
            LOG("tick %d %d language %d width %d scan %d", count, milliseconds, console.language,
                input.width, (int)VIDEO_GetVideoScanMode());
        }
        frame.width = input.width;
        platform_frame(&frame, &library.media);
        platform_show();
    }
    memset(bytes, 9, sizeof bytes);
    platform_write_save(SAVE_BYTES - SECTOR_BYTES, bytes, SECTOR_BYTES);
    LOG("request %d", input.request);
    platform_exit(input.request);
}
