/* What the rules take for granted about a state, to be checked in one from a file. */
#ifndef ENGINE_SOUNDNESS_H
#define ENGINE_SOUNDNESS_H

#include "engine/state.h"

/* `seats`, `players_in` and the counts of cards must already be in range. */
bool sound_state(const State *state);

#endif
