/* A few cards that show what a deck is like. */
#ifndef UI_SHOWCASE_H
#define UI_SHOWCASE_H

#include "ui/model.h"
#include "ui/motion.h"

/* An arch of cards, which spreads out when the deck changes. */
void draw_showcase(App *app, Rect box, int count);

const char *deck_summary(const App *app);

#endif
