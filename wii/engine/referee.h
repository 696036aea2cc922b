/* Applying a move: the one way in which a round changes. */
#ifndef ENGINE_REFEREE_H
#define ENGINE_REFEREE_H

#include "engine/events.h"
#include "engine/moves.h"
#include "engine/state.h"

/* Make a move and put in `events` what came of it. An illegal move changes nothing. */
Refusal apply_move(State *state, const Move *move, Events *events);

#endif
