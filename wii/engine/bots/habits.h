/* What each face of the deck is good for at this table, as the engine says when it is asked. */
#ifndef ENGINE_BOTS_HABITS_H
#define ENGINE_BOTS_HABITS_H

#include "engine/view.h"

/* One card of a face, played alone with no penalty pending. */
typedef struct {
    int steps;
    uint8_t traits[MAX_STEPS + 2]; /* but for the three that are amounts or wild */
    int traits_count;
    int punch;       /* its penalty */
    int hits;        /* the cards that it can make the next player draw */
    bool keeps_turn; /* its thrower moves again with the same hand, if nobody answers */
} Habit;

/* Fill `habits`, by face. */
void learn_habits(Habit *habits, const SeatView *view);
/* Whether a face answers a penalty whatever colour it comes in. */
bool always_answers(const SeatView *view, int place, int top, int color, int last_draw);

/* A card's colour, or WILD for any that fits on anything. */
static inline int suit_of(const Deck *deck, int card) {
    return has_step(&deck->faces[face_of(card)], STEP_CHOOSE) ? WILD : color_of(card);
}

/* The suit that follows the active colour: with none, only wilds do. */
static inline int color_suit(int color) {
    return color == NONE ? WILD : color;
}

/* The face that an answer is measured against once a card has started or joined a penalty. */
static inline int last_draw_after(const SeatView *view, int card) {
    return is_draw_card(face_in(view, card)) ? face_of(card) : view->last_draw;
}

#endif
