/* Cards and decks.
 *
 * A card is a small integer, its colour above its face. In a two-sided deck that is one side of a
 * card, and a state holds pairs: the side that is down, plus one, above the side that is up.
 * Its colour and its face are those of the side that is up. */
#ifndef ENGINE_CARDS_H
#define ENGINE_CARDS_H

#include <stdint.h>

#include "engine/faces.h"

typedef struct {
    char name[NAME_BYTES];
    int rgb;
    int symbol;
    int side;
} Color;

typedef struct {
    char name[NAME_BYTES];
    Color colors[MAX_COLORS];
    int colors_count;
    Face faces[MAX_FACES];
    int faces_count;
    Rules rules;
    char call[CALL_BYTES]; /* what is called in place of UNO, if anything */
} Deck;

/* Places among a deck's colours: from `start` to just before `stop`. */
typedef struct {
    int start;
    int stop;
} ColorRange;

/* A hand, a pile or the cards of a move. */
typedef struct {
    int count;
    int32_t items[MAX_CARDS];
} Cards;

static inline int make_card(int color, int face) {
    return color << FACE_BITS | face;
}

static inline int color_of(int card) {
    return (card & SIDE_MASK) >> FACE_BITS;
}

static inline int face_of(int card) {
    return card & FACE_MASK;
}

/* A card with both its sides. With NONE for the second, it is the first. */
static inline int pair_card(int up, int down) {
    return (down + 1) << SIDE_BITS | up;
}

static inline int up_side(int card) {
    return card & SIDE_MASK;
}

static inline int down_side(int card) {
    return (card >> SIDE_BITS) - 1;
}

static inline int turned_over(int card) {
    return pair_card(down_side(card), up_side(card));
}

/* How many of these a card in a move may mean: one side stands for any pair with it up. */
static inline int count_alike(const Cards *cards, int card) {
    int mask = card > SIDE_MASK ? -1 : SIDE_MASK;
    int count = 0;
    for (int i = 0; i < cards->count; i++) {
        count += (cards->items[i] & mask) == card;
    }
    return count;
}

static inline bool is_two_sided(const Deck *deck) {
    return deck->faces_count > 0 && deck->faces[deck->faces_count - 1].side == 1;
}

/* Whether a face's coloured copies come in one of the deck's colours. */
static inline bool comes_in(const Deck *deck, const Face *face, int color) {
    return deck->colors[color].side == face->side && (!face->colors || face->colors >> color & 1);
}

/* A card fits if it is wild, has the active colour or the top card's face, or has `elige`. */
static inline bool card_matches(const Deck *deck, int card, int top, int color) {
    return color_of(card) == color || color_of(card) == WILD || face_of(card) == face_of(top) ||
           has_step(&deck->faces[face_of(card)], STEP_CHOOSE);
}

/* What Python's ranges and lists do by themselves. */

static inline int range_size(ColorRange colors) {
    return colors.stop - colors.start;
}

static inline bool range_has(ColorRange colors, int color) {
    return color >= colors.start && color < colors.stop;
}

static inline void append_card(Cards *cards, int card) {
    cards->items[cards->count++] = card;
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
    int carried = card, count = cards->count++;
    for (int i = 0; i < count; i++) {
        int here = cards->items[i];
        cards->items[i] = here < carried ? here : carried;
        carried = here < carried ? carried : here;
    }
    cards->items[count] = carried;
}

/* Take one copy of a card out of sorted cards that have it. */
static inline void remove_card(Cards *cards, int card) {
    int count = --cards->count;
    for (int i = 0; i < count; i++) {
        cards->items[i] = cards->items[i + (cards->items[i] >= card)];
    }
}

/* Put a card before all the others. */
void prepend_card(Cards *cards, int card);

/* How many of a card, or of one side, the deck has: 0 for any other number. */
int copies_of(const Deck *deck, int card);
/* Whether a number is one of the deck's cards, one side of one, or two sides paired. */
bool is_card_of(const Deck *deck, int card);
int side_size(const Deck *deck, int side);
int deck_size(const Deck *deck);
/* The colours that can be named while a side is up: none, if it has only wilds. */
ColorRange side_colors(const Deck *deck, int side);
/* On the side that is dealt up. */
bool has_plain_number(const Deck *deck);
/* Its thrower does for `elige`, and for every wild but the roulette if there are colours. */
bool card_names_color(const Deck *deck, int card);

#endif
