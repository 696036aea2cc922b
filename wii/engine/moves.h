/* What a player can ask to do. */
#ifndef ENGINE_MOVES_H
#define ENGINE_MOVES_H

#include "engine/cards.h"

typedef struct {
    int seat;
    Verb verb;
    Cards cards;
    int color;
    int target;
    bool uno;
} Move;

/* Start a move with no cards, colour, target or call. */
static inline void reset_move(Move *move, int seat, Verb verb) {
    move->seat = seat;
    move->verb = verb;
    move->cards.count = 0;
    move->color = move->target = NONE;
    move->uno = false;
}

#endif
