/* The moves worth weighing. Of the many colours, targets and combos, only the likely ones. */
#ifndef ENGINE_BOTS_PLANS_H
#define ENGINE_BOTS_PLANS_H

#include "engine/bots/counting.h"

/* A move in short. Out of turn, PASS stands for not cutting in. */
typedef struct {
    Verb verb;
    int first;
    int last;
    int count; /* the cards laid; a combo is all those of its face but `kept` */
    int kept;
    int color;
    int target;
} Plan;

typedef struct {
    int count;
    Plan items[MAX_PLANS];
} Plans;

void list_plans(Plans *plans, const SeatView *view, const Reckoning *reckoning);
void split_hand(const SeatView *view, const Plan *plan, Cards *laid, Cards *rest);
void spell_out(const SeatView *view, const Plan *plan, Move *move);

#endif
