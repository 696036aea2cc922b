/* How the table will probably stand once a plan has taken effect and its penalty is drawn. What a
 * play does is the engine's word, play_outcome. Here it is laid over hands that are guesses. */
#ifndef ENGINE_BOTS_OUTLOOK_H
#define ENGINE_BOTS_OUTLOOK_H

#include "engine/bots/plans.h"

typedef struct {
    Cards rest;                    /* the seat's cards that the plan leaves */
    Guess mine;                    /* the same, counted */
    Guess shares[2];               /* the smaller and the larger hand that a mix deals */
    const Guess *hands[MAX_SEATS]; /* after any swap or flip, before any draw */
    int draws[MAX_SEATS];
    bool out[MAX_SEATS];
    int steps; /* those that the plan carries out */
    bool wins; /* it plays the last card */
    int top;
    int color; /* the suit of the active colour, which is WILD too if it cannot be foreseen */
    int direction;
    int pending;
    int victim; /* who faces the penalty, the search, the roulette or the duel */
    int turn;   /* who has the next free move */
} Outlook;

void foresee(Outlook *outlook, const SeatView *view, const Reckoning *reckoning, const Plan *plan);
int seat_ahead(const Outlook *outlook, const SeatView *view, int seat, int steps);
/* Whether the plan would lose a challenge. */
bool is_bluff(const Outlook *outlook, const SeatView *view, const Plan *plan);
/* Whether the seat, on turn, can play all its cards without anyone else moving. */
bool runs_out(const Outlook *outlook, const SeatView *view, const Reckoning *reckoning);

static inline int size_after(const Outlook *outlook, int seat) {
    return outlook->hands[seat]->size + outlook->draws[seat];
}

static inline bool may_finish(const SeatView *view, int card) {
    return !view->rules->number_finish || is_plain_number(face_in(view, card));
}

#endif
