/* `random`, the fixed yardstick. bot_random.py defines how it plays. */
#ifndef ENGINE_BOT_RANDOM_H
#define ENGINE_BOT_RANDOM_H

#include "engine/moves.h"
#include "engine/state.h"

void random_move(const State *state, Rng *luck, Move *move);

#endif
