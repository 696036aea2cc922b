/* The TV signal, and the two frame buffers that take turns to feed it. */
#ifndef STANDALONE_VIDEO_H
#define STANDALONE_VIDEO_H

#include "platform/standalone/settings.h"

/* Starts the console's own mode, in black, and the GPU. */
void video_start(const WiiSettings *settings);

/* Has the GPU copy what it has drawn into the hidden buffer. */
void video_finish_frame(void);

/* Waits for the GPU and the next field, and shows the hidden buffer if there is a frame in it. */
void video_show(void);

/* Stops the GPU and shows a line of the log, which video_stop then leaves time to read. */
void video_show_fault(const char *line);

void video_stop(void);

#endif
