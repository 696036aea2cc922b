/* Opening the session, and beginning, resuming and leaving its matches. */
#ifndef SESSION_MATCHES_H
#define SESSION_MATCHES_H

#include "session/session.h"

/* `session` must be all zeros. `builtin` is the pack that the program carries. */
void open_session(Session *session, const Console *console, const uint8_t *builtin, uint32_t size);

/* Take a newly baked pack. False if the cards of the match being played are not in it. */
bool reload_session(Session *session, const uint8_t *builtin, uint32_t size);

void begin_match(Session *session, const Rules *rules, const Lineup *lineup);

/* After a round, deal the next; after a match, begin another like it. */
void play_on(Session *session);

bool resume_match(Session *session);
void leave_match(Session *session);

#endif
