/* Big-endian numbers and texts in a row, as a save holds them.
 *
 * Reading past the end or out of range marks the buffer `broken` and gives a harmless value, so a
 * reader need only ask once, when it has finished. */
#ifndef UI_BUFFER_H
#define UI_BUFFER_H

#include "engine/state.h"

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

void put_number(Buffer *buffer, int value, int size);
int get_number(Buffer *buffer, int size, int low, int high);
void put_text(Buffer *buffer, const char *text);

/* A text that, in UTF-8 with a terminator, fits in `capacity` bytes. */
const char *get_text(Buffer *buffer, int capacity);

void put_buffer(Buffer *buffer, const Buffer *inner);
void get_buffer(Buffer *buffer, Buffer *inner);
void put_state(Buffer *buffer, const State *state);
void get_state(Buffer *buffer, State *state, const Deck *deck);

#endif
