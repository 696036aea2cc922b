/* How the table will probably stand once a plan has taken effect and its penalty is drawn. */
#ifndef ENGINE_BOTS_OUTLOOK_H
#define ENGINE_BOTS_OUTLOOK_H

#include "engine/bots/plans.h"

typedef struct {
    Cards rest;                    /* the seat's cards that the plan leaves */
    Guess mine;                    /* the same, counted */
    const Guess *hands[MAX_SEATS]; /* after any swap, before any draw */
    int draws[MAX_SEATS];
    bool out[MAX_SEATS];
    int top;
    int color;
    int direction;
    int pending;
    int victim; /* who faces the penalty, the roulette or the duel */
    int turn;   /* who has the next free move */
} Outlook;

void foresee(Outlook *outlook, const SeatView *view, const Reckoning *reckoning, const Plan *plan);
int seat_ahead(const Outlook *outlook, const SeatView *view, int seat, int steps);
bool runs_out(const Outlook *outlook, const SeatView *view);

static inline int size_after(const Outlook *outlook, int seat) {
    return outlook->hands[seat]->size + outlook->draws[seat];
}

static inline bool would_fit(int card, int color, int top) {
    return color_of(card) == WILD || color_of(card) == color || face_of(card) == face_of(top);
}

static inline bool keeps_turn(const Face *face, bool heads_up) {
    bool stops = face->kind == KIND_SKIP || face->kind == KIND_REVERSE || face->kind == KIND_DRAW;
    return face->kind == KIND_SKIP_ALL || (heads_up && stops);
}

#endif
