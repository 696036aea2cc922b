#include "platform/headless/wire.h"

#include <string.h>

int wire_word(Wire *wire) {
    uint32_t word = 0;
    for (int i = 0; i < 4 && wire->next < wire->end; i++) {
        word = word << 8 | *wire->next++;
    }
    return (int32_t)word;
}

const uint8_t *wire_bytes(Wire *wire, int *size) {
    *size = wire_word(wire);
    const uint8_t *bytes = wire->next;
    wire->next += *size;
    return bytes;
}

/* Into a field that is all zeros. */
static void wire_text(Wire *wire, char *field) {
    int size;
    const uint8_t *text = wire_bytes(wire, &size);
    memcpy(field, text, (size_t)size);
}

static void wire_face(Wire *wire, Face *face) {
    *face = BLANK_FACE;
    face->kind = (Kind)wire_word(wire);
    face->amount = wire_word(wire);
    face->copies = wire_word(wire);
    face->wild_copies = wire_word(wire);
    face->effect = wire_word(wire);
    face->points = wire_word(wire);
    face->wild_points = wire_word(wire);
    face->colors = wire_word(wire);
    face->challenge = wire_word(wire);
    face->side = wire_word(wire);
    for (int step = 0; step < STEP_COUNT; step++) {
        face->amounts[step] = (uint8_t)wire_word(wire);
    }
    wire_text(wire, face->label);
    face->defences_count = wire_word(wire);
    for (int i = 0; i < face->defences_count; i++) {
        face->defences[i] = (uint8_t)wire_word(wire);
    }
}

void wire_deck(Wire *wire, Deck *deck) {
    memset(deck, 0, sizeof *deck);
    for (int number = 0; number < OPTION_COUNT; number++) {
        set_option_value(&deck->rules, number, wire_word(wire));
    }
    deck->faces_count = wire_word(wire);
    for (int i = 0; i < deck->faces_count; i++) {
        wire_face(wire, &deck->faces[i]);
    }
    deck->colors_count = wire_word(wire);
    for (int i = 0; i < deck->colors_count; i++) {
        wire_text(wire, deck->colors[i].name);
        deck->colors[i].side = wire_word(wire);
    }
}

void wire_move(Wire *wire, Move *move) {
    move->seat = wire_word(wire);
    move->verb = (Verb)wire_word(wire);
    move->color = wire_word(wire);
    move->target = wire_word(wire);
    move->uno = wire_word(wire);
    move->cards.count = wire_word(wire); /* the engine refuses a count that is too large */
    for (int i = 0; i < move->cards.count; i++) {
        int card = wire_word(wire);
        if (i < MAX_CARDS) {
            move->cards.items[i] = card;
        }
    }
}
