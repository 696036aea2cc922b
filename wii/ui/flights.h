/* Cards in the air, and what they join when they land. */
#ifndef UI_FLIGHTS_H
#define UI_FLIGHTS_H

#include "engine/cards.h"
#include "ui/model.h"

/* Where a card is, or would go, in a sorted hand. */
int place_in(const Cards *hand, int card);

/* From a hand or, for the seat NONE, from the pile. */
void fly_played(App *app, int seat, int card);

void fly_drawn(App *app, int seat, int card);

/* A few backs that stand for a whole hand changing owner. */
void fly_hand(App *app, int seat, int other);

void move_flights(App *app, int elapsed);
void draw_flights(App *app);

#endif
