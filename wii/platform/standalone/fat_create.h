/* Makes a file, or lengthens one. Each change to a folder is one write of one sector, made after
 * all that it refers to, so a power cut harms no other file and the next try finishes the job. */
#ifndef STANDALONE_FAT_CREATE_H
#define STANDALONE_FAT_CREATE_H

#include "platform/standalone/fat.h"

/* Opens the file, making it and its folders if need be, and adds zeros until it has `size` bytes,
 * which is at most SAVE_BYTES. `file` changes only on success.
 * MISSING means that a name is not one that spell_name takes, or is another kind of thing's. */
FileStatus fat_create(Volume *volume, const char *path, uint32_t size, FatFile *file);

#endif
