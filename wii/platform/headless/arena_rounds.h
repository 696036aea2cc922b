/* Playing rounds between bots. */
#ifndef PLATFORM_HEADLESS_ARENA_ROUNDS_H
#define PLATFORM_HEADLESS_ARENA_ROUNDS_H

#include "engine/bots/minds.h"
#include "platform/headless/wire.h"

/* Who plays what. Round N seats player P at (P + N) % seats, and is dealt by `deal` + N. */
typedef struct {
    Deck deck;
    Level levels[MAX_SEATS];
    int levels_count;
    uint32_t deal;
} Contest;

/* One round. Players are numbered as in the contest, not by seat. */
typedef struct {
    int winner;
    int moves;
    int points;
    Ending ending;
    int eliminated_by[MAX_SEATS]; /* a face, BY_DRAWING, BY_CATCH or NONE */
} Outcome;

/* choose_move, or something that stands in for it. */
typedef bool Chooser(const Minds *minds, const State *state, int seat, Level level, Move *move);

void wire_contest(Wire *wire, Contest *contest);
/* Gives the state in which the round ended, until the next call. */
const State *play_round(const Contest *contest, int number, Chooser *choose, Outcome *outcome);

#endif
