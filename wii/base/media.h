/* Pictures and sounds, as they lie in memory. */
#ifndef BASE_MEDIA_H
#define BASE_MEDIA_H

#include <stdint.h>

#include "generated/ids.h"

/* In the GPU's tiled order, with straight alpha. The sides are multiples of the tile's. */
typedef struct {
    TextureFormat format;
    int width;
    int height;
    const uint8_t *data; /* aligned to 32 bytes */
    uint32_t size;
} Texture;

/* A rectangle of a texture, with at least one spare texel on every side. */
typedef struct {
    const Texture *texture;
    int x;
    int y;
    int width;
    int height;
} Picture;

/* Mono, 16-bit big-endian. The data is aligned to 32 bytes and padded to them with silence. */
typedef struct {
    int rate;
    const uint8_t *data;
    uint32_t size; /* in bytes */
} Sound;

#endif
