#include "formats/keys.h"

#include "base/bytes.h"
#include "base/checksum.h"
#include "base/numbers.h"
#include "base/text.h"

static Buffer buffer;

static void put_letters(const char *text) {
    put_number(&buffer, letter_count(text), 1);
    while (*text != '\0') {
        put_number(&buffer, next_letter(&text), 3);
    }
}

int deck_key(const Deck *deck) {
    int numbers[MAX_RULE_NUMBERS];
    clear_buffer(&buffer);
    put_letters(deck->name);
    for (int i = 0, count = rule_numbers(&deck->rules, numbers); i < count; i++) {
        put_number(&buffer, numbers[i], 4);
    }
    return (int)(checksum(buffer.data, (uint32_t)buffer.data_count) & MAX_NUMBER);
}

/* Nothing, for a face that version 1 could have. */
static void put_inventions(const Face *face) {
    int numbers[] = {face->points + 1, face->wild_points + 1, face->challenge + 1, face->colors,
                     face->side};
    int any = face->effect;
    for (int i = 0; i < COUNT_OF(numbers); i++) {
        any |= numbers[i];
    }
    if (any) {
        put_letters(face->label);
        put_bytes(&buffer, face->amounts, STEP_COUNT);
        for (int i = 0; i < COUNT_OF(numbers); i++) {
            put_number(&buffer, numbers[i], 2);
        }
    }
}

int cards_key(const Deck *deck) {
    clear_buffer(&buffer);
    for (int i = 0; i < deck->colors_count; i++) {
        put_letters(deck->colors[i].name);
    }
    for (const Face *face = deck->faces; face < deck->faces + deck->faces_count; face++) {
        put_number(&buffer, face->kind, 1);
        put_number(&buffer, face->amount, 2);
        put_number(&buffer, face->copies, 2);
        put_number(&buffer, face->wild_copies, 2);
        put_number(&buffer, face->defences_count, 1);
        put_bytes(&buffer, face->defences, face->defences_count);
        put_inventions(face);
    }
    return (int)(checksum(buffer.data, (uint32_t)buffer.data_count) & MAX_NUMBER);
}
