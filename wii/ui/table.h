/* The table's input: what each button does while a round is played. */
#ifndef UI_TABLE_H
#define UI_TABLE_H

#include "ui/model.h"

void update_table(App *app);

#endif
