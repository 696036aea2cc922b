#include "base/bytes.h"

#include <string.h>

#include "base/text.h"

void clear_buffer(Buffer *buffer) {
    buffer->data_count = 0;
    buffer->broken = false;
}

void put_bytes(Buffer *buffer, const void *data, int size) {
    buffer->broken |= buffer->data_count + size > BUFFER_BYTES;
    if (!buffer->broken) {
        memcpy(buffer->data + buffer->data_count, data, (size_t)size);
        buffer->data_count += size;
    }
}

void put_number(Buffer *buffer, int value, int size) {
    while (size-- > 0) {
        put_bytes(buffer, &(uint8_t){(uint8_t)((uint32_t)value >> 8 * size)}, 1);
    }
}

void set_word(Buffer *buffer, int at, uint32_t value) {
    for (int i = 0; i < 4 && !buffer->broken; i++) {
        buffer->data[at + i] = (uint8_t)(value >> (24 - 8 * i));
    }
}

Reader buffer_reader(const Buffer *buffer) {
    return (Reader){.data = buffer->data, .end = (uint32_t)buffer->data_count};
}

void require(Reader *reader, bool condition) {
    for (; reader && !condition; reader = reader->whole) {
        reader->broken = true;
    }
}

bool more_to_read(const Reader *reader) {
    return !reader->broken && reader->at < reader->end;
}

const uint8_t *get_bytes(Reader *reader, uint32_t size) {
    require(reader, size <= reader->end - reader->at);
    if (reader->broken) {
        return NULL;
    }
    reader->at += size;
    return reader->data + reader->at - size;
}

Reader get_part(Reader *reader, uint32_t size) {
    uint32_t start = reader->at;
    get_bytes(reader, size);
    return (Reader){reader->data, reader->at, start, reader->broken, reader};
}

int get_rest(Reader *reader, void *to, int capacity) {
    uint32_t size = reader->end - reader->at;
    require(reader, size <= (uint32_t)capacity);
    if (reader->broken) {
        return 0;
    }
    memcpy(to, get_bytes(reader, size), size);
    return (int)size;
}

static uint32_t get_unsigned(Reader *reader, int size) {
    const uint8_t *bytes = get_bytes(reader, (uint32_t)size);
    uint32_t value = 0;
    for (int i = 0; bytes && i < size; i++) {
        value = value << 8 | bytes[i];
    }
    return value;
}

uint32_t get_word(Reader *reader) {
    return get_unsigned(reader, 4);
}

int get_number(Reader *reader, int size, int low, int high) {
    uint32_t word = get_unsigned(reader, size);
    int value = word <= MAX_NUMBER ? (int)word : -(int)~word - 1;
    require(reader, low <= value && value <= high);
    return reader->broken ? low : value;
}

void get_text(Reader *reader, char *text, int capacity) {
    int size = get_rest(reader, text, capacity - 1);
    text[size] = '\0';
    for (const char *at = text; at < text + size;) {
        const char *start = at;
        char proper[4];
        int code = next_letter(&at), length = encode_letter(code, proper);
        require(reader, printable(code) && length == at - start &&
                            memcmp(start, proper, (size_t)length) == 0);
    }
    if (reader->broken) {
        text[0] = '\0';
    }
}
