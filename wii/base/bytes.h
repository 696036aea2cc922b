/* Big-endian numbers and texts in a row, as a save holds them.
 *
 * Reading past the end or out of range marks the buffer `broken` and gives a harmless value, so a
 * reader need only ask once, when it has finished. */
#ifndef BASE_BYTES_H
#define BASE_BYTES_H

#include <stdbool.h>
#include <stdint.h>

#include "generated/ids.h"

typedef struct {
    uint8_t data[BUFFER_BYTES];
    int data_count;
    int at; /* where reading goes on */
    bool broken;
} Buffer;

void clear_buffer(Buffer *buffer);
void rewind_buffer(Buffer *buffer);

/* 31 bits of its CRC-32. */
int buffer_checksum(const Buffer *buffer);

void put_bytes(Buffer *buffer, const uint8_t *data, int size);
const uint8_t *get_bytes(Buffer *buffer, int *size);
void put_number(Buffer *buffer, int value, int size);
int get_number(Buffer *buffer, int size, int low, int high);
void put_text(Buffer *buffer, const char *text);

/* A text that, in UTF-8 with a terminator, fits in `capacity` bytes. */
const char *get_text(Buffer *buffer, int capacity);

void put_buffer(Buffer *buffer, const Buffer *inner);
void get_buffer(Buffer *buffer, Buffer *inner);

#endif
