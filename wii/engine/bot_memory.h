/* What an attentive player remembers of a round. bot_memory.py explains the fields. */
#ifndef ENGINE_BOT_MEMORY_H
#define ENGINE_BOT_MEMORY_H

#include "base/numbers.h"
#include "engine/events.h"
#include "engine/moves.h"
#include "engine/state.h"

typedef struct {
    int count;
    int16_t items[MAX_KNOWN];
} KnownCards;

typedef struct {
    int size;
    int lacks[SUITS];
    int named;
    KnownCards known[MAX_SEATS];
} HandNotes;

typedef struct {
    int16_t played[CARD_IDS];
    HandNotes hands[MAX_SEATS];
    int held[MAX_SEATS];
    bool sharp[MAX_SEATS];
    int color;
    int color_before;
    int thrower;
} Memory;

void start_memory(Memory *memory, const State *state);
void remember_move(Memory *memory, const State *state, const Move *move, const Events *events);

#endif
