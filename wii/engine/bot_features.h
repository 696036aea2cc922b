/* A plan described as a row of NET_INPUTS numbers. bot_features.py says what each one means. */
#ifndef ENGINE_BOT_FEATURES_H
#define ENGINE_BOT_FEATURES_H

#include "engine/bot_plans.h"

void describe_plan(int *row, const SeatView *view, const Recall *recall, const Reckoning *reckoning,
                   const Plan *plan);

#endif
