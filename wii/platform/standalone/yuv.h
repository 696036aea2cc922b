/* The frame buffer's format: each word is two pixels, Y Cb Y Cr, in the TV's range of 16 to 235. */
#ifndef STANDALONE_YUV_H
#define STANDALONE_YUV_H

#include <stdint.h>

/* Makes the tables, and fills `words` of frame buffer with black. */
void yuv_start(uint32_t *buffer, uint32_t words);

/* Both write one of the canvas's tiles through to memory, where the video interface reads it. */
void yuv_convert_tile(uint32_t *out, const uint32_t *pixels);
void yuv_copy_tile(uint32_t *out, const uint32_t *in);

#endif
