/* Tells the player of a fault, with no help from the GPU or the pack. */
#ifndef PLATFORM_PICTURE_FAULT_SCREEN_H
#define PLATFORM_PICTURE_FAULT_SCREEN_H

#include "platform/picture/tv.h"

enum {
    FAULT_SCREEN_MICROSECONDS = 15000000, /* time to read it and take a photo */
};

/* Paints the whole frame buffer, through the processor's cache. `fault` is the log's line. */
void paint_fault_screen(TvLine buffer[TV_MOST_LINES], const char *fault);

#endif
