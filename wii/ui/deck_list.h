/* All the decks, a page at a time. The one under the focus is chosen once the focus rests. */
#ifndef UI_DECK_LIST_H
#define UI_DECK_LIST_H

#include "ui/model.h"

void update_deck_list(App *app);
void draw_deck_list(App *app);

#endif
