/* How a row of features becomes a score: a weighted sum, and for `hard` a small network too. */
#ifndef ENGINE_BOTS_NETWORK_H
#define ENGINE_BOTS_NETWORK_H

#include "engine/cards.h"

typedef struct {
    int neurons;
    int16_t direct[NET_INPUTS];
    int16_t hidden[NET_INPUTS][NEURONS];
    int16_t output[NEURONS];
} Net;

Family family_of(const Deck *deck, const Rules *rules, int seats);
const Net *normal_net(void);
const Net *hard_net(Family family);
int score_row(const Net *net, const int *row);

#endif
