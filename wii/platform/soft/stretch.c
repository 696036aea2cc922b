/* Rows are stretched sideways as they are needed, then blended two at a time. */
#include "platform/soft/stretch.h"

#include "platform/soft/soft.h"

/* A sample between two neighbouring pixels. */
typedef struct {
    uint16_t first, second;
    uint32_t weight; /* of the second, in 256ths */
} Tap;

static Tap taps[SOFT_MAX_WIDTH];
static uint32_t rows[2][SOFT_MAX_WIDTH];

/* Walks over the samples for `size` pixels stretched to `stretched`, in 65536ths of a pixel. */
typedef struct {
    int position, step, last;
} Walk;

static Walk start_walk(int size, int stretched, int from) {
    int step = (size << 16) / stretched;
    return (Walk){from * step + step / 2 - 0x8000 + 0x80, step, size - 1};
}

static Tap next_tap(Walk *walk) {
    int position = walk->position < 0 ? 0 : walk->position, first = position >> 16;
    walk->position += walk->step;
    if (first >= walk->last)
        return (Tap){walk->last, walk->last, 0};
    return (Tap){first, first + 1, position >> 8 & 255};
}

static inline uint32_t blend_bytes(uint32_t a, uint32_t b, uint32_t weight) {
    if (a == b)
        return a;
    uint32_t low = a & 0x00ff00ff, high = a >> 8 & 0x00ff00ff;
    low = (low << 8) + ((b & 0x00ff00ff) - low) * weight + 0x00800080;
    high = (high << 8) + ((b >> 8 & 0x00ff00ff) - high) * weight + 0x00800080;
    return (low >> 8 & 0x00ff00ff) | (high & 0xff00ff00);
}

static void stretch_row(const Image *source, int y, uint32_t *out, int width) {
    const uint32_t *in = source->words + y * source->stride;
    if (source->kind == IMAGE_COLOR) {
        for (int x = 0; x < width; x++)
            out[x] = blend_bytes(in[taps[x].first], in[taps[x].second], taps[x].weight);
        return;
    }
    const uint8_t *levels = (const uint8_t *)in;
    for (int x = 0; x < width; x++) {
        int a = levels[taps[x].first], b = levels[taps[x].second];
        ((uint8_t *)out)[x] = (uint8_t)(a + (((b - a) * (int)taps[x].weight + 128) >> 8));
    }
}

void stretch_image(const Image *source, int width, int height, Image *out) {
    Walk across = start_walk(source->width, width, out->left);
    for (int x = 0; x < out->width; x++)
        taps[x] = next_tap(&across);

    Walk down = start_walk(source->height, height, out->top);
    int held[2] = {-1, -1}; /* even rows of the source go in one buffer, odd ones in the other */
    for (int y = 0; y < out->height; y++) {
        Tap tap = next_tap(&down);
        uint32_t *line = out->words + y * out->stride;
        if (tap.weight == 0 && held[tap.first & 1] != tap.first) {
            stretch_row(source, tap.first, line, out->width);
            continue;
        }
        for (int row = tap.first; row <= tap.second; row++) {
            if (held[row & 1] != row)
                stretch_row(source, row, rows[row & 1], out->width);
            held[row & 1] = row;
        }
        const uint32_t *upper = rows[tap.first & 1], *lower = rows[tap.second & 1];
        for (int i = 0, words = out->stride; i < words; i++)
            line[i] = blend_bytes(upper[i], lower[i], tap.weight);
    }
}

static int next_nearest(Walk *walk) {
    Tap tap = next_tap(walk);
    return tap.weight < 128 ? tap.first : tap.second;
}

void stretch_roughly(const Image *source, int width, int height, Image *out) {
    uint32_t *columns = rows[0], *pixel = out->words;
    Walk across = start_walk(source->width, width, out->left);
    for (int x = 0; x < out->width; x++)
        columns[x] = (uint32_t)next_nearest(&across);
    Walk down = start_walk(source->height, height, out->top);
    for (int y = 0; y < out->height; y++) {
        const uint32_t *in = source->words + next_nearest(&down) * source->stride;
        for (int x = 0, count = out->width; x < count; x++)
            *pixel++ = in[columns[x]];
    }
}

static inline uint32_t mean_bytes(uint32_t a, uint32_t b) {
    return (a | b) - ((a ^ b) >> 1 & 0x7f7f7f7f);
}

void halve_image(const Image *source, Image *out) {
    for (int y = 0; y < out->height; y++) {
        const uint32_t *upper = source->words + 2 * y * source->stride;
        const uint32_t *lower = 2 * y + 1 < source->height ? upper + source->stride : upper;
        uint32_t *line = out->words + y * out->stride;
        for (int x = 0; x < out->width; x++) {
            int a = 2 * x, b = a + 1 < source->width ? a + 1 : a;
            if (source->kind == IMAGE_COLOR) {
                line[x] =
                    mean_bytes(mean_bytes(upper[a], upper[b]), mean_bytes(lower[a], lower[b]));
            } else {
                const uint8_t *above = (const uint8_t *)upper, *below = (const uint8_t *)lower;
                ((uint8_t *)line)[x] =
                    (uint8_t)((above[a] + above[b] + below[a] + below[b] + 2) / 4);
            }
        }
    }
}
