/* Setting up a match. */
#ifndef UI_SETUP_H
#define UI_SETUP_H

#include "ui/model.h"

void update_setup(App *app);
void draw_setup(App *app);

#endif
