#include "engine/match.h"

void start_match(Match *match, int seats, int target) {
    *match = (Match){.seats = seats, .target = target, .winner = NONE};
}

int round_starter(const Match *match) {
    return match->round % match->seats;
}

void score_round(Match *match, const State *state) {
    match->round++;
    match->scores[state->winner] += state->points;
    if (match->scores[state->winner] >= match->target) {
        match->winner = state->winner;
    }
}
