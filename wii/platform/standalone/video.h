/* The TV signal, and the two frame buffers that take turns to feed it. */
#ifndef STANDALONE_VIDEO_H
#define STANDALONE_VIDEO_H

#include "platform/soft/soft.h"
#include "platform/standalone/settings.h"

enum {
    VIDEO_WIDTH = 640,
};

/* Starts the console's own mode, in black. Returns the picture's height: 480, or 576 at 50 Hz. */
int video_start(const WiiSettings *settings);

/* Brings the hidden buffer up to date with the canvas. */
void video_copy(const Canvas *canvas);

/* Waits for the next field, and shows the hidden buffer from then on if it has been updated. */
void video_show(void);

void video_stop(void);

#endif
