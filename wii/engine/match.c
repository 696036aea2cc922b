#include "engine/match.h"

#include "engine/scoring.h"

void start_match(Match *match, int seats, int target) {
    *match = (Match){.seats = seats, .target = target, .winner = NONE};
}

int round_starter(const Match *match) {
    return match->round % match->seats;
}

void score_round(Match *match, const State *state) {
    match->round++;
    int lowest = 0;
    bool reached = false;
    for (int seat = 0; seat < match->seats; seat++) {
        match->scores[seat] += round_gain(state, seat);
        reached |= match->scores[seat] >= match->target;
        lowest = match->scores[seat] < match->scores[lowest] ? seat : lowest;
    }
    if (state->rules.lowest_tally && match->target) {
        if (reached) {
            match->winner = lowest;
        }
    } else if (match->scores[state->winner] >= match->target) {
        match->winner = state->winner;
    }
}
