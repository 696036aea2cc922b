/* Reads what differs in a version 1 pack. Its layout, in docs/pack.md, is frozen. */
#ifndef FORMATS_PACK_V1_H
#define FORMATS_PACK_V1_H

#include "engine/cards.h"
#include "formats/pack.h"

/* A version 1 save holds them in the same way. */
void get_rules_v1(Reader *reader, Rules *rules);

void read_directory_v1(Reader *reader, PackDirectory *directory);

/* As far as the blocks of its font and its pictures. */
void read_deck_v1(Reader *reader, Deck *deck);

#endif
