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

#endif
