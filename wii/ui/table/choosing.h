/* Putting a human's move together: its cards, then its colour, then whom it swaps with. */
#ifndef UI_TABLE_CHOOSING_H
#define UI_TABLE_CHOOSING_H

#include "ui/navigation.h"
#include "ui/table/table.h"

/* A move of one word; for PLAY, cutting in. */
void hand_in_verb(Ui *ui, Table *table, int seat, Verb verb);

/* Who is cutting in, for PLAY, or calling out, for UNO. The focus gives no card away. */
void ask_who(Focus *focus, Table *table, Verb verb);

/* When a card of the hand is laid in the combo being built, from 0; NONE if it is not in it. */
int pick_order(const Table *table, int spot);

bool joins_combo(const Table *table, int card);

/* Play a card of the viewer's or, if more could go with it, start a combo. */
void choose_card(Ui *ui, Table *table, int spot);

void update_prompt(Ui *ui, Table *table);

/* Show what the hard computer would do in the viewer's place, and put the focus there. */
void give_hint(Ui *ui, Table *table);

#endif
