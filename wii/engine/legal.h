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

/* The thrower names the colour for every wild but the roulette, even as their last card. */
static inline bool names_color(const State *state, int card) {
    return color_of(card) == WILD && card_face(state, card)->kind != KIND_ROULETTE;
}

/* The thrower of a seven names whom to swap with, but not for their last card. */
static inline bool names_target(const State *state, int seat, int card) {
    if (!state->rules.seven_zero) {
        return false;
    }
    const Face *face = card_face(state, card);
    return face->kind == KIND_NUMBER && face->amount == 7 && state->hands[seat].count > 1;
}

#endif
