#include "engine/rng.h"

void shuffle_cards(Rng *rng, Cards *cards) {
    for (int place = cards->count - 1; place > 0; place--) {
        int other = rng_below(rng, place + 1);
        int card = cards->items[place];
        cards->items[place] = cards->items[other];
        cards->items[other] = card;
    }
}
