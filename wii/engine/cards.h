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
    return card & ((1 << FACE_BITS) - 1);
}

int copies_of(const Deck *deck, int card);
int deck_size(const Deck *deck);

#endif
