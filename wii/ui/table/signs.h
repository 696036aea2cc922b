/* The small signs that pop up over a seat or the middle of the table as events are shown. */
#ifndef UI_TABLE_SIGNS_H
#define UI_TABLE_SIGNS_H

#include "ui/table/table.h"

void draw_sign(Canvas *canvas, const Table *table);

#endif
