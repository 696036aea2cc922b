/* What the humans at the screen may do just now, on turn and out of it, and with which pad. */
#ifndef UI_TABLE_OFFERS_H
#define UI_TABLE_OFFERS_H

#include "ui/table/table.h"

Verb reaction_verb(Control control);

/* The human who reacts so when this pad asks, or NONE. The pad NONE stands for any. */
int reactor(const Table *table, Control control, int pad);

/* The most pressing reaction that is open to a pad. */
Control open_reaction(const Table *table, int pad);

/* Whether the computers are holding back, for a human to react. */
bool window_is_open(const Table *table);

/* Whether the table is waiting for the human whose cards are showing. */
bool viewer_on_turn(const Table *table);

/* NULL if the card may not be played. */
const Playable *find_playable(const SeatView *view, int card);

/* The first place from `start`, round the hand, with a card that may be played; or NONE. */
int next_playable(const SeatView *view, int start);

/* Whether the viewer's next play could leave one card, so that UNO can be called with it. */
bool may_ready_uno(const Table *table);

/* For a roulette, or for a wild that nobody played. */
bool must_name_color(const SeatView *view);

/* Whether the player that a card names gives up their hand. Otherwise they draw. */
bool would_swap(const Table *table, int card);

/* The curtain and a colour that is owed have to be answered. */
bool may_cancel(const Table *table);

/* The only pad that may steer just now, or NONE if any may. */
int driver(const Table *table);

/* What the button 2 means on a pad. With nothing more pressing, it readies the UNO call. */
Control shouted(const Table *table, int pad);

/* Whether the button 2 could be one human's UNO call or another's catch. */
bool call_is_contested(const Table *table);

/* Whether a seat's plate is an answer to what is being asked. */
bool may_be_chosen(const Table *table, int seat);

/* The only human who is still in the round, or NONE. */
int last_human(const Table *table);

/* Whether the focus can go into the hand. */
bool hand_is_live(const Table *table);

/* Whether every human is out, and the table has shown it. */
bool is_watching(const Table *table);

#endif
