/* Where things are on the table. The seats go clockwise from the first human's. */
#ifndef UI_TABLE_PLACES_H
#define UI_TABLE_PLACES_H

#include "ui/table/table.h"

/* A box in the room that the seats leave. */
Rect in_middle(const Canvas *canvas, const Box *box);

/* The plate with a seat's name and card count. */
Rect plate_area(const Canvas *canvas, const Table *table, int seat);

/* A hand that two rows cannot hold is split into pages. */
int cards_on_a_page(int count);

/* Where a card lies in a hand of `count`, on its own page. */
Rect card_area(const Canvas *canvas, int spot, int count);

/* Where cards fly to and from when no one place in a hand is meant; NONE is the discards. */
Rect hand_area(const Canvas *canvas, const Table *table, int seat);

#endif
