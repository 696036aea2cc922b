#include "engine/scoring.h"

int card_points(const Deck *deck, int card) {
    if (color_of(card) == WILD) {
        return WILD_POINTS;
    }
    const Face *face = &deck->faces[face_of(card)];
    return face->kind == KIND_NUMBER ? face->amount : ACTION_POINTS;
}

int hand_points(const State *state, int seat) {
    int points = 0;
    for (int i = 0; i < state->hands[seat].count; i++) {
        points += card_points(state->deck, state->hands[seat].items[i]);
    }
    return points;
}

int winnings(const State *state, int winner) {
    int points = 0;
    for (int seat = 0; seat < state->seats; seat++) {
        if (seat != winner) {
            points += hand_points(state, seat);
        }
    }
    return points;
}

void win_round(State *state, int seat, Events *events) {
    state->winner = state->turn = seat;
    state->points = winnings(state, seat);
    state->pending = 0;
    state->challengeable = state->drawn = state->exposed = NONE;
    state->answerable = state->bluffed = state->roulette = state->cuttable = false;
    add_event(events, EVENT_WON, seat, NONE, NONE, state->points);
}

static int cheapest_hand(const State *state) {
    int cheapest = NONE;
    for (int seat = 0; seat < state->seats; seat++) {
        if (!state->eliminated[seat] &&
            (cheapest == NONE || hand_points(state, seat) < hand_points(state, cheapest))) {
            cheapest = seat;
        }
    }
    return cheapest;
}

void settle_round(State *state, Events *events) {
    if (state->winner != NONE) {
        return;
    }
    if (state->players_in == 1) {
        win_round(state, state->turn, events);
    } else if (state->stalls == state->players_in || state->reshuffles == MAX_RESHUFFLES) {
        add_event(events, EVENT_BLOCKED, NONE, NONE, NONE, state->reshuffles == MAX_RESHUFFLES);
        win_round(state, cheapest_hand(state), events);
    }
}
