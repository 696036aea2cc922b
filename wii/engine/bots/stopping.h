/* The one rule that is not weighed: a player about to go out is stopped, if it can be done. */
#ifndef ENGINE_BOTS_STOPPING_H
#define ENGINE_BOTS_STOPPING_H

#include "engine/bots/plans.h"

/* If the next player is an opponent on one card, keep the plans that stop them, if any. */
void keep_stoppers(Plans *plans, const SeatView *view, const Reckoning *reckoning);

#endif
