#include "engine/state.h"

bool holds_fit(const State *state, int seat) {
    const Cards *hand = &state->hands[seat];
    for (int i = 0; i < hand->count; i++) {
        if (card_fits(state, hand->items[i])) {
            return true;
        }
    }
    return false;
}

bool holds_color(const State *state, int seat, int color) {
    const Cards *hand = &state->hands[seat];
    for (int i = 0; i < hand->count; i++) {
        if (color_of(hand->items[i]) == color) {
            return true;
        }
    }
    return false;
}
