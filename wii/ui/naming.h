/* Writing a player's name, on the screen's keyboard or a real one. */
#ifndef UI_NAMING_H
#define UI_NAMING_H

#include "ui/model.h"

void update_naming(App *app);
void draw_naming(App *app);

#endif
