#include "platform/soft/decode.h"

static uint8_t coverage_at(const Texture *texture, unsigned x, unsigned y) {
    unsigned tile = y / 4 * (((unsigned)texture->width + 7) / 8) + x / 8;
    return texture->data[tile * 32 + y % 4 * 8 + x % 8];
}

static uint32_t from_rgb5a3(uint32_t texel) {
    if (texel & 0x8000) {
        uint32_t rgb = (texel & 0x7c00) << 9 | (texel & 0x03e0) << 6 | (texel & 0x001f) << 3;
        return 0xff000000 | rgb | (rgb >> 5 & 0x070707);
    }
    uint32_t alpha = texel >> 12;
    uint32_t rgb = (texel & 0xf00) << 8 | (texel & 0x0f0) << 4 | (texel & 0x00f);
    return (alpha << 5 | alpha << 2 | alpha >> 1) << 24 | rgb << 4 | rgb;
}

/* The row of 4x4 tiles that has line `y`, moved down to that line. */
static const uint8_t *color_line(const Texture *texture, unsigned y) {
    unsigned tile_bytes = texture->format == TEXTURE_FORMAT_RGBA8 ? 64 : 32;
    return texture->data + y / 4 * (((unsigned)texture->width + 3) / 4) * tile_bytes + y % 4 * 8;
}

static inline uint32_t color_at(const uint8_t *line, bool rgba8, unsigned x) {
    if (rgba8) {
        const uint8_t *at = line + x / 4 * 64 + x % 4 * 2;
        return (uint32_t)at[0] << 24 | (uint32_t)at[1] << 16 | (uint32_t)at[32] << 8 | at[33];
    }
    const uint8_t *at = line + x / 4 * 32 + x % 4 * 2;
    return from_rgb5a3((uint32_t)at[0] << 8 | at[1]);
}

ImageKind picture_kind(const Picture *picture) {
    const Texture *texture = picture->texture;
    if (texture->format == TEXTURE_FORMAT_I8)
        return IMAGE_MASK;
    for (int y = 0; y < picture->height; y++) {
        const uint8_t *line = color_line(texture, picture->y + y);
        for (int x = 0; x < picture->width; x++) {
            uint32_t color =
                color_at(line, texture->format == TEXTURE_FORMAT_RGBA8, picture->x + x);
            if (color < 0xff000000 || ((color ^ color >> 8) & 0xffff) != 0)
                return IMAGE_COLOR;
        }
    }
    return IMAGE_SHADE;
}

static uint32_t premultiplied(uint32_t color) {
    if (color >= 0xff000000)
        return color;
    return (color & 0xff000000) | scale_bytes(color & 0xffffff, widen(color >> 24));
}

/* Nearly all of a card is opaque RGB5A3, where each of a texel's two bytes adds its own share. */
static void decode_rgb5a3(const uint8_t *line, unsigned left, unsigned right, uint32_t *out) {
    static uint32_t high[256], low[256];
    if (low[1] == 0) {
        for (uint32_t byte = 0; byte < 256; byte++) {
            high[byte] = from_rgb5a3(byte << 8);
            low[byte] = from_rgb5a3(0x8000 | byte) & 0xffffff;
        }
    }
    for (unsigned x = left; x < right;) {
        const uint8_t *at = line + x / 4 * 32 + x % 4 * 2;
        if (x % 4 == 0 && x + 4 <= right && (at[0] & at[2] & at[4] & at[6] & 0x80)) {
            for (int i = 0; i < 4; i++)
                *out++ = high[at[2 * i]] + low[at[2 * i + 1]];
            x += 4;
        } else {
            *out++ = premultiplied(color_at(line, false, x++));
        }
    }
}

static void decode_colors(const Picture *picture, int y, uint32_t *out) {
    const uint8_t *line = color_line(picture->texture, picture->y + y);
    unsigned left = picture->x, right = left + picture->width;
    if (picture->texture->format == TEXTURE_FORMAT_RGB5A3) {
        decode_rgb5a3(line, left, right, out);
        return;
    }
    for (unsigned x = left; x < right; x++)
        *out++ = premultiplied(color_at(line, true, x));
}

static void decode_levels(const Picture *picture, int y, uint8_t *out) {
    const Texture texture = *picture->texture;
    unsigned left = picture->x, right = left + picture->width, line = picture->y + y;
    if (texture.format == TEXTURE_FORMAT_I8) {
        for (unsigned x = left; x < right; x++)
            *out++ = coverage_at(&texture, x, line);
        return;
    }
    const uint8_t *texels = color_line(&texture, line);
    for (unsigned x = left; x < right; x++)
        *out++ = (uint8_t)color_at(texels, texture.format == TEXTURE_FORMAT_RGBA8, x);
}

void decode_picture(const Picture *picture, Image *image) {
    for (int y = 0; y < picture->height; y++) {
        uint32_t *row = image->words + y * image->stride;
        if (image->kind == IMAGE_COLOR)
            decode_colors(picture, y, row);
        else
            decode_levels(picture, y, (uint8_t *)row);
    }
}
