/* pack_report BUILTIN DECKS READS PACK...: a line of all that the C reader makes of each pack.
 * The card is pulled out after READS reads, unless that is negative. */
#include <stdio.h>
#include <stdlib.h>

#include "../fuzz/pack_harness.h"
#include "base/checksum.h"
#include "formats/keys.h"

static Library library;

static void print_numbers(int count, const int *numbers) {
    for (int i = 0; i < count; i++) {
        printf("%d ", numbers[i]);
    }
}

#define PRINT(...) print_numbers(sizeof (int[]){__VA_ARGS__} / sizeof(int), (int[]){__VA_ARGS__})

static void print_deck(const Deck *deck) {
    printf("%s %s ", deck->name, deck->call);
    PRINT(cards_key(deck));
    for (int option = 0; option < OPTION_COUNT; option++) {
        PRINT(option_value(&deck->rules, option));
    }
    for (const Color *color = deck->colors; color < deck->colors + deck->colors_count; color++) {
        printf("%s %d %d %d ", color->name, color->rgb, color->symbol, color->side);
    }
    for (const Face *face = deck->faces; face < deck->faces + deck->faces_count; face++) {
        PRINT(face->kind, face->amount, face->copies, face->wild_copies);
        for (int i = 0; i < face->defences_count; i++) {
            PRINT(face->defences[i]);
        }
        printf("%s %d ", face->label, face->effect);
        for (int step = 0; step < STEP_COUNT; step++) {
            PRINT(face->amounts[step]);
        }
        PRINT(face->points, face->wild_points, face->colors, face->challenge);
        printf("%s %d ", face->help, face->side);
    }
}

static void print_sprite(int sprite, bool with_texels) {
    const Picture *p = find_sprite(&library.media, sprite);
    PRINT(p->x, p->y, p->width, p->height, p->texture->format, p->texture->width);
    printf("%u ", with_texels ? checksum(p->texture->data, p->texture->size) : 0);
}

static void print_loaded(void) {
    static const int codes[] = {'A', 'V', '.', ' ', 0xF1, 0x2026, 0x4E00, 'A'};
    PRINT(library.status, library.stale, library.deck_count, library.deck_index);
    print_deck(&library.deck);
    print_sprite(BACK_SPRITE, true);
    for (int card = 0; card < CARD_IDS; card++) {
        if (copies_of(&library.deck, card)) {
            print_sprite(FIRST_CARD_SPRITE + card, true);
        }
    }
    for (int font = 0; font < FONT_COUNT; font++) {
        for (int i = 0; i < 7; i++) {
            const Glyph *g = find_glyph(&library, font, codes[i]);
            PRINT(g->sprite, g->x, g->y, g->width, g->height, g->advance);
            PRINT(kerning(&library, font, codes[i], codes[i + 1]));
            print_sprite(g->sprite, i == 0);
        }
    }
}

static void print_sound(const Sound *sound) {
    printf("%d %d %u ", sound->rate, sound->takes, checksum(sound->data, sound->size));
}

int main(int argc, char **argv) {
    static Bytes builtin;
    builtin = read_whole(argv[1]);
    card_files[FILE_DECKS] = read_whole(argv[2]);
    for (int i = 4; i < argc; i++) {
        reads_left = atoi(argv[3]);
        card_files[FILE_PACK] = read_whole(argv[i]);
        if (!open_library(&library, builtin.data, (uint32_t)builtin.size)) {
            return 1;
        }
        for (int sprite = 0; sprite <= SCREEN_SPRITES; sprite++) {
            print_sprite(sprite, true);
        }
        for (int cue = 0; cue < CUE_COUNT; cue++) {
            print_sound(find_sound(&library.media, cue));
        }
        for (int instrument = 0; instrument < INSTRUMENT_COUNT; instrument++) {
            print_sound(&library.media.instruments[instrument]);
        }
        for (int music = 0; music < MUSIC_COUNT; music++) {
            const Tune *tune = &library.media.tunes[music];
            printf("%d %d %d %u ", tune->piece, tune->tick_samples, tune->ticks,
                   checksum(tune->notes, (uint32_t)tune->notes_count * NOTE_BYTES));
        }
        print_loaded();
        for (int index = library.deck_count - 1; index >= 0; index--) {
            PRINT(index);
            printf("%s ", deck_name(&library, index));
            printf("%d ", load_deck(&library, index));
            print_loaded();
        }
        puts("");
        free((void *)card_files[FILE_PACK].data);
    }
    return 0;
}
