/* What each face does. In a combo every card's effect applies. */
#ifndef ENGINE_EFFECTS_H
#define ENGINE_EFFECTS_H

#include "engine/events.h"
#include "engine/moves.h"
#include "engine/state.h"

bool moves_hands(const State *state, const Face *face);
/* The card with which `seat` would stop a duel, or NONE. */
int find_defence(const State *state, int seat, const Face *duel);
void apply_effects(State *state, const Move *move, const Face *face, Events *events);

#endif
