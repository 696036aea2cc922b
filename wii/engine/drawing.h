/* Drawing, reshuffling, taking a penalty, and elimination. */
#ifndef ENGINE_DRAWING_H
#define ENGINE_DRAWING_H

#include "engine/events.h"
#include "engine/state.h"

void eliminate(State *state, int seat, Events *events);
/* The card drawn, or NONE if the draw stops here. */
int take_card(State *state, int seat, Events *events);
void take_cards(State *state, int seat, int count, Events *events);
/* Draw until the active colour comes. Wilds do not count. */
void take_until_color(State *state, int seat, Events *events);
/* Under `apilar`, a draw card on top is the one that the next answer must match. */
void note_draw_card(State *state);
void take_penalty(State *state, int seat, Events *events);
void end_turn(State *state, Events *events);
void make_draw(State *state, Events *events);
void spin_roulette(State *state, int color, Events *events);

#endif
