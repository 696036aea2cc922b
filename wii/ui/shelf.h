/* Taking a deck from the library. */
#ifndef UI_SHELF_H
#define UI_SHELF_H

#include "ui/model.h"

/* Work out what the screens need to know of the deck that the library has loaded. */
void study_deck(App *app);

/* If the deck cannot be read, say so: the library is then back on the built-in decks. */
bool take_deck(App *app, int index);

bool take_deck_named(App *app, const char *name);

/* Take a deck, and remember it as the players' choice. */
void choose_deck(App *app, int index);

#endif
