/* Playing a script, which is a series of WireOrders, on the host or on the console. */
#ifndef PLATFORM_HEADLESS_SCRIPT_H
#define PLATFORM_HEADLESS_SCRIPT_H

#include "engine/bots/minds.h"
#include "engine/events.h"
#include "engine/match.h"
#include "platform/headless/wire.h"

typedef struct {
    Deck deck;
    Match match;
    State state;
    int starter;
    Level levels[MAX_SEATS];
    int levels_count;
    Minds minds;
    /* The last order, and what came of it. */
    WireOrder order;
    Move move;
    Refusal refusal;
    Events events;
} ScriptRun;

/* Carry out the next order; false at the end of the script. */
bool run_order(ScriptRun *run, Wire *wire);

#endif
