/* The twelve options that, with a deck, make a variant. */
#ifndef ENGINE_RULES_H
#define ENGINE_RULES_H

#include <stdbool.h>

#include "generated/ids.h"

typedef struct {
    int hand;
    bool draw_until_fit;
    bool free_draw;
    int limit;
    bool seven_zero;
    bool combos;
    bool chains;
    bool boomerang;
    bool deflect;
    bool cut_in;
    bool challenge;
    int points;
} Rules;

bool sound_rules(const Rules *rules);

#endif
