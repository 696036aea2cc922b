/* What a move brought about, in order. Each EventKind says what its fields mean. */
#ifndef ENGINE_EVENTS_H
#define ENGINE_EVENTS_H

#include "engine/cards.h"

typedef struct {
    EventKind kind;
    int seat;
    int other;
    int card;
    int amount;
} Event;

typedef struct {
    int count;
    Event items[MAX_EVENTS];
} Events;

/* No move makes more than MAX_EVENTS: at most two for each card, and a few for each seat. */
static inline void add_event(Events *events, EventKind kind, int seat, int other, int card,
                             int amount) {
    events->items[events->count++] = (Event){kind, seat, other, card, amount};
}

#endif
