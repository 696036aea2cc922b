/* Smooth scaling. */
#ifndef SOFT_STRETCH_H
#define SOFT_STRETCH_H

#include "platform/soft/image.h"

/* Fills `out` with its part of `source` stretched to `width` by `height`, by bilinear sampling. */
void stretch_image(const Image *source, int width, int height, Image *out);

/* The same for IMAGE_COLOR, five times as fast, by taking the nearest pixel. */
void stretch_roughly(const Image *source, int width, int height, Image *out);

/* Fills `out` with the means of 2x2 blocks. It is half the size, rounded up. */
void halve_image(const Image *source, Image *out);

#endif
