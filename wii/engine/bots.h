/* The computer players. bots.py describes these calls. They share static working memory. */
#ifndef ENGINE_BOTS_H
#define ENGINE_BOTS_H

#include "engine/bot_plans.h"

typedef struct {
    uint32_t seed;
    uint32_t moves;
    bool attentive;
    Memory memory;
} Minds;

typedef struct {
    SeatView view;
    Recall recall;
    Reckoning reckoning;
    Plans plans;
} Thought;

void start_minds(Minds *minds, const State *state, uint32_t seed);
void observe_move(Minds *minds, const State *state, const Move *move, const Events *events);
bool choose_move(const Minds *minds, const State *state, int seat, Level level, Move *move);

/* The two halves of a choice, between which the tuner tries other plans. */
bool think_over(Thought *thought, const Minds *minds, const State *state, int seat, Level level);
bool act_on(const Thought *thought, const Plan *plan, Move *move);

#endif
