/* Drawing the table, back to front. */
#ifndef UI_TABLE_VIEW_H
#define UI_TABLE_VIEW_H

#include "ui/model.h"

void draw_table(App *app);

#endif
