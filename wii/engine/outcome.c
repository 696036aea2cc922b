#include "engine/outcome.h"

bool card_answers(const Deck *deck, const Rules *rules, int card, int top, int color,
                  int last_draw) {
    const Face *face = &deck->faces[face_of(card)];
    if (!is_draw_card(face)) {
        bool turns =
            (rules->boomerang && is_boomerang(face)) || (rules->deflect && is_deflection(face));
        return turns && (color_of(card) == color || color_of(card) == WILD);
    }
    if (!rules->chains) {
        return false;
    }
    if (rules->stacking == STACKING_ANY || last_draw == NONE) {
        return card_matches(deck, card, top, color);
    }
    if (rules->stacking == STACKING_SAME) {
        return face_of(card) == last_draw;
    }
    return step_amount(face, STEP_PENALTY) >= step_amount(&deck->faces[last_draw], STEP_PENALTY);
}

int cards_left(const Deck *deck, const Cards *hand, int card) {
    if (!has_step(&deck->faces[face_of(card)], STEP_DISCARD)) {
        return hand->count - 1;
    }
    int left = 0;
    for (int i = 0; i < hand->count; i++) {
        left += color_of(hand->items[i]) != color_of(card);
    }
    return left;
}
