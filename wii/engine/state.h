/* A round in progress, and the questions about it that every rule asks. */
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
    int color; /* the active colour */
    int turn;
    int direction;              /* clockwise, or -1 */
    bool eliminated[MAX_SEATS]; /* by seat */
    int players_in;             /* how many are not eliminated */

    int pending;       /* the penalty that `turn` owes */
    bool answerable;   /* it is of a kind that may be answered */
    int challengeable; /* the thrower of a wild +4 whom `turn` may challenge */
    bool bluffed;      /* that thrower held the active colour: a secret */
    int drawn;         /* the card that `turn` has just drawn, and may or must play */
    bool roulette;     /* `turn` must name a colour */
    bool cuttable;     /* a card identical to the top one may cut in */
    int exposed;       /* who has not called UNO and can be caught */

    int stalls; /* players in a row who could neither play nor draw */
    int reshuffles;
    int winner;
    int points; /* what the winner scores */

    Cards hands[MAX_SEATS]; /* by seat, each one sorted */
    Cards pile;             /* drawn from its end */
    Cards discards;         /* under the top card, oldest first */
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
