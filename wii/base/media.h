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
    int takes;     /* equal parts of the data, of which one is played */
} Sound;

/* Notes in the order of their ticks, which are quavers. It plays round and round. */
typedef struct {
    int piece;        /* tunes of one piece have the same bars, so one can take over from another */
    int tick_samples; /* at MIX_RATE */
    int ticks;
    const uint8_t *notes; /* as docs/pack.md lays them out */
    int notes_count;
} Tune;

/* Of three or more, none comes twice running, and each pass starts at another. */
static inline int nth_take(int played, int takes) {
    return (played + played / takes) % takes;
}

#endif
