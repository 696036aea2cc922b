/* What a human can do out of turn: call UNO, catch someone who did not, or cut in. */
#ifndef UI_REACTIONS_H
#define UI_REACTIONS_H

#include "ui/model.h"

/* The human who reacts so when this pad asks, or NONE. The pad NONE stands for any. */
int reactor(const App *app, Control control, int pad);

/* The most pressing reaction that is open to a pad. */
Control open_reaction(const App *app, int pad);

/* Whether the table is waiting for the human whose cards are showing. */
bool viewer_on_turn(const App *app);

/* Whether the viewer's next play would leave one card, so that UNO can be called with it. */
bool may_ready_uno(const App *app);

/* The only pad that may steer at the table just now, or NONE if any may. */
int driver(const App *app);

/* What the button 2 means on a pad. With nothing more pressing, it readies the UNO call. */
Control shouted(const App *app, int pad);

/* Whether every human is out, and the table has shown it. */
bool is_watching(const App *app);

#endif
