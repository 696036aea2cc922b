/* Playing rounds between bots: the twin of arena/rounds.py. */
#ifndef PLATFORM_HEADLESS_ARENA_ROUNDS_H
#define PLATFORM_HEADLESS_ARENA_ROUNDS_H

#include "engine/bots.h"
#include "platform/headless/wire.h"

typedef struct {
    Deck deck;
    Level levels[MAX_SEATS];
    int levels_count;
    uint32_t deal;
} Contest;

typedef struct {
    int winner;
    int moves;
    int points;
    Ending ending;
    int eliminated_by[MAX_SEATS];
} Outcome;

/* choose_move, or something that stands in for it. */
typedef bool Chooser(const Minds *minds, const State *state, int seat, Level level, Move *move);

/* All of the standard input. It also makes the standard output binary. */
Wire read_request(void);
void wire_contest(Wire *wire, Contest *contest);
void play_round(const Contest *contest, int number, Chooser *choose, Outcome *outcome);

#endif
