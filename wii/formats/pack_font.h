/* A font of the pack: glyphs in four sizes, and their kerning. */
#ifndef FORMATS_PACK_FONT_H
#define FORMATS_PACK_FONT_H

#include "formats/pack.h"

enum {
    LATIN_CODES = 256
};

typedef struct {
    int sprite;
    int x;     /* whole pixels from the pen */
    int y;     /* whole pixels from the top of the line */
    int width; /* 0 for a space */
    int height;
    int advance; /* sixteenths of a pixel */
} Glyph;

typedef struct {
    int codes[PACK_GLYPHS]; /* rising */
    int codes_count;
    int16_t latin_places[LATIN_CODES]; /* the place in `codes` of each small code, or -1 */
    const uint8_t *kerns;
    int capitals[FONT_COUNT];
    Texture textures[FONT_COUNT];
    Glyph glyphs[FONT_COUNT][PACK_GLYPHS];
    Picture pictures[FONT_COUNT][PACK_GLYPHS];
} Typeface;

void clear_typeface(Typeface *typeface);
void read_typeface(Reader *reader, Typeface *typeface, int first_sprite);
int glyph_place(const Typeface *typeface, int code); /* -1 if it has none */
int pair_kerning(const Typeface *typeface, Font font, int left_place, int right_place);

#endif
