/* The game's random generator: a 32-bit counter, scrambled by MurmurHash3's finaliser. */
#ifndef ENGINE_RNG_H
#define ENGINE_RNG_H

#include "engine/cards.h"

typedef struct {
    uint32_t state;
} Rng;

static inline uint32_t scramble(uint32_t word) {
    word = (word ^ word >> 16) * 0x85EBCA6Bu;
    word = (word ^ word >> 13) * 0xC2B2AE35u;
    return word ^ word >> 16;
}

static inline void seed_rng(Rng *rng, uint32_t seed) {
    rng->state = scramble(seed);
}

/* A number from 0 to n - 1, for n from 1 to 2**31 - 1. */
static inline int rng_below(Rng *rng, int n) {
    rng->state += 0x9E3779B9u;
    return (int)((uint64_t)scramble(rng->state) * (uint32_t)n >> 32);
}

void shuffle_cards(Rng *rng, Cards *cards);

#endif
