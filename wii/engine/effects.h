/* What each step does. In a combo, each is done for all its cards before the next. */
#ifndef ENGINE_EFFECTS_H
#define ENGINE_EFFECTS_H

#include "engine/events.h"
#include "engine/moves.h"
#include "engine/state.h"

static inline bool moves_hands(const State *state, const Face *face) {
    return steps_under(&state->rules, face) & HAND_STEPS;
}

/* The thrower's other cards of the top card's printed colour go under it. */
void discard_color(State *state, int seat, Events *events);
/* The card with which `seat` would stop a duel, or NONE. */
int find_defence(const State *state, int seat, const Face *duel);
/* Carry out the steps of the cards just laid, from `invierte` on, and move the turn on. */
void apply_effects(State *state, const Move *move, const Face *face, Events *events);

#endif
