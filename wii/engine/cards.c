#include "engine/cards.h"

int copies_of(const Deck *deck, int card) {
    if (card < 0 || face_of(card) >= deck->faces_count) {
        return 0;
    }
    const Face *face = &deck->faces[face_of(card)];
    if (color_of(card) == WILD) {
        return face->wild_copies;
    }
    return color_of(card) < deck->colors_count ? face->copies : 0;
}

int deck_size(const Deck *deck) {
    int size = 0;
    for (int i = 0; i < deck->faces_count; i++) {
        size += deck->faces[i].copies * deck->colors_count + deck->faces[i].wild_copies;
    }
    return size;
}
