/* The TV signal, as both Wii back ends send it. */
#ifndef PLATFORM_PICTURE_TV_H
#define PLATFORM_PICTURE_TV_H

#include <stdint.h>

#include "platform/picture/gpu.h"
#include "ports/findings.h"

enum {
    TV_MOST_LINES = 576,
    /* Of the 720 samples in a line. 640 would leave black bars and squeeze the cards. */
    TV_SHOWN_WIDTH = 672,
};

/* A line of a frame buffer. Each word is two pixels: brightness, blue, brightness, red. */
typedef uint32_t TvLine[GPU_WIDTH / 2];

#define TV_BLACK 0x10801080u
#define TV_WHITE 0xeb80eb80u

typedef enum {
    VIDEO_MODE_NTSC,
    VIDEO_MODE_PAL50,
    VIDEO_MODE_PAL60,
    VIDEO_MODE_MPAL,
    VIDEO_MODE_480P,
} VideoMode;

/* The one that the back end found the console set to, and started. */
VideoMode video_mode(void);

const char *video_mode_name(VideoMode mode);
void describe_video(Finding findings[PART_COUNT]);

/* Through the processor's cache. */
void tv_blacken(TvLine buffer[TV_MOST_LINES]);

#endif
