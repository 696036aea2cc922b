/* A legal move drawn by lot: how `random`, the fixed yardstick, plays. It weighs nothing.
 *
 * It picks evenly among its playable single cards, colours and targets, draws only when it must,
 * plays a drawn card that fits, always calls UNO, and never makes a combo, cuts, catches or
 * challenges. */
#ifndef ENGINE_RANDOM_PLAY_H
#define ENGINE_RANDOM_PLAY_H

#include "engine/moves.h"
#include "engine/state.h"

/* The move of the seat on turn. Of the cards, only that seat's and the top one are read. */
void random_move(const State *state, Rng *luck, Move *move);

#endif
