/* The GPU's start, and the copy of its picture for the TV. picture/gpu.h has the drawing. */
#ifndef STANDALONE_GPU_H
#define STANDALONE_GPU_H

#include <stdbool.h>

#include "platform/picture/tv.h"

/* For frame buffers of `lines` lines. It leaves nothing as the loader had it. */
void gpu_start(int lines, bool interlaced);

/* Queues the copy of what has been drawn, which also clears it for the next frame. */
void gpu_copy(TvLine *buffer);

#endif
