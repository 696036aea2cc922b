/* Putting a human's play together: its cards, then its colour, then whom it swaps with. */
#ifndef UI_CHOOSING_H
#define UI_CHOOSING_H

#include "ui/model.h"

void play_single(App *app, int seat, int card);

/* When a card of the hand is laid in the combo being built, from 0; NONE if it is not in it. */
int pick_order(const Table *table, int place);

bool joins_combo(const App *app, int card);

/* Play a card of the viewer's or, if more could go with it, start a combo. */
void choose_card(App *app, int place);

/* The curtain and a roulette have to be answered. */
bool may_cancel(const Table *table);

void update_prompt(App *app);

/* Show what the hard computer would do in the viewer's place, and put the focus there. */
void give_hint(App *app);

#endif
