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
    int back; /* the other side of `card`, if it has one */
} Event;

typedef struct {
    int count;
    Event items[MAX_EVENTS];
} Events;

/* No move makes more than MAX_EVENTS: at most four for each card, and a few for each seat. */
static inline void add_event(Events *events, EventKind kind, int seat, int other, int card,
                             int amount) {
    events->items[events->count++] = (Event){kind, seat, other, card, amount, NONE};
}

/* An event about a card as a state holds it, with both its sides. */
static inline void add_card_event(Events *events, EventKind kind, int seat, int card, int amount) {
    events->items[events->count++] =
        (Event){kind, seat, NONE, up_side(card), amount, down_side(card)};
}

#endif
