/* The inner loops. On the Wii a table look-up is cheaper than a multiplication, hence the ramps. */
#include "platform/soft/paint.h"

#include <stddef.h>

#if defined(__clang__)
#define UNROLLED _Pragma("clang loop unroll_count(4)")
#else
#define UNROLLED
#endif

enum {
    WHITE = 0xffffff,
    LARGE_AREA = 1024, /* pixels that repay making the ramps */
};

/* Each channel's level times a factor, in its place in a pixel; `grey` is the three together. */
static struct {
    uint32_t red[256], green[256], blue[256], grey[256];
    uint32_t factors;
    bool made;
} ramps;

/* `factors` has one for each channel, in 255ths. */
static void make_ramps(uint32_t factors) {
    if (ramps.made && ramps.factors == factors)
        return;
    ramps.made = true;
    ramps.factors = factors;
    uint32_t red = widen(factors >> 16), green = widen(factors >> 8 & 255),
             blue = widen(factors & 255);
    for (uint32_t level = 0, r = 0, g = 0, b = 0; level < 256; level++) {
        ramps.red[level] = r << 8 & 0xff0000;
        ramps.green[level] = g & 0xff00;
        ramps.blue[level] = b >> 8;
        ramps.grey[level] = ramps.red[level] | ramps.green[level] | ramps.blue[level];
        r += red, g += green, b += blue;
    }
}

static inline uint32_t through_ramps(uint32_t pixel) {
    return ramps.red[pixel >> 16 & 255] + ramps.green[pixel >> 8 & 255] + ramps.blue[pixel & 255];
}

static inline uint32_t blend(uint32_t under, uint32_t over, uint32_t weight) {
    uint32_t ends = under & 0xff00ff, middle = under & 0xff00;
    ends += ((over & 0xff00ff) - ends) * weight >> 8;
    middle += ((over & 0xff00) - middle) * weight >> 8;
    return (ends & 0xff00ff) | (middle & 0xff00);
}

static void fill(const Brush *brush, uint32_t *out, const void *in, int count) {
    (void)in;
    uint32_t rgb = brush->rgb;
    UNROLLED
    for (int i = 0; i < count; i++)
        out[i] = rgb;
}

static void wash(const Brush *brush, uint32_t *out, const void *in, int count) {
    (void)in;
    uint32_t color = scale_bytes(brush->rgb, brush->alpha), rest = 256 - brush->alpha;
    for (int i = 0; i < count; i++)
        out[i] = color + scale_bytes(out[i], rest);
}

static void wash_by_ramps(const Brush *brush, uint32_t *out, const void *in, int count) {
    (void)in;
    uint32_t color = scale_bytes(brush->rgb, brush->alpha);
    UNROLLED
    for (int i = 0; i < count; i++)
        out[i] = color + through_ramps(out[i]);
}

static void stencil(const Brush *brush, uint32_t *out, const void *in, int count) {
    const uint8_t *coverage = in;
    uint32_t rgb = brush->rgb;
    for (int i = 0; i < count; i++) {
        if (coverage[i] == 0)
            continue;
        out[i] = coverage[i] == 255 ? rgb : blend(out[i], rgb, coverage[i]);
    }
}

static void faint_stencil(const Brush *brush, uint32_t *out, const void *in, int count) {
    const uint8_t *coverage = in;
    uint32_t rgb = brush->rgb, alpha = brush->alpha;
    for (int i = 0; i < count; i++) {
        if (coverage[i] != 0)
            out[i] = blend(out[i], rgb, coverage[i] * alpha >> 8);
    }
}

static void faint_stencil_by_ramps(const Brush *brush, uint32_t *out, const void *in, int count) {
    const uint8_t *coverage = in;
    uint32_t rgb = brush->rgb;
    UNROLLED
    for (int i = 0; i < count; i++) {
        uint32_t weight = ramps.blue[coverage[i]];
        if (weight != 0)
            out[i] = blend(out[i], rgb, weight);
    }
}

static void shade(const Brush *brush, uint32_t *out, const void *in, int count) {
    const uint8_t *levels = in;
    uint32_t alpha = brush->alpha;
    if (alpha < 256) {
        for (int i = 0; i < count; i++)
            out[i] = blend(out[i], ramps.grey[levels[i]], alpha);
        return;
    }
    UNROLLED
    for (int i = 0; i < count; i++)
        out[i] = ramps.grey[levels[i]];
}

static void stamp(const Brush *brush, uint32_t *out, const void *in, int count) {
    (void)brush;
    const uint32_t *pixels = in;
    UNROLLED
    for (int i = 0; i < count; i++) {
        uint32_t pixel = pixels[i];
        if (pixel >= 0xff000000)
            out[i] = pixel;
        else if (pixel != 0)
            out[i] = pixel + scale_bytes(out[i], 255 - (pixel >> 24));
    }
}

static void tinted_stamp(const Brush *brush, uint32_t *out, const void *in, int count) {
    const uint32_t *pixels = in;
    uint32_t alpha = brush->alpha, hiding = alpha == 256 ? 0xff000000 : 0xffffffff;
    for (int i = 0; i < count; i++) {
        uint32_t pixel = pixels[i];
        if (pixel > hiding)
            out[i] = through_ramps(pixel);
        else if (pixel != 0)
            out[i] = through_ramps(pixel) + scale_bytes(out[i], 255 - ((pixel >> 24) * alpha >> 8));
    }
}

void load_brush(Brush *brush, const Canvas *canvas, const Image *image, const Box *whole, int rgb,
                int alpha) {
    bool opaque = alpha >= 255;
    bool large = (whole->right - whole->left) * (whole->bottom - whole->top) >= LARGE_AREA;
    *brush = (Brush){NULL,
                     canvas,
                     image,
                     whole->left + image->left,
                     whole->top + image->top,
                     rgb & WHITE,
                     opaque ? 256 : widen(alpha)};
    switch (image->kind) {
    case IMAGE_SOLID:
        brush->paint_row = opaque ? fill : large ? wash_by_ramps : wash;
        if (!opaque && large)
            make_ramps((255 - alpha) * 0x010101u);
        break;
    case IMAGE_MASK:
        brush->paint_row = opaque ? stencil : large ? faint_stencil_by_ramps : faint_stencil;
        if (!opaque && large)
            make_ramps(alpha);
        break;
    case IMAGE_SHADE:
        brush->paint_row = shade;
        make_ramps(brush->rgb);
        break;
    case IMAGE_COLOR:
        brush->paint_row = opaque && brush->rgb == WHITE ? stamp : tinted_stamp;
        if (brush->paint_row == tinted_stamp)
            make_ramps(scale_bytes(brush->rgb, brush->alpha));
        break;
    }
}

void paint(const Brush *brush, const Box *box) {
    const Image *image = brush->image;
    int width = brush->canvas->width, count = box->right - box->left;
    uint32_t *out = brush->canvas->pixels + box->top * width + box->left;
    if (image->kind == IMAGE_SOLID) {
        for (int y = box->top; y < box->bottom; y++, out += width)
            brush->paint_row(brush, out, NULL, count);
    } else if (image->words != NULL) {
        const uint8_t *in =
            (const uint8_t *)(image->words + (box->top - brush->top) * image->stride) +
            (box->left - brush->left) * (image->kind == IMAGE_COLOR ? 4 : 1);
        for (int y = box->top; y < box->bottom; y++, out += width, in += 4 * image->stride)
            brush->paint_row(brush, out, in, count);
    }
}
