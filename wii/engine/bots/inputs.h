/* The row of NET_INPUTS numbers that describes a plan: each Feature, each Trait of the seat's hand,
 * and a Rival's worth for each player who is watched. */
#ifndef ENGINE_BOTS_INPUTS_H
#define ENGINE_BOTS_INPUTS_H

#include "base/numbers.h"
#include "engine/view.h"

static inline int few(int size) {
    return WHOLE / greater(1, size);
}

/* Grows with the square of a hand's size, up to WHOLE at the limit. */
static inline int danger(const SeatView *view, int size) {
    if (!view->rules->limit)
        return 0;
    int part = lesser(size, view->rules->limit) * WHOLE / view->rules->limit;
    return part * part / WHOLE;
}

#endif
