/* How a round ends, and what it is worth. */
#ifndef ENGINE_SCORING_H
#define ENGINE_SCORING_H

#include "engine/events.h"
#include "engine/state.h"

int card_points(const Deck *deck, int card);
int hand_points(const State *state, int seat);
int winnings(const State *state, int winner);
void win_round(State *state, int seat, Events *events);
void settle_round(State *state, Events *events);

#endif
