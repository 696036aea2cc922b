/* Whose move it is, and when. Humans hand their moves in; the other seats are asked for theirs. */
#ifndef SESSION_TURNS_H
#define SESSION_TURNS_H

#include "session/session.h"

/* How fast the table runs, in hundredths. */
int pace(const Session *session);

/* How long the computers hold back. The time to react does not follow the speed setting. */
int patience(const Session *session);

/* The humans have finished reacting. */
void close_window(Session *session);

/* A human's move, which is made and saved if it is legal. */
Refusal submit_move(Session *session, const Move *move);

/* Call it while the round runs and its last move is not still being shown. */
Wait pass_time(Session *session, int elapsed);

/* Make up to so many moves with no waiting, and save only at the round's end. */
void skip_ahead(Session *session, int moves);

#endif
