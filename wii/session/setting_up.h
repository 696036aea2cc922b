/* Changing the next match a step at a time: its seats, its players and its house rules. */
#ifndef SESSION_SETTING_UP_H
#define SESSION_SETTING_UP_H

#include "session/session.h"

/* Humans beyond the most that can play give up their seats, from the last. */
void step_seats(Lineup *lineup, int step);

/* Easy, normal, hard and then, if there is room for one more, human. */
void step_player(Lineup *lineup, int seat);

/* The limit is kept above the hand. */
void step_option(Session *session, int option, int step);

void forget_house_rules(Session *session);
bool is_changed(const Session *session, int option);

/* How many, the match's length aside, are not the deck's own. */
int changed_options(const Session *session);

#endif
