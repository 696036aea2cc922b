/* Tinting an image and blending it over the canvas. */
#ifndef SOFT_PAINT_H
#define SOFT_PAINT_H

#include "platform/soft/image.h"
#include "platform/soft/soft.h"

typedef struct Brush Brush;

struct Brush {
    void (*paint_row)(const Brush *brush, uint32_t *out, const void *in, int count);
    const Canvas *canvas;
    const Image *image;
    int left, top; /* where the image's first pixel goes */
    uint32_t rgb;
    uint32_t alpha; /* in 256ths */
};

/* Only the brush that was loaded last may be used. */
void load_brush(Brush *brush, const Canvas *canvas, const Image *image, const Box *whole, int rgb,
                int alpha);

void paint(const Brush *brush, const Box *box);

#endif
