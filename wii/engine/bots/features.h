/* A plan described as a row of numbers, which the weights turn into a score. Each runs from 0 to
 * MAX_FEATURE, and WHOLE is a yes. */
#ifndef ENGINE_BOTS_FEATURES_H
#define ENGINE_BOTS_FEATURES_H

#include "engine/bots/plans.h"

void describe_plan(int *row, const SeatView *view, const Recall *recall, const Reckoning *reckoning,
                   const Plan *plan);

#endif
