/* The draw list as work for the GPU, which uses the textures where they lie in the pack. */
#ifndef PLATFORM_PICTURE_DRAWING_H
#define PLATFORM_PICTURE_DRAWING_H

#include "platform/platform.h"

void draw_frame(const Frame *frame, const Media *media);

#endif
