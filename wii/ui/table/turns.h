/* Following the session from move to move: showing each, and calling a human to the next. */
#ifndef UI_TABLE_TURNS_H
#define UI_TABLE_TURNS_H

#include "ui/navigation.h"
#include "ui/table/table.h"

/* Put a seat's hand at the bottom, and show the table as that seat knows it now. */
void seat_viewer(Table *table, int seat);

void drop_prompt(Table *table);
void focus_card(Focus *focus, Table *table, int spot);

/* How many cards of a colour its chooser holds; 0 if their hand is hidden. */
int held_in_sight(const Table *table, int color);

/* The focus starts on the hint or, without one, on the colour most held. */
void ask_color(Focus *focus, Table *table);

/* Put the focus where A does something legal. */
void offer_move(Focus *focus, Table *table);

/* The last move has been shown: wait for the next, or go to the scoreboard. */
void begin_wait(Ui *ui, Table *table);

/* The session has just made a move. */
void show_move(Table *table);

void wait_for_move(Ui *ui, Table *table);

/* With every human out, a few moves are made in each frame and none is shown. */
void skip_some(Ui *ui, Table *table);

#endif
