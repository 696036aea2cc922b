/* After any fault the card is forgotten, and the next call starts with whatever is in the slot. */
#include "platform/standalone/files.h"

#include <string.h>

#include "platform/platform.h"
#include "platform/standalone/fat.h"
#include "platform/standalone/sd.h"

enum {
    FOLDER_BYTES = 1024,
    LEAF_BYTES = 16,
    BUFFER_SECTORS = 64,
};

static const char names[FILE_COUNT][LEAF_BYTES] = {
    [FILE_PACK] = "unosavage.pak", [FILE_SAVE] = "unosavage.sav", [FILE_DECKS] = "barajas.xml"};

static char path[FOLDER_BYTES + LEAF_BYTES];
static size_t folder_length;
static Volume volume;
static bool mounted;
static FatFile files[FILE_COUNT];
static bool opened[FILE_COUNT];
static _Alignas(32) uint8_t buffer[BUFFER_SECTORS * SECTOR_BYTES];

void files_start(const char *program) {
    size_t length = program != NULL ? strlen(program) : 0;
    if (length < 4 || length > FOLDER_BYTES || memcmp(program, "sd:/", 4) != 0)
        program = "sd:/apps/unosavage/";
    program += 3;
    folder_length = strlen(program);
    while (program[folder_length - 1] != '/')
        folder_length--;
    memcpy(path, program, folder_length);
    mounted = false;
}

static FileStatus fault(void) {
    mounted = false;
    return FILE_STATUS_FAILED;
}

static FileStatus open_file(FileId file) {
    if (!mounted) {
        memset(opened, 0, sizeof opened);
        FileStatus status = sd_open();
        if (status != FILE_STATUS_OK)
            return status;
        if (!fat_mount(&volume))
            return fault();
        mounted = true;
    }
    if (opened[file])
        return FILE_STATUS_OK;
    memcpy(path + folder_length, names[file], LEAF_BYTES);
    FileStatus status = fat_open(&volume, path, &files[file]);
    opened[file] = status == FILE_STATUS_OK;
    return status == FILE_STATUS_FAILED ? fault() : status;
}

static FileStatus open_range(FileId file, uint32_t offset, uint32_t size) {
    FileStatus status = open_file(file);
    if (status == FILE_STATUS_OK && (offset > files[file].size || size > files[file].size - offset))
        return FILE_STATUS_FAILED;
    return status;
}

FileStatus platform_file_size(FileId file, uint32_t *size) {
    FileStatus status = open_file(file);
    *size = status == FILE_STATUS_OK ? files[file].size : 0;
    return status;
}

/* The next run of the file's sectors that fits the buffer and covers no more than `size` bytes. */
static uint32_t next_run(FileId file, uint32_t offset, uint32_t size, uint32_t *sector) {
    uint32_t reach = size < sizeof buffer ? offset % SECTOR_BYTES + size : sizeof buffer;
    uint32_t wanted = (reach + SECTOR_BYTES - 1) / SECTOR_BYTES;
    return fat_locate(&volume, &files[file], offset / SECTOR_BYTES,
                      wanted < BUFFER_SECTORS ? wanted : BUFFER_SECTORS, sector);
}

FileStatus platform_read_file(FileId file, uint32_t offset, void *data, uint32_t size) {
    FileStatus status = open_range(file, offset, size);
    for (uint8_t *out = data; status == FILE_STATUS_OK && size > 0;) {
        uint32_t sector, count = next_run(file, offset, size, &sector);
        if (count == 0 || !sd_read(sector, count, buffer))
            return fault();
        uint32_t skipped = offset % SECTOR_BYTES, got = count * SECTOR_BYTES - skipped;
        got = got < size ? got : size;
        memcpy(out, buffer + skipped, got);
        out += got, offset += got, size -= got;
    }
    return status;
}

/* What is written is read back: a worn card, like Dolphin's locked one, drops writes in silence. */
static FileStatus overwrite(uint32_t offset, const void *data, uint32_t size) {
    if (mounted && !fat_is_present(&volume))
        mounted = false;
    FileStatus status = open_range(FILE_SAVE, offset, size);
    if (status != FILE_STATUS_OK)
        return status;
    if ((offset | size) % SECTOR_BYTES != 0)
        return FILE_STATUS_FAILED;
    if (files[FILE_SAVE].read_only || sd_is_locked())
        return FILE_STATUS_READ_ONLY;
    for (const uint8_t *in = data; size > 0;) {
        uint32_t sector, count = next_run(FILE_SAVE, offset, size, &sector);
        uint32_t bytes = count * SECTOR_BYTES;
        memcpy(buffer, in, bytes);
        if (count == 0 || !sd_write(sector, count, buffer) || !sd_read(sector, count, buffer))
            return fault();
        if (memcmp(buffer, in, bytes) != 0)
            return FILE_STATUS_READ_ONLY;
        in += bytes, offset += bytes, size -= bytes;
    }
    return FILE_STATUS_OK;
}

/* Writing nothing asks how the last write went. */
FileStatus platform_write_save(uint32_t offset, const void *data, uint32_t size) {
    static FileStatus last;
    if (size > 0)
        last = overwrite(offset, data, size);
    return last;
}
