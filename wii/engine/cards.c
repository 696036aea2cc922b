#include "engine/cards.h"

void prepend_card(Cards *cards, int card) {
    for (int i = cards->count++; i > 0; i--) {
        cards->items[i] = cards->items[i - 1];
    }
    cards->items[0] = card;
}

int copies_of(const Deck *deck, int card) {
    if (card < 0 || card >= CARD_IDS || face_of(card) >= deck->faces_count) {
        return 0;
    }
    const Face *face = &deck->faces[face_of(card)];
    int color = color_of(card);
    if (color == WILD) {
        return face->wild_copies;
    }
    return color < deck->colors_count && comes_in(deck, face, color) ? face->copies : 0;
}

bool is_card_of(const Deck *deck, int card) {
    if (card < 0 || !copies_of(deck, up_side(card))) {
        return false;
    }
    int down = down_side(card);
    return down == NONE || (copies_of(deck, down) > 0 &&
                            deck->faces[face_of(card)].side != deck->faces[face_of(down)].side);
}

int side_size(const Deck *deck, int side) {
    int size = 0;
    for (const Face *face = deck->faces; face < deck->faces + deck->faces_count; face++) {
        if (face->side == side) {
            size += face->wild_copies;
            for (int color = 0; color < deck->colors_count; color++) {
                size += comes_in(deck, face, color) ? face->copies : 0;
            }
        }
    }
    return size;
}

int deck_size(const Deck *deck) {
    return side_size(deck, 0);
}

ColorRange side_colors(const Deck *deck, int side) {
    bool colored = false;
    for (int i = 0; i < deck->faces_count && !colored; i++) {
        colored = deck->faces[i].side == side && deck->faces[i].copies;
    }
    if (!colored) {
        return (ColorRange){0, 0};
    }
    int front = 0;
    for (int color = 0; color < deck->colors_count; color++) {
        front += deck->colors[color].side == 0;
    }
    return side ? (ColorRange){front, deck->colors_count} : (ColorRange){0, front};
}

bool has_plain_number(const Deck *deck) {
    for (const Face *face = deck->faces; face < deck->faces + deck->faces_count; face++) {
        if (is_plain_number(face) && face->copies && !face->side) {
            return true;
        }
    }
    return false;
}

bool card_names_color(const Deck *deck, int card) {
    const Face *face = &deck->faces[face_of(card)];
    if (color_of(card) != WILD) {
        return has_step(face, STEP_CHOOSE);
    }
    return !has_step(face, STEP_ROULETTE) && range_size(side_colors(deck, face->side)) > 0;
}
