/* Acting out the engine's events, one beat each, until the table shown is the real one. */
#ifndef UI_STAGE_H
#define UI_STAGE_H

#include "ui/model.h"

/* How fast the table runs, in hundredths. */
int pace(const App *app);

void rumble_for(App *app, int seat);

/* Show the engine's state as it is. */
void settle_stage(App *app);

/* Begin on the game's events. */
void start_showing(Stage *stage);

/* Show a position with no past: nothing under the top card, and no news. */
void clear_stage(App *app);

/* The engine deals at once, so the events of a deal are made up here. */
void show_deal(App *app);

void advance_stage(App *app, int elapsed);

#endif
