#include "formats/pack_v1.h"

static void get_name(Reader *reader, char name[NAME_BYTES]) {
    Reader part = get_part(reader, 64);
    uint32_t end = part.at;
    while (end < part.end && part.data[end]) {
        end++;
    }
    part.end = end;
    get_text(&part, name, 64);
}

void get_rules_v1(Reader *reader, Rules *rules) {
    *rules = DEFAULT_RULES;
    for (int option = 0; option < V1_OPTIONS; option++) {
        const OptionRow *row = &OPTIONS[option];
        set_option_value(rules, option, get_number(reader, 4, row->least, row->most));
    }
    require(reader, sound_rules(rules));
}

void read_directory_v1(Reader *reader, PackDirectory *directory) {
    directory->source.size = get_word(reader);
    directory->source.checksum = get_word(reader);
    get_block(reader, &directory->screens);
    get_block(reader, &directory->font);
    directory->decks_count = get_number(reader, 4, 1, 49);
    for (int i = 0; i < directory->decks_count; i++) {
        get_name(reader, directory->names[i]);
        get_block(reader, &directory->decks[i]);
    }
}

void read_deck_v1(Reader *reader, Deck *deck) {
    get_rules_v1(reader, &deck->rules);
    deck->colors_count = get_number(reader, 4, 2, 12);
    for (Color *color = deck->colors; color < deck->colors + deck->colors_count; color++) {
        get_name(reader, color->name);
        color->rgb = get_number(reader, 4, 0, 0xFFFFFF);
        color->symbol = get_number(reader, 4, 0, 11);
    }
    deck->faces_count = get_number(reader, 4, 1, 48);
    for (Face *face = deck->faces; face < deck->faces + deck->faces_count; face++) {
        *face = BLANK_FACE;
        face->kind = (Kind)get_number(reader, 4, 0, 9);
        face->amount = get_number(reader, 4, 0, MAX_NUMBER);
        face->copies = get_number(reader, 4, 0, 1000);
        face->wild_copies = get_number(reader, 4, 0, 1000);
        Reader defences = get_part(reader, (uint32_t)get_number(reader, 4, 0, 99));
        face->defences_count = get_rest(&defences, face->defences, MAX_DEFENCES);
    }
}
