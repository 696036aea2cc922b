/* What a play comes to, from what anyone may know. The rules carry it out; the bots weigh it. */
#ifndef ENGINE_OUTCOME_H
#define ENGINE_OUTCOME_H

#include "engine/cards.h"

/* Its numbers are totals, for all the cards of a combo. */
typedef struct {
    int steps; /* those that are carried out */
    int reverses;
    int skips; /* reverses between two players included */
    bool again;
    int penalty;  /* what it adds to the one pending */
    int all_draw; /* each other player's share */
    int aimed;    /* what the target draws */
} PlayOutcome;

/* Under a penalty nobody loses a turn, but to a reverse between two that adds to it. */
static inline PlayOutcome play_outcome(const Rules *rules, const Face *face, int count,
                                       bool under_penalty, bool two_left, bool winning) {
    int steps = steps_under(rules, face);
    PlayOutcome outcome = {.penalty = count >= PENALTY_COMBO ? count : 0};
    if (!steps) {
        return outcome;
    }
    bool punishes = steps >> STEP_PENALTY & 1;
    if (winning) {
        steps &= WINNING_STEPS;
    }
    if (under_penalty || (winning && !punishes)) { /* a last skip can only move its own penalty */
        steps &= ~(1 << STEP_SKIP | 1 << STEP_AGAIN);
    }
    outcome.steps = steps;
    outcome.again = steps >> STEP_AGAIN & 1;
    outcome.reverses = count * (steps >> STEP_REVERSE & 1);
    if (two_left && !outcome.again && (punishes || !under_penalty)) {
        outcome.skips = outcome.reverses;
    }
    if (steps >> STEP_SKIP & 1) {
        outcome.skips += count * step_amount(face, STEP_SKIP);
    }
    if (punishes) {
        outcome.penalty += count * step_amount(face, STEP_PENALTY);
    }
    if (steps >> STEP_ALL_DRAW & 1) {
        outcome.all_draw = count * step_amount(face, STEP_ALL_DRAW);
    }
    if (steps >> STEP_AIM & 1) {
        outcome.aimed = step_amount(face, STEP_AIM);
    }
    return outcome;
}

/* Whether a card answers a penalty that may be answered, whose last draw card had that face. */
bool card_answers(const Deck *deck, const Rules *rules, int card, int top, int color,
                  int last_draw);
/* How many cards a hand keeps when one of them is played alone. */
int cards_left(const Deck *deck, const Cards *hand, int card);

static inline bool would_win(const Deck *deck, const Cards *hand, int card) {
    return cards_left(deck, hand, card) == 0;
}

#endif
