/* Writes sectors, and takes free clusters. The order is such that a power cut at any point leaves,
 * at worst, clusters that belong to no file. */
#ifndef STANDALONE_FAT_WRITE_H
#define STANDALONE_FAT_WRITE_H

#include "platform/standalone/fat.h"

/* Writes `data`, or zeros if it is NULL, and reads it back. READ_ONLY if the card did not keep it:
 * a worn one, like Dolphin's locked one, drops writes in silence. */
FileStatus fat_store(Volume *volume, uint32_t sector, uint32_t count, const uint8_t *data);

/* The same for `size` bytes within one sector. */
FileStatus fat_patch(Volume *volume, uint32_t sector, uint32_t offset, const uint8_t *data,
                     uint32_t size);

/* OK if there are `count` free clusters, else FULL or FAILED. `near` is where to start looking. */
FileStatus fat_find_room(Volume *volume, uint32_t near, uint32_t count);

/* Makes the first `count` clusters that fat_find_room last found a chain of zeros. It follows
 * `tail` unless that is 0. */
FileStatus fat_claim(Volume *volume, uint32_t tail, uint32_t count, uint32_t *first);

#endif
