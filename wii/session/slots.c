#include "session/slots.h"

#include <string.h>

#include "base/checksum.h"
#include "platform/platform.h"

#define MAGIC "USAV"

/* Where the header's words are. The checksum covers what follows it. */
#define CHECKSUM_AT 4
#define VERSION_AT 8
#define SEQUENCE_AT 12
#define LENGTH_AT 16

static _Alignas(32) uint8_t image[SLOT_BYTES];

static uint32_t word_in_image(int at) {
    return (uint32_t)image[at] << 24 | image[at + 1] << 16 | image[at + 2] << 8 | image[at + 3];
}

static void set_word_in_image(int at, uint32_t value) {
    for (int i = 0; i < 4; i++) {
        image[at + i] = (uint8_t)(value >> (24 - 8 * i));
    }
}

static uint32_t image_checksum(uint32_t length) {
    return checksum(image + VERSION_AT, SLOT_HEADER_BYTES - VERSION_AT + length);
}

FileStatus open_save_file(SaveFile *file) {
    FileStatus status = platform_file_size(FILE_SAVE, &file->size);
    if (status != FILE_STATUS_OK) {
        file->size = 0;
    }
    return status;
}

Slot read_slot(SaveFile *file, int slot) {
    static const uint8_t BLANK[SLOT_HEADER_BYTES];
    uint32_t start = (uint32_t)slot * SLOT_BYTES;
    if (start >= file->size) {
        return SLOT_EMPTY;
    }
    if (start + SLOT_HEADER_BYTES > file->size) {
        return SLOT_DAMAGED;
    }
    if (platform_read_file(FILE_SAVE, start, image, SLOT_HEADER_BYTES) != FILE_STATUS_OK) {
        return SLOT_UNREADABLE;
    }
    if (memcmp(image, BLANK, SLOT_HEADER_BYTES) == 0) {
        return SLOT_EMPTY;
    }
    uint32_t length = word_in_image(LENGTH_AT);
    if (memcmp(image, MAGIC, 4) != 0 || length > BUFFER_BYTES ||
        start + SLOT_HEADER_BYTES + length > file->size) {
        return SLOT_DAMAGED;
    }
    uint8_t *record = image + SLOT_HEADER_BYTES;
    if (platform_read_file(FILE_SAVE, start + SLOT_HEADER_BYTES, record, length) !=
        FILE_STATUS_OK) {
        return SLOT_UNREADABLE;
    }
    if (image_checksum(length) != word_in_image(CHECKSUM_AT) ||
        word_in_image(SEQUENCE_AT) >= 1u << 30) {
        return SLOT_DAMAGED;
    }
    if (word_in_image(VERSION_AT) != SAVE_VERSION) {
        return SLOT_NEWER;
    }
    file->sequence = (int)word_in_image(SEQUENCE_AT);
    clear_buffer(&file->record);
    memcpy(file->record.data, record, length);
    file->record.data_count = (int)length;
    return SLOT_SOUND;
}

FileStatus write_slot(SaveFile *file, int slot, int sequence) {
    uint32_t start = (uint32_t)slot * SLOT_BYTES;
    uint32_t length = (uint32_t)file->record.data_count;
    uint32_t size = (SLOT_HEADER_BYTES + length + SECTOR_BYTES - 1) / SECTOR_BYTES * SECTOR_BYTES;
    memset(image, 0, size);
    memcpy(image, MAGIC, 4);
    set_word_in_image(VERSION_AT, SAVE_VERSION);
    set_word_in_image(SEQUENCE_AT, (uint32_t)sequence);
    set_word_in_image(LENGTH_AT, length);
    memcpy(image + SLOT_HEADER_BYTES, file->record.data, length);
    set_word_in_image(CHECKSUM_AT, image_checksum(length));
    FileStatus status = platform_write_save(start, image, size);
    if (status == FILE_STATUS_OK && start + size > file->size) {
        file->size = start + size;
    }
    return status;
}

FileStatus erase_slot(SaveFile *file, int slot) {
    (void)file;
    memset(image, 0, SECTOR_BYTES);
    return platform_write_save((uint32_t)slot * SLOT_BYTES, image, SECTOR_BYTES);
}
