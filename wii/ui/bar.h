/* The row of buttons above the hand, which offers what can be done just now. */
#ifndef UI_BAR_H
#define UI_BAR_H

#include "ui/model.h"

void draw_buttons(App *app);

#endif
