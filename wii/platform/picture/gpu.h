/* What drawing.c asks of the GPU. Each Wii back end has a gpu.c that does it. */
#ifndef PLATFORM_PICTURE_GPU_H
#define PLATFORM_PICTURE_GPU_H

#include <stdbool.h>
#include <stdint.h>

#include "base/media.h"

/* The GPU draws this many pixels in every video mode. */
enum {
    GPU_WIDTH = NARROW_WIDTH,
    GPU_HEIGHT = SCREEN_HEIGHT,
};

enum {
    GPU_SAMPLES = 4,
    GPU_MOST_QUADS = 256,   /* in one call */
    GPU_PATIENCE = 1000000, /* the microseconds that it may take to finish */
};

#define GPU_FAULT "fault because the GPU did not finish drawing"

/* How a texel and the tint make a pixel. */
typedef enum {
    SHADING_COLOR,    /* their product */
    SHADING_MASK,     /* the tint, with the texel as coverage alone, or edges would darken */
    SHADING_AVERAGED, /* as COLOR, with the mean of GPU_SAMPLES texels */
} Shading;

/* In pixels, and in fractions of the texture's sides. */
typedef struct {
    float x, y;
    uint32_t rgba;
    float s, t;
} Vertex;

/* The GPU reads memory, not the processor's cache, and has a cache of its own. */
void gpu_publish_textures(const void *start, uint32_t size);

/* These hold for the quads that follow. Only SHADING_AVERAGED shifts its samples. */
void gpu_use_texture(const Texture *texture);
void gpu_use_shading(Shading shading);
void gpu_use_light(bool light); /* added to what is there, in place of covering it */
void gpu_shift_sample(int sample, float s, float t);

/* Four corners make a quad, in order around it, either way. */
void gpu_draw(const Vertex *corners, int count);

#endif
