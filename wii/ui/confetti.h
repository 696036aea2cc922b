/* Confetti, in the deck's colours. */
#ifndef UI_CONFETTI_H
#define UI_CONFETTI_H

#include "ui/canvas.h"

/* Each piece's path follows from its number alone, so there is nothing to remember. */
void draw_confetti(Canvas *canvas, int age);

#endif
