/* The other sides of the others' cards, in a two-sided deck: small on each plate, or close up. */
#ifndef UI_TABLE_BACKS_H
#define UI_TABLE_BACKS_H

#include "ui/table/table.h"

/* Not while hands are hidden, since nobody may see the backs of their own. */
bool shows_backs(const Table *table, int seat);

bool may_look_at(const Table *table, int seat);

/* The seat whose plate has the focus for a closer look, or NONE. */
int looked_at(const Focus *focus, const Table *table);

/* Some of a seat's cards along a row, as tall as it is. */
void draw_backs(Canvas *canvas, Rect row, const Table *table, int seat, int first, int count);

void draw_close_up(Canvas *canvas, const Table *table, int seat);

#endif
