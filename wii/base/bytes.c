#include "base/bytes.h"

#include <string.h>

#include "base/checksum.h"
#include "base/text.h"

void clear_buffer(Buffer *buffer) {
    buffer->data_count = 0;
    rewind_buffer(buffer);
}

void rewind_buffer(Buffer *buffer) {
    buffer->at = 0;
    buffer->broken = false;
}

int buffer_checksum(const Buffer *buffer) {
    return (int)(checksum(buffer->data, (uint32_t)buffer->data_count) & 0x7FFFFFFF);
}

void put_bytes(Buffer *buffer, const uint8_t *data, int size) {
    if (buffer->data_count + size > BUFFER_BYTES) {
        buffer->broken = true;
    } else {
        memcpy(buffer->data + buffer->data_count, data, (size_t)size);
        buffer->data_count += size;
    }
}

/* If there are not `*size` bytes left, that becomes 0. */
const uint8_t *get_bytes(Buffer *buffer, int *size) {
    if (buffer->at + *size > buffer->data_count) {
        buffer->broken = true;
        *size = 0;
    }
    buffer->at += *size;
    return buffer->data + buffer->at - *size;
}

void put_number(Buffer *buffer, int value, int size) {
    uint8_t bytes[4];
    for (int i = 0; i < size; i++) {
        bytes[i] = (uint8_t)(value >> 8 * (size - 1 - i));
    }
    put_bytes(buffer, bytes, size);
}

int get_number(Buffer *buffer, int size, int low, int high) {
    const uint8_t *bytes = get_bytes(buffer, &size);
    uint32_t value = 0;
    for (int i = 0; i < size; i++) {
        value = value << 8 | bytes[i];
    }
    if (value < (uint32_t)low || value > (uint32_t)high) {
        buffer->broken = true;
        return low;
    }
    return (int)value;
}

void put_text(Buffer *buffer, const char *text) {
    put_number(buffer, letter_count(text), 1);
    while (*text != '\0') {
        put_number(buffer, next_letter(&text), 3);
    }
}

const char *get_text(Buffer *buffer, int capacity) {
    const char *text = "";
    for (int left = get_number(buffer, 1, 0, capacity - 1); left > 0; left--) {
        int code = get_number(buffer, 3, 1, 0x10FFFF);
        text = join(text, letter(code));
        if (!printable(code) || byte_count(text) >= capacity) {
            buffer->broken = true;
            return "";
        }
    }
    return text;
}

void put_buffer(Buffer *buffer, const Buffer *inner) {
    put_number(buffer, inner->data_count, 2);
    put_bytes(buffer, inner->data, inner->data_count);
}

void get_buffer(Buffer *buffer, Buffer *inner) {
    int size = get_number(buffer, 2, 0, BUFFER_BYTES);
    const uint8_t *data = get_bytes(buffer, &size);
    clear_buffer(inner);
    put_bytes(inner, data, size);
}
