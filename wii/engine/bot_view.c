#include "engine/bot_view.h"

void recollect(Recall *recall, const Memory *memory, int seat, int seats) {
    recall->played = memory->played;
    for (int other = 0; other < seats; other++) {
        const HandNotes *notes = &memory->hands[memory->held[other]];
        recall->lacks[other] = notes->lacks;
        recall->known[other] = &notes->known[seat];
        recall->named[other] = notes->named;
    }
    recall->sharp = memory->sharp;
    recall->color_before = memory->color_before;
    recall->thrower = memory->thrower;
}

int seats_in(const SeatView *view) {
    int count = 0;
    for (int seat = 0; seat < view->seats; seat++)
        count += !view->eliminated[seat];
    return count;
}
