/* What an attentive player remembers of a round. It learns from an onlooker's view and events,
 * except `known`, which is kept apart for each seat. A suit is a colour, WILD, or FIRST_FACE plus a
 * face. */
#ifndef ENGINE_BOTS_MEMORY_H
#define ENGINE_BOTS_MEMORY_H

#include "base/numbers.h"
#include "engine/moves.h"
#include "engine/view.h"

typedef struct {
    int count;
    int32_t items[MAX_KNOWN];
} KnownCards;

/* What is known of one hand. The notes follow the hand when it changes owner. */
typedef struct {
    int size;
    int lacks[SUITS]; /* cards that are not of a suit, WHOLE to a card */
    int named;        /* a bit for the colour that its owner last chose */
    int sifted;       /* cards that have come to it since it had no wild: players keep those */
    KnownCards known[MAX_SEATS]; /* by seat: cards that it knows are there */
} HandNotes;

/* The table before the next move. */
typedef struct {
    int color; /* the suit of the active colour */
    int last_draw;
    bool owing; /* the seat on turn has to draw for a penalty or a search */
    bool drew;
    bool eliminated[MAX_SEATS];
    KnownCards backs[MAX_SEATS];
} Glance;

typedef struct {
    int16_t played[CARD_IDS]; /* copies, since the last reshuffle */
    HandNotes hands[MAX_SEATS];
    int held[MAX_SEATS];   /* by seat: its place in `hands` */
    int givers[MAX_SEATS]; /* by seat: who had its hand before the move */
    bool sharp[MAX_SEATS]; /* by seat: has cut, challenged or made a combo */
    Glance before;
    int color_before; /* the suit that the top card was played on */
    int thrower;      /* who played the top card */
} Memory;

/* One seat's share of the memory. With no `played`, it remembers nothing. */
typedef struct {
    const int16_t *played;
    const int *lacks[MAX_SEATS];
    const KnownCards *known[MAX_SEATS];
    int named[MAX_SEATS];
    int sifted[MAX_SEATS];
    const bool *sharp;
    int color_before;
    int thrower;
} Recall;

void start_memory(Memory *memory, const SeatView *view);
/* Take note of a move. `view` is the one after it. */
void remember_move(Memory *memory, const SeatView *view, const Move *move, const Events *events);
/* The seat whose view and events these are has just been given its hand. So the giver knows those
 * cards, but for any that the seat has drawn since. */
void remember_gift(Memory *memory, const SeatView *view, const Events *events);
void recollect(Recall *recall, const Memory *memory, int seat, int seats);

#endif
