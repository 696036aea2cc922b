/* Where things are on the table. The viewer sits at the bottom, and the seats go clockwise. */
#ifndef UI_PLACES_H
#define UI_PLACES_H

#include "ui/model.h"
#include "ui/motion.h"

/* The room that the seats leave in the middle. */
Rect middle_box(const App *app);

Rect beside_middle(const App *app, int offset, int width, int height);
Rect pile_box(const App *app);
Rect discard_box(const App *app);

/* The plate with a seat's name and card count. */
Rect plate_box(const App *app, int seat);

/* The row of buttons beside the viewer's plate. */
Rect bar_box(const App *app);

/* A hand that two rows cannot hold is split into pages. */
int cards_on_a_page(int count);

/* Where a card lies in a hand of `count`, on its own page. */
Rect card_box(const App *app, int place, int count);

/* Where cards fly to and from when no one place in a hand is meant. */
Rect hand_box(const App *app, int seat);

#endif
