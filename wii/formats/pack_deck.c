#include "formats/pack_deck.h"

#include <string.h>

/* What each kind of face may be: the range of its amount, and whether in colour and wild. */
static const struct {
    int lowest, highest;
    bool colored, wild;
} kinds[KIND_COUNT] = {
    [KIND_NUMBER] = {0, 9, true, false},
    [KIND_SKIP] = {0, 0, true, false},
    [KIND_SKIP_ALL] = {0, 0, true, false},
    [KIND_REVERSE] = {0, 0, true, false},
    [KIND_DRAW] = {1, PACK_MAX_DRAW, true, true},
    [KIND_COLOR] = {0, 0, false, true},
    [KIND_REVERSE_DRAW] = {1, PACK_MAX_DRAW, false, true},
    [KIND_ALL_DRAW] = {1, PACK_MAX_DRAW, false, true},
    [KIND_ROULETTE] = {0, 0, false, true},
    [KIND_DUEL] = {1, PACK_MAX_DUEL, false, true},
};

void read_directory(PackReader *reader, PackDirectory *directory) {
    directory->source_size = pack_word(reader);
    directory->source_checksum = pack_word(reader);
    pack_block(reader, &directory->screens);
    pack_block(reader, &directory->font);
    directory->decks_count = pack_number(reader, 1, PACK_DECKS);
    for (int i = 0; i < directory->decks_count; i++) {
        pack_name(reader, directory->names[i]);
        pack_block(reader, &directory->decks[i]);
    }
}

static bool read_flag(PackReader *reader) {
    return pack_number(reader, 0, 1) == 1;
}

static void read_rules(PackReader *reader, Rules *rules) {
    rules->hand = pack_number(reader, 1, MAX_HAND);
    rules->draw_until_fit = read_flag(reader);
    rules->free_draw = read_flag(reader);
    rules->limit = pack_number(reader, 0, MAX_LIMIT);
    rules->seven_zero = read_flag(reader);
    rules->combos = read_flag(reader);
    rules->chains = read_flag(reader);
    rules->boomerang = read_flag(reader);
    rules->deflect = read_flag(reader);
    rules->cut_in = read_flag(reader);
    rules->challenge = read_flag(reader);
    rules->points = pack_number(reader, 0, MAX_POINTS);
    pack_require(reader, sound_rules(rules));
}

static void read_color(PackReader *reader, Color *color) {
    pack_name(reader, color->name);
    color->rgb = pack_number(reader, 0, 0xFFFFFF);
    color->symbol = pack_number(reader, 0, COLOR_SYMBOLS - 1);
}

static void read_face(PackReader *reader, Face *face) {
    int kind = pack_number(reader, 0, KIND_COUNT - 1);
    face->kind = (Kind)kind;
    face->amount = pack_number(reader, kinds[kind].lowest, kinds[kind].highest);
    face->copies = pack_number(reader, 0, kinds[kind].colored ? MAX_CARDS : 0);
    face->wild_copies = pack_number(reader, 0, kinds[kind].wild ? MAX_CARDS : 0);
    face->defences_count = pack_number(reader, 0, kind == KIND_DUEL ? MAX_DEFENCES : 0);
    const uint8_t *defences = pack_bytes(reader, (uint32_t)face->defences_count);
    for (int i = 0; defences && i < face->defences_count; i++) {
        pack_require(reader, defences[i] >= 1 && defences[i] <= PACK_MAX_DRAW);
        face->defences[i] = defences[i];
    }
}

static bool comes_before(const Face *first, const Face *second) {
    return first->kind == second->kind ? first->amount < second->amount
                                       : first->kind < second->kind;
}

static int deck_cards(const Deck *deck, int16_t cards[PACK_CARDS]) {
    int count = 0;
    for (int card = 0; card < CARD_IDS; card++) {
        if (copies_of(deck, card)) {
            cards[count++] = (int16_t)card;
        }
    }
    return count;
}

void read_deck(PackReader *reader, Deck *deck, DeckArt *art) {
    memset(deck, 0, sizeof *deck);
    read_rules(reader, &deck->rules);
    deck->colors_count = pack_number(reader, 2, MAX_COLORS);
    for (int i = 0; i < deck->colors_count; i++) {
        read_color(reader, &deck->colors[i]);
    }
    bool has_number = false;
    deck->faces_count = pack_number(reader, 1, MAX_FACES);
    for (int i = 0; i < deck->faces_count; i++) {
        Face *face = &deck->faces[i];
        read_face(reader, face);
        pack_require(reader, i == 0 || comes_before(face - 1, face));
        has_number |= face->kind == KIND_NUMBER && face->copies > 0;
    }
    int size = deck_size(deck);
    pack_require(reader, has_number && MIN_SEATS * deck->rules.hand < size && size <= MAX_CARDS);
    pack_block(reader, &art->font);
    art->pictures_count = 1 + deck_cards(deck, art->cards);
    for (int i = 0; i < art->pictures_count; i++) {
        pack_block(reader, &art->pictures[i]);
        pack_require(reader, art->pictures[i].size == PACK_CARD_BYTES);
    }
}
