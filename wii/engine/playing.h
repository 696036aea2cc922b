/* A play from start to finish: on turn or cutting in, one card or a combo. */
#ifndef ENGINE_PLAYING_H
#define ENGINE_PLAYING_H

#include "engine/events.h"
#include "engine/moves.h"
#include "engine/state.h"

void make_play(State *state, const Move *move, Events *events);

#endif
