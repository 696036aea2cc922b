/* Counting cards: what each hand probably holds. Amounts are in fixed point, WHOLE to a card. */
#ifndef ENGINE_BOTS_COUNTING_H
#define ENGINE_BOTS_COUNTING_H

#include "engine/bots/memory.h"

typedef struct {
    int size; /* in cards */
    int suits[SUITS];
    int traits[TRAITS];
    int unknown; /* how much of it has not been seen */
    const int *lacks;
    const int32_t *known;
    int known_count;
    int named;
    bool sure[SUITS]; /* the suits of the known cards */
} Guess;

typedef struct {
    Guess guesses[MAX_SEATS];
    int16_t unseen[CARD_IDS]; /* copies, by card */
    int unseen_total;
    int unseen_suits[SUITS];
    int shares[SUITS];            /* the chance that an unseen card is of a suit */
    int unseen_traits[2][TRAITS]; /* of coloured cards, of wilds */
    int defends[MAX_FACES];       /* by face: 1 the first duel, 2 any other */
} Reckoning;

void reckon(Reckoning *reckoning, const SeatView *view, const Recall *recall);
void tally_card(const Reckoning *reckoning, const SeatView *view, Guess *guess, int card,
                int weight);
int expect_card(const Reckoning *reckoning, const Guess *guess, int card);
int chance_of_none(const Guess *guess, int expected);
int chance_of_defence(const SeatView *view, const Guess *guess, int duel);

#endif
