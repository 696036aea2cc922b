/* What the screens produce each frame: a draw list and sound cues. */
#ifndef PORTS_FRAME_H
#define PORTS_FRAME_H

#include <stdbool.h>
#include <stdint.h>

#include "generated/ids.h"

/* A sprite stretched over a rectangle, multiplied by a tint and blended over what is there.
 * A renderer rounds each of the four edges to its nearest pixel. */
typedef struct {
    int sprite;
    int x; /* these four are in SUBPIXELS to a pixel */
    int y;
    int width;
    int height;
    int rgb;   /* 0xRRGGBB */
    int alpha; /* 0 to 255 */
} Quad;

typedef struct {
    int width;             /* of the space that the quads are in, in pixels */
    Quad quads[MAX_QUADS]; /* back to front; together they cover it */
    int quads_count;
    int cues[MAX_CUES]; /* sounds to start */
    int cues_count;
    int volume; /* up to MAX_VOLUME */
    int music;  /* the tune to play, or NONE */
    int music_volume;
    int rumble; /* a bit for each pad that should tick */
    Request request;
    bool typing; /* a keyboard should send letters, not buttons */
} Frame;

#endif
