#include "engine/bots/stopping.h"

#include "engine/bots/outlook.h"

/* With no bluff, and without putting the seat itself out. */
static bool stops(const SeatView *view, const Reckoning *reckoning, const Plan *plan, int threat) {
    static Outlook outlook;
    foresee(&outlook, view, reckoning, plan);
    if (outlook.wins)
        return true;
    if (outlook.out[view->seat] || is_bluff(&outlook, view, plan))
        return false;
    if (outlook.steps >> STEP_DUEL & 1)
        return chance_of_defence(view, outlook.hands[threat], face_of(plan->last)) < WHOLE / 2;
    return outlook.turn != threat || size_after(&outlook, threat) > 1;
}

void keep_stoppers(Plans *plans, const SeatView *view, const Reckoning *reckoning) {
    int threat = seat_after(view, view->seat), stoppers = 0;
    if (view->turn != view->seat || view->sizes[threat] != 1 || !is_foe(view, threat))
        return;
    for (int i = 0; i < plans->count; i++) {
        if (plans->items[i].count && stops(view, reckoning, &plans->items[i], threat))
            plans->items[stoppers++] = plans->items[i];
    }
    if (stoppers)
        plans->count = stoppers;
}
