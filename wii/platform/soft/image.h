/* A sprite in the form that is quickest to paint: plain rows, at the size that it is drawn. */
#ifndef SOFT_IMAGE_H
#define SOFT_IMAGE_H

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    int left, top, right, bottom;
} Box;

typedef enum {
    IMAGE_SOLID, /* white all over; it has no pixels */
    IMAGE_MASK,  /* white; a byte a pixel, its coverage */
    IMAGE_SHADE, /* opaque; a byte a pixel, its grey */
    IMAGE_COLOR, /* a word a pixel, 0xAARRGGBB, the colour already multiplied by the alpha */
} ImageKind;

typedef struct {
    ImageKind kind;
    bool opaque;
    bool rough;    /* a stand-in, to be painted again in the next frame */
    int left, top; /* where these pixels start in the stretched sprite, if they are only a part */
    int width, height;
    int stride; /* words from one row to the next */
    uint32_t *words;
} Image;

static inline int image_stride(ImageKind kind, int width) {
    return kind == IMAGE_COLOR ? width : (width + 3) / 4;
}

/* Each of a word's four bytes times `factor`, which is in 256ths. */
static inline uint32_t scale_bytes(uint32_t word, uint32_t factor) {
    return ((word & 0x00ff00ff) * factor >> 8 & 0x00ff00ff) |
           ((word >> 8 & 0x00ff00ff) * factor & 0xff00ff00);
}

/* From 255ths to 256ths. */
static inline uint32_t widen(uint32_t level) {
    return level + (level >> 7);
}

#endif
