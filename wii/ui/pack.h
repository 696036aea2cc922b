/* The library: the decks, pictures, fonts and sounds of the packs. */
#ifndef UI_PACK_H
#define UI_PACK_H

#include "engine/cards.h"
#include "platform/platform.h"
#include "ui/pack_deck.h"
#include "ui/pack_font.h"
#include "ui/pack_screens.h"

/* Sprite numbers are below this. */
enum {
    SPRITE_IDS = FIRST_GLYPH_SPRITE + 2 * FONT_COUNT * PACK_GLYPHS
};

/* About 10 MB, so always static. Only the first six fields are for others to read. */
struct Library {
    PackStatus status;
    bool stale; /* barajas.xml beside the pack is not the one that it was baked from */
    int deck_count;
    int deck_index;
    Deck deck;
    int generation; /* changes whenever sprites change */

    const uint8_t *builtin;
    PackDirectory builtin_directory;
    PackDirectory directory; /* of the pack in use */
    ScreenAssets screens;
    Typeface typefaces[2]; /* the built-in pack's, then the loaded deck's */
    DeckArt art;
    Texture card_textures[PACK_CARDS];
    Picture card_pictures[PACK_CARDS];
    int16_t card_places[CARD_IDS];

    /* What has been read from the pack beside the program, and which blocks those are. */
    Block held_font;
    Block held_cards[PACK_CARDS];
    _Alignas(32) uint8_t table_memory[PACK_TABLE_BYTES];
    _Alignas(32) uint8_t font_memory[PACK_FONT_BYTES];
    _Alignas(32) uint8_t card_memory[PACK_CARDS * PACK_CARD_BYTES];
};

/* Takes the pack beside the program if it is sound, else `builtin`, and loads the first deck.
 * False only if `builtin` itself is no pack. */
bool open_library(Library *library, const uint8_t *builtin, uint32_t size);

const char *deck_name(const Library *library, int index);

/* On a fault it sets `status`, goes back to the first built-in deck and returns false. */
bool load_deck(Library *library, int index);

/* None of these fails or returns NULL. What they return lasts until `generation` changes. */
const Glyph *find_glyph(const Library *library, Font font, int code);
int kerning(const Library *library, Font font, int left_code, int right_code);
const Picture *find_sprite(const Library *library, int sprite);
const Sound *find_sound(const Library *library, Cue cue);

#endif
