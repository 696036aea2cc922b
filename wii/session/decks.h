/* Taking a deck from the library. */
#ifndef SESSION_DECKS_H
#define SESSION_DECKS_H

#include "session/session.h"

/* The text that says what is wrong with the pack beside the program; it may be T_NOTHING. */
int pack_warning(const Session *session);

/* Take note of the deck that the library has loaded. */
void study_deck(Session *session);

bool take_deck_named(Session *session, const char *name);

/* Take a deck, and remember it as the players' choice. */
void choose_deck(Session *session, int index);

void step_deck(Session *session, int step);

#endif
