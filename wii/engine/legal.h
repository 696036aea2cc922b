/* Which moves are legal, and why the others are not. Nothing here changes the state. */
#ifndef ENGINE_LEGAL_H
#define ENGINE_LEGAL_H

#include "engine/moves.h"
#include "engine/state.h"

Refusal check_answer(const State *state, int card);
/* check_card for a card known to be in the hand of a player who is still in the round. */
Refusal check_held_card(const State *state, int seat, int card);
Refusal check_card(const State *state, int seat, int card);
Refusal check_verb(const State *state, int seat, Verb verb);
Refusal check_move(const State *state, const Move *move);
bool may_combo(const State *state, int seat, int card);
bool needs_color(const State *state, const Move *move);
bool needs_target(const State *state, const Move *move);

/* Even for the thrower's last card. */
static inline bool names_color(const State *state, int card) {
    bool may = color_of(card) == WILD || state->choosers;
    return may && card_names_color(state->deck, card);
}

/* The thrower names whom to swap with or to aim at, but not for a play that wins. */
static inline bool names_target(const State *state, int seat, int card) {
    bool may = state->rules.seven_zero | (state->steps & TARGET_STEPS);
    return may && steps_under(&state->rules, card_face(state, card)) & TARGET_STEPS &&
           !would_win(state->deck, &state->hands[seat], card);
}

#endif
