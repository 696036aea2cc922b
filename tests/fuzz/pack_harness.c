#include "pack_harness.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

Bytes card_files[FILE_COUNT];
int reads_left = -1;

FileStatus platform_file_size(FileId file, uint32_t *size) {
    *size = (uint32_t)card_files[file].size;
    return card_files[file].data ? FILE_STATUS_OK : FILE_STATUS_MISSING;
}

FileStatus platform_read_file(FileId file, uint32_t offset, void *data, uint32_t size) {
    if (!reads_left || (uint64_t)offset + size > card_files[file].size) {
        return FILE_STATUS_FAILED;
    }
    reads_left -= reads_left > 0;
    memcpy(data, card_files[file].data + offset, size);
    return FILE_STATUS_OK;
}

Bytes read_whole(const char *path) {
    FILE *file = fopen(path, "rb");
    if (!file) {
        return (Bytes){0};
    }
    fseek(file, 0, SEEK_END);
    size_t size = (size_t)ftell(file);
    rewind(file);
    uint8_t *data = malloc(size ? size : 1);
    size = fread(data, 1, size, file);
    fclose(file);
    return (Bytes){data, size};
}
