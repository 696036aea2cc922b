/* All the decks, a page at a time. The one under the focus is chosen once the focus rests. */
#ifndef UI_MENUS_DECKS_H
#define UI_MENUS_DECKS_H

#include "ui/navigation.h"

typedef struct {
    int page;
    int rested; /* milliseconds since the focus moved */
} Decks;

void enter_decks(Ui *ui, Decks *decks);
void update_decks(Ui *ui, Decks *decks);
void settle_decks(Ui *ui, Decks *decks);
void draw_decks(const Ui *ui, const Decks *decks);

#endif
