/* Fuzzes the standalone back end's FAT code. An input is argv[0], a NUL, and then the parts of a
 * card that are not zeros: each a sector (4 bytes), an offset (2), a length (1) and the bytes. */
#include <stdlib.h>
#include <string.h>

#include "platform/card/report.h"
#include "platform/platform.h"
#include "platform/standalone/fat.h"
#include "platform/standalone/files.h"
#include "platform/standalone/sd.h"

enum {
    HEADER_BYTES = 7,
    READS_ALLOWED = 3000, /* then the card is pulled out */
    LONGEST_READ = 70000,
    KEPT_SECTORS = 4099,
};

static const uint8_t *parts, *parts_end;
static int reads_left;

/* What has been written. Two sectors may share a place, as on a worn card. 0 is never written. */
static uint32_t kept_numbers[KEPT_SECTORS];
static uint8_t kept[KEPT_SECTORS][SECTOR_BYTES];

FileStatus sd_open(void) {
    return FILE_STATUS_OK;
}

bool sd_is_locked(void) {
    return false;
}

bool sd_read(uint32_t sector, uint32_t count, void *data) {
    if (count == 0 || (uintptr_t)data % 32 != 0)
        abort();
    memset(data, 0, (size_t)count * SECTOR_BYTES);
    for (const uint8_t *part = parts; parts_end - part >= HEADER_BYTES;) {
        uint32_t at = (uint32_t)part[0] << 24 | part[1] << 16 | part[2] << 8 | part[3];
        int offset = (part[4] << 8 | part[5]) % SECTOR_BYTES, length = part[6];
        part += HEADER_BYTES;
        if (length > parts_end - part)
            length = (int)(parts_end - part);
        if (at - sector < count)
            memcpy((uint8_t *)data + (at - sector) * SECTOR_BYTES + offset, part,
                   length < SECTOR_BYTES - offset ? length : SECTOR_BYTES - offset);
        part += length;
    }
    for (uint32_t at = sector; at - sector < count; at++)
        if (at != 0 && kept_numbers[at % KEPT_SECTORS] == at)
            memcpy((uint8_t *)data + (at - sector) * SECTOR_BYTES, kept[at % KEPT_SECTORS],
                   SECTOR_BYTES);
    return reads_left-- > 0;
}

/* A write to a table may change links that were free, and one more: the end of what grows. */
static bool spares_other_chains(const Volume *volume, uint32_t sector, const uint8_t *data) {
    static _Alignas(32) uint8_t before[SECTOR_BYTES];
    int changed = 0;
    sd_read(sector, 1, before);
    for (uint32_t cluster = 0; fat_link_offset(volume, cluster) < SECTOR_BYTES; cluster++) {
        uint32_t link = fat_link(volume, before, cluster);
        changed += link != 0 && link != fat_link(volume, data, cluster);
    }
    return changed <= 1;
}

/* However wrong the card, a write must stay in the volume, and off its boot sector. */
bool sd_write(uint32_t sector, uint32_t count, void *data) {
    static Volume volume;
    int left = reads_left;
    reads_left = READS_ALLOWED;
    if (fat_mount(&volume, card_report.partition.start) != FILE_STATUS_OK || count == 0 ||
        (sector < volume.table && (sector != volume.summary || sector == 0 || count > 1)) ||
        (uint64_t)sector + count > volume.data + (uint64_t)volume.clusters * volume.cluster_sectors)
        abort();
    if (sector - volume.table < volume.tables * volume.table_sectors &&
        (count > 1 || !spares_other_chains(&volume, sector, data)))
        abort();
    for (uint32_t at = sector; at - sector < count; at++) {
        kept_numbers[at % KEPT_SECTORS] = at;
        memcpy(kept[at % KEPT_SECTORS], (uint8_t *)data + (at - sector) * SECTOR_BYTES,
               SECTOR_BYTES);
    }
    reads_left = left;
    return true;
}

size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t most);

/* Mostly in place: a byte put in or taken out would spoil every part after it. */
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t most, unsigned seed) {
    if (size < 4 || seed % 8 == 0)
        return LLVMFuzzerMutate(data, size, most);
    LLVMFuzzerMutate(data + seed / 8 % (size - 3), 4, 4);
    return size;
}

int LLVMFuzzerTestOneInput(const uint8_t *input, size_t size) {
    static uint8_t data[LONGEST_READ];
    const uint8_t *end_of_path = size > 0 ? memchr(input, 0, size) : NULL;
    if (end_of_path == NULL)
        return 0;
    parts = end_of_path + 1;
    parts_end = input + size;
    reads_left = READS_ALLOWED;
    memset(kept_numbers, 0, sizeof kept_numbers);
    files_start((const char *)input);
    for (int file = 0; file < FILE_COUNT; file++) {
        uint32_t bytes;
        platform_file_size((FileId)file, &bytes);
        uint32_t part = bytes < LONGEST_READ ? bytes : LONGEST_READ;
        /* Read into the end of the array, so that one byte too many is caught. */
        platform_read_file((FileId)file, bytes - part, data + LONGEST_READ - part, part);
        platform_read_file((FileId)file, 1, data + LONGEST_READ - part / 2, part / 2);
    }
    memset(data, 0, sizeof data);
    platform_write_save(SECTOR_BYTES, data, 8 * SECTOR_BYTES);
    return 0;
}
