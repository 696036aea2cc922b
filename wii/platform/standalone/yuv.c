#include "platform/standalone/yuv.h"

#include "platform/standalone/cpu.h"
#include "platform/standalone/video.h"

enum {
    BLACK = 0x10801080,
    ROW_WORDS = VIDEO_WIDTH / 2,
    TILE_WORDS = SOFT_TILE_WIDTH / 2,
};

/* What each channel adds to a pixel, as three fields in quarters: Y at bit 22, Cb at 11 and Cr at
 * 0. Two pixels' words can be added to average their colour: Cb and Cr have a bit to spare. */
static uint32_t from_red[256], from_green[256], from_blue[256];

/* The weights are BT.601's, in 65536ths. */
static uint32_t share(int level, int y, int cb, int cr) {
    const int half = 1 << 13;
    return ((uint32_t)((level * y + half) >> 14) << 22) +
           ((uint32_t)((level * cb + half) >> 14) << 11) + (uint32_t)((level * cr + half) >> 14);
}

void yuv_start(uint32_t *buffer, uint32_t words) {
    const uint32_t black = (16 * 4 + 2) << 22 | (128 * 4 + 2) << 11 | (128 * 4 + 2);
    for (int level = 0; level < 256; level++) {
        from_red[level] = share(level, 16829, -9714, 28784) + black;
        from_green[level] = share(level, 33039, -19070, -24103);
        from_blue[level] = share(level, 6416, 28784, -4681);
    }
    for (uint32_t i = 0; i < words; i++)
        buffer[i] = BLACK;
    cache_flush(buffer, words * sizeof *buffer);
}

static inline uint32_t convert(uint32_t pixel) {
    return from_red[pixel >> 16 & 255] + from_green[pixel >> 8 & 255] + from_blue[pixel & 255];
}

void yuv_convert_tile(uint32_t *out, const uint32_t *pixels) {
    for (int y = 0; y < SOFT_TILE_HEIGHT; y++, out += ROW_WORDS, pixels += VIDEO_WIDTH) {
#pragma clang loop unroll(full)
        for (int i = 0; i < TILE_WORDS; i++) {
            uint32_t left = convert(pixels[2 * i]), right = convert(pixels[2 * i + 1]);
            uint32_t both = left + right;
            out[i] = (left & 0xff000000) | (both << 2 & 0x00ff0000) | (right >> 16 & 0xff00) |
                     (both >> 3 & 0xff);
        }
        cache_write_back(out, TILE_WORDS * sizeof *out);
    }
}

void yuv_copy_tile(uint32_t *out, const uint32_t *in) {
    for (int y = 0; y < SOFT_TILE_HEIGHT; y++, out += ROW_WORDS, in += ROW_WORDS) {
#pragma clang loop unroll(full)
        for (int i = 0; i < TILE_WORDS; i++)
            out[i] = in[i];
        cache_write_back(out, TILE_WORDS * sizeof *out);
    }
}
