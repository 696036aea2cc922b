/* Rounds played one after another until someone reaches the target. */
#ifndef ENGINE_MATCH_H
#define ENGINE_MATCH_H

#include "engine/state.h"

typedef struct {
    int seats;
    int target;
    int round;
    int scores[MAX_SEATS];
    int winner;
} Match;

void start_match(Match *match, int seats, int target);
int round_starter(const Match *match);
void score_round(Match *match, const State *state);

#endif
