/* Drawing the viewer's hand. */
#ifndef UI_HAND_H
#define UI_HAND_H

#include "ui/model.h"

/* Whether the focus can go into the hand. */
bool hand_is_live(const App *app);

void draw_hand(App *app);

#endif
