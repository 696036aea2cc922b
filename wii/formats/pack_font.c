#include "formats/pack_font.h"

#include <string.h>

enum {
    LAST_CODE = 0x10FFFF,
    REACH = 255, /* pixels: no glyph is larger, or further from its pen */
};

void clear_typeface(Typeface *typeface) {
    typeface->codes_count = 0;
    memset(typeface->latin_places, 0xFF, sizeof typeface->latin_places);
}

static void read_size(Reader *reader, Typeface *typeface, int font, int first_sprite) {
    typeface->capitals[font] = get_number(reader, 4, 1, REACH);
    get_texture(reader, &typeface->textures[font]);
    for (int place = 0; place < typeface->codes_count; place++) {
        Picture *picture = &typeface->pictures[font][place];
        Glyph *glyph = &typeface->glyphs[font][place];
        get_picture(reader, &typeface->textures[font], picture);
        require(reader, picture->width <= REACH && picture->height <= REACH);
        glyph->sprite = first_sprite + place;
        glyph->x = get_number(reader, 4, -REACH, REACH);
        glyph->y = get_number(reader, 4, -REACH, REACH);
        glyph->width = picture->width;
        glyph->height = picture->height;
        glyph->advance = get_number(reader, 4, 0, 16 * REACH);
    }
}

void read_typeface(Reader *reader, Typeface *typeface, int first_sprite) {
    clear_typeface(typeface);
    int count = typeface->codes_count = get_number(reader, 4, 1, PACK_GLYPHS);
    for (int place = 0; place < count; place++) {
        int code = typeface->codes[place] = get_number(reader, 4, 1, LAST_CODE);
        require(reader, place == 0 || code > typeface->codes[place - 1]);
        if (code < LATIN_CODES) {
            typeface->latin_places[code] = (int16_t)place;
        }
    }
    typeface->kerns = get_bytes(reader, (uint32_t)(count * count));
    skip_padding(reader);
    for (int font = 0; font < FONT_COUNT; font++) {
        read_size(reader, typeface, font, first_sprite + font * PACK_GLYPHS);
    }
}

int glyph_place(const Typeface *typeface, int code) {
    if (code >= 0 && code < LATIN_CODES) {
        return typeface->latin_places[code];
    }
    int low = 0, high = typeface->codes_count;
    while (low < high) {
        int middle = (low + high) / 2;
        if (typeface->codes[middle] < code) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low < typeface->codes_count && typeface->codes[low] == code ? low : -1;
}

int pair_kerning(const Typeface *typeface, Font font, int left_place, int right_place) {
    int kern = typeface->kerns[left_place * typeface->codes_count + right_place];
    int capital = typeface->capitals[font];
    return (kern * capital + 8) / 16 - 8 * capital;
}
