#include "platform/headless/memory_card.h"

#include <stdlib.h>
#include <string.h>

#include "base/checksum.h"

typedef struct {
    uint8_t *data;
    uint32_t size;
} CardFile;

static CardFile files[FILE_COUNT];
static FileStatus read_fault, write_fault;
static bool save_changed;

static void resize(CardFile *file, uint32_t size) {
    file->data = realloc(file->data, size > 0 ? size : 1);
    if (file->data == NULL) {
        abort();
    }
    if (size > file->size) {
        memset(file->data + file->size, 0, size - file->size);
    }
    file->size = size;
}

void set_card_file(FileId file, const uint8_t *data, uint32_t size) {
    free(files[file].data);
    files[file] = (CardFile){NULL, 0};
    if (data != NULL) {
        resize(&files[file], size);
        memcpy(files[file].data, data, size);
    }
    save_changed = true;
}

void set_card_faults(FileStatus reading, FileStatus writing) {
    read_fault = reading;
    write_fault = writing;
}

uint32_t card_save_checksum(void) {
    static uint32_t known;
    if (save_changed) {
        known = checksum(files[FILE_SAVE].data, files[FILE_SAVE].size);
        save_changed = false;
    }
    return known;
}

FileStatus platform_file_size(FileId file, uint32_t *size) {
    *size = files[file].size;
    if (read_fault != FILE_STATUS_OK) {
        return read_fault;
    }
    return files[file].data == NULL ? FILE_STATUS_MISSING : FILE_STATUS_OK;
}

FileStatus platform_read_file(FileId file, uint32_t offset, void *data, uint32_t size) {
    uint32_t length;
    FileStatus status = platform_file_size(file, &length);
    if (status != FILE_STATUS_OK) {
        return status;
    }
    if (offset > length || size > length - offset) {
        return FILE_STATUS_FAILED;
    }
    memcpy(data, files[file].data + offset, size);
    return FILE_STATUS_OK;
}

FileStatus platform_write_save(uint32_t offset, const void *data, uint32_t size) {
    CardFile *save = &files[FILE_SAVE];
    if (write_fault == FILE_STATUS_OK) {
        resize(save, save->size > SAVE_BYTES ? save->size : SAVE_BYTES);
        memcpy(save->data + offset, data, size);
        save_changed = true;
    }
    return write_fault;
}
