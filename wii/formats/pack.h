/* The pieces that all the pack's readers share. docs/pack.md has the layout. */
#ifndef FORMATS_PACK_H
#define FORMATS_PACK_H

#include "base/bytes.h"
#include "base/media.h"

/* Where a part of the pack is. One of size 0 is absent. */
typedef struct {
    uint32_t offset;
    uint32_t size;
    uint32_t checksum;
} Block;

typedef struct {
    int version;
    uint32_t size; /* of the whole pack */
    Block own;     /* where the fields below are */
    Block source;  /* all of the barajas.xml that it was baked from */
    Block screens;
    Block font;
    char names[PACK_DECKS][NAME_BYTES];
    Block decks[PACK_DECKS];
    int decks_count;
} PackDirectory;

/* It is the same in every version, and fills the first three fields. */
PackStatus read_header(Reader *reader, PackDirectory *directory);

void skip_padding(Reader *reader);
void get_block(Reader *reader, Block *block);
void find_block(Reader *reader, PackTag tag, Block *block);
void get_texture(Reader *reader, Texture *texture);
void get_picture(Reader *reader, const Texture *texture, Picture *picture);

#endif
