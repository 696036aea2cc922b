/* Confetti, in the deck's colours. */
#ifndef UI_KIT_CONFETTI_H
#define UI_KIT_CONFETTI_H

#include "ui/kit/canvas.h"

/* Each piece's path follows from its number alone, scattered by primes. */
void draw_confetti(Canvas *canvas, int age);

#endif
