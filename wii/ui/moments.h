/* The big moments, staged over the table: duels, challenges, the roulette, defeat, victory. */
#ifndef UI_MOMENTS_H
#define UI_MOMENTS_H

#include "ui/model.h"

/* While a roulette's victim draws, the wheel spins and the cards are counted. */
void draw_seeking(App *app);

void draw_moment(App *app);

#endif
