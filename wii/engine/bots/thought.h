/* From what a seat sees and remembers to its move. */
#ifndef ENGINE_BOTS_THOUGHT_H
#define ENGINE_BOTS_THOUGHT_H

#include "engine/bots/plans.h"
#include "engine/rng.h"

/* All that a seat has to go on, and what it might do. */
typedef struct {
    SeatView view;
    Recall recall;
    Reckoning reckoning;
    Plans plans;
} Thought;

/* List the plans, once the view has been taken. Count the cards if there is a choice. `memory` may
 * be NULL. */
void consider(Thought *thought, const Memory *memory);
/* Pick a plan and act_on it. */
bool decide(Thought *thought, Level level, Rng *luck, Move *move);
/* Fill `move`, unless the plan is to let the seat on turn go ahead. */
bool act_on(const Thought *thought, const Plan *plan, Move *move);

static inline bool slips(Rng *luck, int percent) {
    return rng_below(luck, 100) < percent;
}

#endif
