/* The table as one seat sees it. A bot decides from this alone and is never handed the state. */
#ifndef ENGINE_BOT_VIEW_H
#define ENGINE_BOT_VIEW_H

#include "engine/bot_memory.h"
#include "engine/view.h"

/* One seat's share of the memory. With no `played`, it remembers nothing. */
typedef struct {
    const int16_t *played;
    const int *lacks[MAX_SEATS];
    const KnownCards *known[MAX_SEATS];
    int named[MAX_SEATS];
    const bool *sharp;
    int color_before;
    int thrower;
} Recall;

void recollect(Recall *recall, const Memory *memory, int seat, int seats);
int seats_in(const SeatView *view);

static inline bool is_rival(const SeatView *view, int seat) {
    return seat != view->seat && !view->eliminated[seat];
}

static inline const Face *face_in(const SeatView *view, int card) {
    return &view->deck->faces[face_of(card)];
}

#endif
