#include "engine/rng.h"

void shuffle_cards(Rng *rng, Cards *cards) {
    Rng own = *rng; /* which no card can alias, so that it stays in a register */
    for (int place = cards->count - 1; place > 0; place--) {
        int other = rng_below(&own, place + 1);
        int card = cards->items[place];
        cards->items[place] = cards->items[other];
        cards->items[other] = card;
    }
    *rng = own;
}
