/* The software renderer: portable, and quick because it repaints only the tiles that changed. */
#ifndef SOFT_SOFT_H
#define SOFT_SOFT_H

#include "platform/platform.h"

enum {
    SOFT_TILE_WIDTH = 16,
    SOFT_TILE_HEIGHT = 8,
    SOFT_MAX_WIDTH = 864,
    SOFT_MAX_HEIGHT = 576,
    SOFT_TILE_COLUMNS = SOFT_MAX_WIDTH / SOFT_TILE_WIDTH,
    SOFT_TILE_ROWS = SOFT_MAX_HEIGHT / SOFT_TILE_HEIGHT,
};

/* A bit for each tile of a row, the lowest for the leftmost. */
typedef uint64_t TileRow;

typedef struct {
    uint32_t *pixels; /* 0x??RRGGBB, row after row; the top byte means nothing */
    int width;
    int height;
    bool hurried; /* many new pictures at once may look rough for a few frames; off at the start */
    TileRow changed[SOFT_TILE_ROWS]; /* by the last draw_canvas */

    bool drawn;
    int generation;
    uint32_t hashes[SOFT_TILE_ROWS][SOFT_TILE_COLUMNS]; /* of the quads that touch each tile */
} Canvas;

/* `pixels` has room for `width` by `height`, which are at most the SOFT_MAX_ sizes. */
void start_canvas(Canvas *canvas, uint32_t *pixels, int width, int height);

/* Stretches the frame's space over the whole canvas. Every canvas must be given the same media. */
void draw_canvas(Canvas *canvas, const Frame *frame, const Media *media);

#endif
