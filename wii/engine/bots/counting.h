/* Counting cards: what each hand probably holds. Amounts are in fixed point, WHOLE to a card. */
#ifndef ENGINE_BOTS_COUNTING_H
#define ENGINE_BOTS_COUNTING_H

#include "engine/bots/habits.h"
#include "engine/bots/memory.h"

/* One hand. The seat's own is exact. */
typedef struct {
    int size; /* in cards */
    int suits[SUITS];
    int traits[TRAITS];
    int unknown; /* how much of it has not been seen */
    const int *lacks;
    const int32_t *known;
    int known_count;
    int named;
    int sifted;
    bool sure[SUITS]; /* the suits of the known cards */
} Guess;

/* The cards of one side that could be anywhere. */
typedef struct {
    int16_t cards[CARD_IDS]; /* copies, by card */
    int total;
    int suits[SUITS];
    int shares[SUITS];     /* the chance that one of them is of a suit */
    int traits[2][TRAITS]; /* of coloured cards, of wilds */
} Unseen;

typedef struct {
    Habit habits[MAX_FACES];
    Unseen unseen;
    Guess guesses[MAX_SEATS];
    Guess turned[MAX_SEATS]; /* after a flip, if the seat may play one */
} Reckoning;

void reckon(Reckoning *reckoning, const SeatView *view, const Recall *recall);
/* A hand of which nothing is known but its size. */
void guess_blindly(Guess *guess, const Reckoning *reckoning, const SeatView *view, int size);
/* Add a card that is sure to be in a hand, or take it away. Gives its colour's suit. */
int tally_card(const Habit *habits, Guess *guess, int card, int weight);
int expect_card(const Unseen *unseen, const Guess *guess, int card);
int chance_of_none(const Guess *guess, int expected);
int chance_of_defence(const SeatView *view, const Guess *guess, int duel);

#endif
