/* Shows the pack reader a card that holds the given files. */
#ifndef PACK_HARNESS_H
#define PACK_HARNESS_H

#include <stddef.h>

#include "session/library.h"

typedef struct {
    const uint8_t *data; /* NULL if the file is missing */
    size_t size;
} Bytes;

extern Bytes card_files[FILE_COUNT];
extern int reads_left; /* before the card is pulled out; negative for never */

Bytes read_whole(const char *path);

#endif
