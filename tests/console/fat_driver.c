/* The standalone back end's files, over an image on this computer.
 *     fat_driver IMAGE ARGV0 read FILE OFFSET SIZE    the bytes go to stdout
 *     fat_driver IMAGE ARGV0 write FILE OFFSET SIZE   they come from stdin
 *     fat_driver IMAGE ARGV0 swap FILE OFFSET SIZE    the same, after a change to IMAGE.other
 *     fat_driver IMAGE ARGV0 art FILE 0 0             1 on stdout if the art has changed, or 0
 * The exit status is 10 plus the FileStatus, and stderr has the card's report.
 * If JOURNAL names a file, each sector written is added to it: its number (4 bytes), then itself.
 */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "platform/card/little_endian.h"
#include "platform/card/report.h"
#include "platform/platform.h"
#include "platform/standalone/files.h"
#include "platform/standalone/sd.h"

static FILE *image, *journal;

FileStatus sd_open(void) {
    return image != NULL ? FILE_STATUS_OK : FILE_STATUS_NO_CARD;
}

bool sd_is_locked(void) {
    return false;
}

static bool seek(uint32_t sector) {
    return fseek(image, (long)sector * SECTOR_BYTES, SEEK_SET) == 0;
}

bool sd_read(uint32_t sector, uint32_t count, void *data) {
    return seek(sector) && fread(data, SECTOR_BYTES, count, image) == count;
}

bool sd_write(uint32_t sector, uint32_t count, void *data) {
    for (uint32_t i = 0; journal != NULL && i < count; i++) {
        uint8_t number[4];
        put32(number, sector + i);
        fwrite(number, sizeof number, 1, journal);
        fwrite((uint8_t *)data + i * SECTOR_BYTES, SECTOR_BYTES, 1, journal);
    }
    return seek(sector) && fwrite(data, SECTOR_BYTES, count, image) == count;
}

int main(int argc, char **argv) {
    if (argc != 7)
        return 2;
    image = fopen(argv[1], "r+b");
    journal = getenv("JOURNAL") != NULL ? fopen(getenv("JOURNAL"), "wb") : NULL;
    files_start(argv[2][0] != '\0' ? argv[2] : NULL);
    FileId file = (FileId)atoi(argv[4]);
    uint32_t offset = (uint32_t)atol(argv[5]), size = (uint32_t)atol(argv[6]), whole;
    uint8_t *data = malloc(size);
    FileStatus status = platform_file_size(file, &whole);
    if (strcmp(argv[3], "art") == 0) {
        printf("%d", platform_art_changed());
    } else if (status == FILE_STATUS_OK && strcmp(argv[3], "read") == 0) {
        status = platform_read_file(file, offset, data, size);
        fwrite(data, 1, status == FILE_STATUS_OK ? size : 0, stdout);
    } else if (strcmp(argv[3], "read") != 0 && fread(data, 1, size, stdin) == size) {
        if (strcmp(argv[3], "swap") == 0) {
            char other[1024];
            snprintf(other, sizeof other, "%s.other", argv[1]);
            image = freopen(other, "r+b", image);
        }
        status = platform_write_save(offset, data, size);
    }
    free(data);
    const CardReport *report = &card_report;
    fprintf(stderr, "%s,%s,%s,%s,%d,%u,%d,%s", report->device, report->partition.table,
            report->partition.format, report->folder, report->save_status, report->save_bytes,
            report->fault, report->fault_step);
    return 10 + (int)status;
}
