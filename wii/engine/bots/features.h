/* A plan described as a row of NET_INPUTS numbers: each Feature, each Trait of the seat's hand, and
 * a Rival's worth for three rivals. Each runs from 0 to MAX_FEATURE, and WHOLE is a yes. */
#ifndef ENGINE_BOTS_FEATURES_H
#define ENGINE_BOTS_FEATURES_H

#include "engine/bots/plans.h"

void describe_plan(int *row, const SeatView *view, const Recall *recall, const Reckoning *reckoning,
                   const Plan *plan);

#endif
