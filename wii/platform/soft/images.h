/* The cache of sprites at the sizes that they are drawn. */
#ifndef SOFT_IMAGES_H
#define SOFT_IMAGES_H

#include "platform/platform.h"
#include "platform/soft/image.h"

/* Call before each frame. If `hurried`, only its first few new coloured images are made well. */
void start_images(const Media *media, bool hurried);

/* Call for every quad of a frame before painting any, whether or not it has changed. */
void keep_image(int sprite, const Box *whole, const Box *seen);

/* The sprite stretched over `whole`, or at least its part `seen`. It lasts until the next call. */
const Image *find_image(const Media *media, int sprite, const Box *whole, const Box *seen);

#endif
