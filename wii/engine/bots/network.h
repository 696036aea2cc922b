/* How a row of features becomes a score: a weighted sum, and for `hard` a small network too. */
#ifndef ENGINE_BOT_WEIGHTS_H
#define ENGINE_BOT_WEIGHTS_H

#include "engine/cards.h"

typedef struct {
    int neurons;
    int16_t direct[NET_INPUTS];
    int16_t hidden[NEURONS][NET_INPUTS];
    int16_t output[NEURONS];
} Net;

Family family_of(const Rules *rules);
const Net *normal_net(void);
const Net *hard_net(Family family);
int score_row(const Net *net, const int *row);

#endif
