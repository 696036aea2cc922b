#include "formats/pack_deck.h"

#include <string.h>

#include "formats/pack_v1.h"
#include "formats/sections.h"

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

void read_directory(Reader *reader, PackDirectory *directory) {
    if (directory->version == 1) {
        read_directory_v1(reader, directory);
    } else {
        Reader parts[PACK_DECKS];
        find_block(reader, PACK_TAG_SOURCE, &directory->source);
        find_block(reader, PACK_TAG_SCREENS, &directory->screens);
        find_block(reader, PACK_TAG_FONT, &directory->font);
        directory->decks_count = find_sections(reader, PACK_TAG_DECK, 1, PACK_DECKS, parts);
        for (int i = 0; i < directory->decks_count; i++) {
            find_text(&parts[i], PACK_TAG_NAME, directory->names[i], NAME_BYTES);
            find_block(&parts[i], PACK_TAG_DEFINITION, &directory->decks[i]);
        }
    }
    for (int i = 0; i < directory->decks_count; i++) {
        require(reader, directory->names[i][0]);
    }
}

static void read_colors(Reader *reader, Deck *deck, Block symbols[MAX_COLORS]) {
    Reader parts[MAX_COLORS];
    deck->colors_count = find_sections(reader, PACK_TAG_COLOR, 2, MAX_COLORS, parts);
    for (int i = 0; i < deck->colors_count; i++) {
        find_text(&parts[i], PACK_TAG_NAME, deck->colors[i].name, NAME_BYTES);
        deck->colors[i].rgb = find_field(&parts[i], PACK_TAG_RGB, 0, 0xFFFFFF, 0);
        deck->colors[i].symbol = find_field(&parts[i], PACK_TAG_SYMBOL, 0, COLOR_SYMBOLS - 1, 0);
        find_block(&parts[i], PACK_TAG_SYMBOL_PICTURE, &symbols[i]);
        require(reader, symbols[i].size == 0 || symbols[i].size == PACK_SYMBOL_BYTES);
    }
}

static void read_faces(Reader *reader, Deck *deck) {
    Reader parts[MAX_FACES];
    deck->faces_count = find_sections(reader, PACK_TAG_FACE, 1, MAX_FACES, parts);
    for (int i = 0; i < deck->faces_count; i++) {
        Face *face = &deck->faces[i];
        *face = BLANK_FACE;
        face->kind = (Kind)find_field(&parts[i], PACK_TAG_KIND, 0, KIND_COUNT - 1, 0);
        face->amount = find_field(&parts[i], PACK_TAG_AMOUNT, 0, MAX_NUMBER, 0);
        face->copies = find_field(&parts[i], PACK_TAG_COPIES, 0, MAX_CARDS, 0);
        face->wild_copies = find_field(&parts[i], PACK_TAG_WILD_COPIES, 0, MAX_CARDS, 0);
        Reader defences = find_section(&parts[i], PACK_TAG_DEFENCES);
        face->defences_count = get_rest(&defences, face->defences, MAX_DEFENCES);
    }
}

static bool sound_face(const Face *face) {
    bool sound = face->amount >= kinds[face->kind].lowest &&
                 face->amount <= kinds[face->kind].highest &&
                 (!face->copies || kinds[face->kind].colored) &&
                 (!face->wild_copies || kinds[face->kind].wild);
    for (int i = 0; i < face->defences_count; i++) {
        sound &=
            face->kind == KIND_DUEL && face->defences[i] >= 1 && face->defences[i] <= PACK_MAX_DRAW;
    }
    return sound;
}

static bool comes_before(const Face *first, const Face *second) {
    return first->kind == second->kind ? first->amount < second->amount
                                       : first->kind < second->kind;
}

static bool sound_deck(const Deck *deck) {
    bool sound = true, has_number = false;
    for (int i = 0; i < deck->colors_count; i++) {
        sound &= deck->colors[i].name[0] != '\0';
    }
    for (const Face *face = deck->faces; face < deck->faces + deck->faces_count; face++) {
        sound &= sound_face(face) && (face == deck->faces || comes_before(face - 1, face));
        has_number |= face->kind == KIND_NUMBER && face->copies > 0;
    }
    int size = deck_size(deck);
    return sound && has_number && MIN_SEATS * deck->rules.hand < size && size <= MAX_CARDS;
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

void read_deck(Reader *reader, int version, Deck *deck, DeckArt *art) {
    Reader blocks;
    memset(deck, 0, sizeof *deck);
    memset(art->symbols, 0, sizeof art->symbols);
    if (version == 1) {
        read_deck_v1(reader, deck);
        get_block(reader, &art->font);
        blocks = get_part(reader, reader->end - reader->at);
    } else {
        find_rules(reader, PACK_TAG_RULES, &deck->rules);
        read_colors(reader, deck, art->symbols);
        read_faces(reader, deck);
        find_block(reader, PACK_TAG_FONT, &art->font);
        blocks = find_section(reader, PACK_TAG_PICTURES);
    }
    require(reader, sound_deck(deck));
    art->pictures_count = 1 + deck_cards(deck, art->cards);
    for (int i = 0; i < art->pictures_count; i++) {
        get_block(&blocks, &art->pictures[i]);
        require(reader, art->pictures[i].size == PACK_CARD_BYTES);
    }
}
