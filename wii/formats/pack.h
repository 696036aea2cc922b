/* The pieces that all the pack's readers share. docs/pack.md has the layout. */
#ifndef FORMATS_PACK_H
#define FORMATS_PACK_H

#include <stdbool.h>
#include <stdint.h>

#include "base/media.h"

/* Where a part of the pack is. One of size 0 is absent. */
typedef struct {
    uint32_t offset;
    uint32_t size;
    uint32_t checksum;
} Block;

/* A cursor over bytes. After a failed check `failed` stays set, and every value read is in range.
 */
typedef struct {
    const uint8_t *data;
    uint32_t size;
    uint32_t at;
    bool failed;
} PackReader;

void pack_require(PackReader *reader, bool condition);
const uint8_t *pack_bytes(PackReader *reader, uint32_t size); /* NULL if there are not so many */
uint32_t pack_word(PackReader *reader);
int pack_number(PackReader *reader, int lowest, int highest);
void pack_align(PackReader *reader);
void pack_name(PackReader *reader, char name[NAME_BYTES]);
void pack_block(PackReader *reader, Block *block);
void pack_texture(PackReader *reader, Texture *texture);
void pack_picture(PackReader *reader, const Texture *texture, Picture *picture);

#endif
