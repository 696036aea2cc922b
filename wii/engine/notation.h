/* How a move is written in logs and replay files. */
#ifndef ENGINE_NOTATION_H
#define ENGINE_NOTATION_H

#include "engine/moves.h"

/* A move as one line, cut short if `size` bytes are too few. Its cards must be the deck's. */
void move_text(const Deck *deck, const Move *move, char *out, int size);

#endif
