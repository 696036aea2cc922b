/* From the match being played to the record of it that a save holds, and back. */
#ifndef SESSION_SAVED_MATCH_H
#define SESSION_SAVED_MATCH_H

#include "formats/save_records.h"
#include "session/game.h"

/* A match that has been won is not kept. */
void store_match(SavedMatch *saved, const Game *game, const Deck *deck);

/* False if it is damaged.
 *
 * The position comes from the snapshot. Replaying the log gives the bots their memories back;
 * if it does not lead to that position, they start afresh and the round has no replay. */
bool restore_match(Game *game, const SavedMatch *saved, const Deck *deck);

#endif
