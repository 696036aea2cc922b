/* Dolphin has no USB drive, so this makes one of the SD image, from sector DRIVE on. It answers
 * after DELAY seconds. Each sector written is copied to a journal at sector JOURNAL, after one that
 * starts with its number plus 1. */
#include <gccore.h>
#include <ogc/lwp_watchdog.h>
#include <ogc/usbstorage.h>
#include <sdcard/wiisd_io.h>

static bool is_inserted(void) {
    static u64 first_asked;
    first_asked = first_asked ? first_asked : gettime();
    return diff_sec(first_asked, gettime()) >= DELAY;
}

static bool read_sectors(sec_t first, sec_t count, void *data) {
    return __io_wiisd.readSectors(DRIVE + first, count, data);
}

static bool write_sectors(sec_t first, sec_t count, const void *data) {
    static _Alignas(32) u32 label[128];
    static sec_t next = JOURNAL;
    for (sec_t i = 0; i < count; i++) {
        label[0] = first + i + 1;
        __io_wiisd.writeSectors(next++, 1, label);
        __io_wiisd.writeSectors(next++, 1, (const u8 *)data + 512 * i);
    }
    return __io_wiisd.writeSectors(DRIVE + first, count, data);
}

static bool start(void) {
    return __io_wiisd.startup();
}

static bool stop(void) {
    return __io_wiisd.shutdown();
}

/* The linker takes these two in place of libogc's. */
u32 __io_usbstorage_sector_size = 512;
DISC_INTERFACE __io_usbstorage = {.features = FEATURE_MEDIUM_CANREAD | FEATURE_MEDIUM_CANWRITE,
                                  .startup = start,
                                  .isInserted = is_inserted,
                                  .readSectors = read_sectors,
                                  .writeSectors = write_sectors,
                                  .shutdown = stop};
