/* What the screens produce each frame: a draw list and sound cues. */
#ifndef UI_FRAME_H
#define UI_FRAME_H

#include <stdbool.h>
#include <stdint.h>

#include "generated/ids.h"

/* A sprite stretched over a rectangle, multiplied by a tint and blended over what is there.
 * A renderer rounds each of the four edges to its nearest pixel. */
typedef struct {
    int sprite;
    int x;
    int y;
    int width;
    int height;
    int rgb;
    int alpha;
} Quad;

typedef struct {
    int width;
    Quad quads[MAX_QUADS];
    int quads_count;
    Cue cues[MAX_CUES];
    int cues_count;
    int volume;
    int rumble;
    Request request;
    bool typing;
} Frame;

#endif
