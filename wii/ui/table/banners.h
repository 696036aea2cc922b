/* The big moments, on a banner over the table: duels, challenges, the roulette, defeat, victory. */
#ifndef UI_TABLE_BANNERS_H
#define UI_TABLE_BANNERS_H

#include "ui/table/table.h"

/* While someone draws until a colour comes, the wheel spins and the cards are counted. */
void draw_seeking(Canvas *canvas, const Table *table);

void draw_banner(Canvas *canvas, const Table *table);

#endif
