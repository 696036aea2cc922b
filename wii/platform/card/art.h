/* Whether the pictures and fonts beside the program have changed since the pack was baked.
 * docs/pack.md has the layout of the list that it goes by. */
#ifndef CARD_ART_H
#define CARD_ART_H

#include "platform/platform.h"

enum {
    ART_NAME_BYTES = 256,
};

/* False if it cannot tell. */
bool card_art_changed(void);

/* Whether a file counts, by the first three letters of its extension, in either case. */
bool is_art_extension(const char *extension);

/* Each back end gives these. Names are within the program's folder, and shorter than
 * ART_NAME_BYTES. One file is open at a time. */
bool open_art(const char *name, uint32_t *size);
bool read_art(uint32_t offset, void *data, uint32_t size);

/* The size of each file that counts and is not hidden by a dot, and one more for each. */
bool weigh_art_folder(const char *name, uint32_t *weight);

#endif
