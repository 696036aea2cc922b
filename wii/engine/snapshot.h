/* A state as big-endian bytes. snapshot.py gives the layout. */
#ifndef ENGINE_SNAPSHOT_H
#define ENGINE_SNAPSHOT_H

#include "engine/state.h"

/* Writes at most STATE_BYTES, and returns how many. */
int write_state(const State *state, uint8_t *out);
/* A snapshot that the engine could not go on from is refused, and changes nothing. */
bool read_state(State *state, const Deck *deck, const uint8_t *data, int size);
uint32_t state_hash(const State *state);

#endif
