/* The moves of a round, as a save holds them. */
#ifndef FORMATS_MOVE_LOG_H
#define FORMATS_MOVE_LOG_H

#include "base/bytes.h"
#include "engine/moves.h"

void put_move(Buffer *log, const Move *move);
void get_move(Reader *log, Move *move);

#endif
