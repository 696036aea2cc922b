/* Big-endian numbers and texts, written in a row and read back. */
#ifndef BASE_BYTES_H
#define BASE_BYTES_H

#include <stdbool.h>
#include <stdint.h>

#include "generated/ids.h"

typedef struct {
    uint8_t data[BUFFER_BYTES];
    int data_count;
    bool broken; /* something did not fit */
} Buffer;

/* A cursor over `data`, as far as `end`. Reading past the end or out of range marks it `broken` and
 * gives a harmless value, so one need only ask when all has been read. */
typedef struct Reader {
    const uint8_t *data;
    uint32_t end;
    uint32_t at;
    bool broken;
    struct Reader *whole; /* what this is a part of, and breaks with it */
} Reader;

void clear_buffer(Buffer *buffer);
void put_bytes(Buffer *buffer, const void *data, int size);
void put_number(Buffer *buffer, int value, int size);

/* Overwrites four bytes that were put before their value was known. */
void set_word(Buffer *buffer, int at, uint32_t value);

Reader buffer_reader(const Buffer *buffer);
void require(Reader *reader, bool condition);
bool more_to_read(const Reader *reader);

/* NULL, once it is broken. */
const uint8_t *get_bytes(Reader *reader, uint32_t size);

/* The next bytes, for a reader of their own. */
Reader get_part(Reader *reader, uint32_t size);

/* Copies all that is left, and gives its size. */
int get_rest(Reader *reader, void *to, int capacity);

uint32_t get_word(Reader *reader);

/* Only one of four bytes has a sign. */
int get_number(Reader *reader, int size, int low, int high);

/* All that is left: printable UTF-8 that, with a terminator, fits in `capacity` bytes. */
void get_text(Reader *reader, char *text, int capacity);

#endif
