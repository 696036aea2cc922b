/* A round in progress. state.py says what each field means. */
#ifndef ENGINE_STATE_H
#define ENGINE_STATE_H

#include "engine/cards.h"
#include "engine/rng.h"

typedef struct State {
    const Deck *deck;
    Rules rules;
    Rng rng;
    int seats;
    int top;
    int color;
    int turn;
    int direction;
    bool eliminated[MAX_SEATS];
    int players_in;

    int pending;
    bool answerable;
    int challengeable;
    bool bluffed;
    int drawn;
    bool roulette;
    bool cuttable;
    int exposed;

    int stalls;
    int reshuffles;
    int winner;
    int points;

    Cards hands[MAX_SEATS];
    Cards pile;
    Cards discards;
} State;

static inline const Face *card_face(const State *state, int card) {
    return &state->deck->faces[face_of(card)];
}

static inline int next_seat(const State *state, int seat) {
    do {
        seat += state->direction;
        seat += seat < 0 ? state->seats : 0;
        seat -= seat == state->seats ? state->seats : 0;
    } while (state->eliminated[seat]);
    return seat;
}

static inline bool card_fits(const State *state, int card) {
    int reasons = (color_of(card) == WILD) + (color_of(card) == state->color) +
                  (face_of(card) == face_of(state->top));
    return reasons > 0;
}

static inline bool nothing_to_draw(const State *state) {
    return state->pile.count == 0 && state->discards.count == 0;
}

bool holds_fit(const State *state, int seat);
bool holds_color(const State *state, int seat, int color);

#endif
