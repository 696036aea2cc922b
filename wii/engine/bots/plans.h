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

/* Start the list with the moves that lay no card. Nobody challenges a partner. */
void list_cardless_plans(Plans *plans, const SeatView *view);
/* Every play gets its best colour and target before any gets its second best. */
void add_plays(Plans *plans, const SeatView *view, const Reckoning *reckoning);
/* The cards that a plan lays, in their order, then any that go under; and those that stay. */
void split_hand(const SeatView *view, const Plan *plan, Cards *gone, Cards *rest);
void spell_out(const SeatView *view, const Plan *plan, Move *move);
/* The last player still in before the one whose view it is. */
int seat_before(const SeatView *view);

/* Whether a seat is still in, and plays against the one whose view it is. */
static inline bool is_foe(const SeatView *view, int seat) {
    return is_rival(view, seat) && !is_partner(view, seat);
}

#endif
