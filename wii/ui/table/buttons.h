/* The row of buttons above the hand, which offers what can be done just now. */
#ifndef UI_TABLE_BUTTONS_H
#define UI_TABLE_BUTTONS_H

#include "ui/table/table.h"

/* `window` is how long the humans have to react. */
void draw_buttons(Canvas *canvas, const Table *table, int window, bool hurry);

#endif
