#include "engine/scoring.h"

int card_points(const Deck *deck, int card) {
    const Face *face = &deck->faces[face_of(card)];
    if (color_of(card) == WILD) {
        return face->wild_points == NONE ? WILD_POINTS : face->wild_points;
    }
    if (face->points != NONE) {
        return face->points;
    }
    return face->kind == KIND_NUMBER ? face->amount : ACTION_POINTS;
}

int hand_points(const State *state, int seat) {
    int points = 0;
    for (int i = 0; i < state->hands[seat].count; i++) {
        points += card_points(state->deck, state->hands[seat].items[i]);
    }
    return points;
}

int seat_worth(const State *state, int seat) {
    bool knocked_out = state->rules.bounty && state->eliminated[seat];
    return knocked_out ? state->rules.bounty : hand_points(state, seat);
}

static int team_worth(const State *state, int seat, bool own) {
    int team = team_of(&state->rules, seat);
    int points = 0;
    for (int other = 0; other < state->seats; other++) {
        if ((team_of(&state->rules, other) == team) == own) {
            points += seat_worth(state, other);
        }
    }
    return points;
}

int winnings(const State *state, int winner) {
    return team_worth(state, winner, false);
}

int round_gain(const State *state, int seat) {
    if (state->rules.lowest_tally) {
        return team_worth(state, seat, true);
    }
    bool won = team_of(&state->rules, seat) == team_of(&state->rules, state->winner);
    return won ? state->points : 0;
}

static void return_hands(State *state, Events *events) {
    for (int seat = 0; state->rules.bounty && seat < state->seats; seat++) {
        Cards *hand = &state->hands[seat];
        if (state->eliminated[seat] && hand->count) {
            add_event(events, EVENT_HAND_RETURNED, seat, NONE, NONE, hand->count);
            while (hand->count) {
                prepend_card(&state->discards, hand->items[--hand->count]);
            }
        }
    }
}

void win_round(State *state, int seat, Events *events) {
    return_hands(state, events);
    state->winner = state->turn = seat;
    state->points = winnings(state, seat);
    state->pending = 0;
    state->challengeable = state->drawn = state->exposed = state->last_draw = NONE;
    state->answerable = state->bluffed = state->roulette = state->cuttable = false;
    state->searching = false;
    add_event(events, EVENT_WON, seat, NONE, NONE, state->points);
}

int last_standing(const State *state) {
    int first = NONE;
    for (int seat = 0; seat < state->seats; seat++) {
        if (state->eliminated[seat]) {
            continue;
        }
        if (first == NONE) {
            first = seat;
        } else if (team_of(&state->rules, seat) != team_of(&state->rules, first)) {
            return NONE;
        }
    }
    return first;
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
    if (state->players_in < state->seats) {
        return_hands(state, events);
        int last = last_standing(state);
        if (last != NONE) {
            win_round(state, last, events);
            return;
        }
    }
    if (state->stalls == state->players_in || state->reshuffles == MAX_RESHUFFLES) {
        add_event(events, EVENT_BLOCKED, NONE, NONE, NONE, state->reshuffles == MAX_RESHUFFLES);
        win_round(state, cheapest_hand(state), events);
    }
}
