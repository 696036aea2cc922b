#include "engine/state.h"

void show_side(State *state, int side) {
    state->side = side;
    state->colors = side_colors(state->deck, side);
    state->choosers = 0;
    state->steps = 0;
    for (int place = 0; place < state->deck->faces_count; place++) {
        state->steps |= steps_of(&state->deck->faces[place]);
        if (has_step(&state->deck->faces[place], STEP_CHOOSE)) {
            state->choosers |= (uint64_t)1 << place;
        }
    }
}

const Cards *up_sides(const Cards *hand, Cards *room) {
    room->count = 0;
    for (int i = 0; i < hand->count; i++) {
        insort_card(room, up_side(hand->items[i]));
    }
    return room;
}

bool holds_fit(const State *state, int seat) {
    const Cards *hand = &state->hands[seat];
    for (int i = 0; i < hand->count; i++) {
        if (card_fits(state, hand->items[i]) && !is_barred(state, seat, hand->items[i])) {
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
