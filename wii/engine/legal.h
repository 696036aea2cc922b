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
bool names_color(const State *state, int card);
bool names_target(const State *state, int seat, int card);
bool needs_color(const State *state, const Move *move);
bool needs_target(const State *state, const Move *move);

#endif
