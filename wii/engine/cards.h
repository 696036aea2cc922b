/* Cards and decks. A card is a small integer, its colour above its face. */
#ifndef ENGINE_CARDS_H
#define ENGINE_CARDS_H

#include <stdint.h>

#include "engine/rules.h"

typedef struct {
    Kind kind;
    int amount;
    int copies;
    int wild_copies;
    uint8_t defences[MAX_DEFENCES];
    int defences_count;
} Face;

typedef struct {
    char name[NAME_BYTES];
    int rgb;
    int symbol;
} Color;

typedef struct {
    char name[NAME_BYTES];
    Color colors[MAX_COLORS];
    int colors_count;
    Face faces[MAX_FACES];
    int faces_count;
    Rules rules;
} Deck;

/* A hand, a pile or the cards of a move. */
typedef struct {
    int count;
    int16_t items[MAX_CARDS];
} Cards;

static inline int make_card(int color, int face) {
    return color << FACE_BITS | face;
}

static inline int color_of(int card) {
    return card >> FACE_BITS;
}

static inline int face_of(int card) {
    return card & FACE_MASK;
}

/* What Python's lists do by themselves. */

static inline void append_card(Cards *cards, int card) {
    cards->items[cards->count++] = (int16_t)card;
}

static inline int count_card(const Cards *cards, int card) {
    int count = 0;
    for (int i = 0; i < cards->count; i++) {
        count += cards->items[i] == card;
    }
    return count;
}

/* Add a card to sorted cards. No branch depends on a card, which makes it quick for a hand. */
static inline void insort_card(Cards *cards, int card) {
    int carried = card;
    for (int i = 0; i < cards->count; i++) {
        int here = cards->items[i];
        cards->items[i] = (int16_t)(here < carried ? here : carried);
        carried = here < carried ? carried : here;
    }
    append_card(cards, carried);
}

/* Take one copy of a card out of sorted cards that have it. */
static inline void remove_card(Cards *cards, int card) {
    cards->count--;
    for (int i = 0; i < cards->count; i++) {
        cards->items[i] = cards->items[i + (cards->items[i] >= card)];
    }
}

int copies_of(const Deck *deck, int card);
int deck_size(const Deck *deck);

#endif
