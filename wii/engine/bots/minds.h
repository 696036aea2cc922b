/* The computer players, where they meet a round: the one module of theirs that holds the state, to
 * take views. The calls share static working memory. */
#ifndef ENGINE_BOTS_MINDS_H
#define ENGINE_BOTS_MINDS_H

#include "engine/bots/thought.h"
#include "engine/state.h"

/* What every seat remembers, and the bots' own luck. */
typedef struct {
    uint32_t seed;
    uint32_t moves;
    bool attentive; /* only `hard` reads the memory: clear this to save keeping it */
    Memory memory;
} Minds;

/* Call at each deal. In mid-round it works too, and the bots remember nothing earlier. */
void start_minds(Minds *minds, const State *state, uint32_t seed);
/* Show the memory what an onlooker saw, and each hand that has changed owner. */
void watch_move(Memory *memory, const State *state, const Move *move, const Events *events);
/* Fill `move` with what `seat` would do now, changing nothing else. The seat on turn always has a
 * move; another only if it wants to cut in, call or catch. */
bool choose_move(const Minds *minds, const State *state, int seat, Level level, Move *move);
/* Take in what the seat can see, and list its plans. False if it has no say now. */
bool think_over(Thought *thought, const Minds *minds, const State *state, int seat, Level level);

/* Call after every move that was applied, anyone's. */
static inline void observe_move(Minds *minds, const State *state, const Move *move,
                                const Events *events) {
    minds->moves++;
    if (minds->attentive)
        watch_move(&minds->memory, state, move, events);
}

#endif
