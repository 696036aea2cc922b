/* From the GPU's tiled formats to plain rows. */
#ifndef SOFT_DECODE_H
#define SOFT_DECODE_H

#include "platform/soft/image.h"
#include "ports/media.h"

/* The simplest kind of image that can hold the picture. */
ImageKind picture_kind(const Picture *picture);

/* Fills an image of that kind and of the picture's size. */
void decode_picture(const Picture *picture, Image *image);

#endif
