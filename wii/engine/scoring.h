/* How a round ends, and what it is worth. */
#ifndef ENGINE_SCORING_H
#define ENGINE_SCORING_H

#include "engine/events.h"
#include "engine/state.h"

int card_points(const Deck *deck, int card);
int hand_points(const State *state, int seat);
/* Its cards, or `premio` in their place. */
int seat_worth(const State *state, int seat);
int winnings(const State *state, int winner);
/* What a round that has been won adds to a seat's score. */
int round_gain(const State *state, int seat);
/* The lowest seat still in, if all those still in are of its team; else NONE. */
int last_standing(const State *state);
void win_round(State *state, int seat, Events *events);
void settle_round(State *state, Events *events);

#endif
