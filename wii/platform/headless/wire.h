/* Reading the host's orders, in big-endian 32-bit words. They are our own, so they are trusted. */
#ifndef PLATFORM_HEADLESS_WIRE_H
#define PLATFORM_HEADLESS_WIRE_H

#include "engine/moves.h"

typedef struct {
    const uint8_t *next;
    const uint8_t *end;
} Wire;

/* The next big-endian word; 0 past the end. */
int wire_word(Wire *wire);
/* The next run of bytes, and its size. */
const uint8_t *wire_bytes(Wire *wire, int *size);
void wire_deck(Wire *wire, Deck *deck);
void wire_move(Wire *wire, Move *move);

#endif
