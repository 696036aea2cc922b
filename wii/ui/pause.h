/* The pause screen, which is also the HOME menu and waits for a controller that has dropped
 * out. */
#ifndef UI_PAUSE_H
#define UI_PAUSE_H

#include "ui/model.h"

/* A controller that the match needs and that is not there, or NONE. */
int missing_pad(const App *app);

void open_pause(App *app);
void ask_for_replay(App *app);
void update_pause(App *app);
void draw_pause(App *app);

#endif
