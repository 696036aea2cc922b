/* Each seat's plate: its name, its card count and how near it is to elimination. */
#ifndef UI_TABLE_PLATES_H
#define UI_TABLE_PLATES_H

#include "ui/table/table.h"

void draw_plates(Canvas *canvas, const Table *table);

#endif
