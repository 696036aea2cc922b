/* A pack's list of decks, and one deck's definition. */
#ifndef FORMATS_PACK_DECK_H
#define FORMATS_PACK_DECK_H

#include "engine/cards.h"
#include "formats/pack.h"

typedef struct {
    uint32_t size;        /* of the whole pack */
    uint32_t source_size; /* of the barajas.xml that it was baked from */
    uint32_t source_checksum;
    Block screens;
    Block font;
    char names[PACK_DECKS][NAME_BYTES];
    Block decks[PACK_DECKS];
    int decks_count;
} PackDirectory;

/* Where a deck's font is, and its pictures: the back, then its cards in rising order. */
typedef struct {
    Block font;
    Block pictures[PACK_CARDS];
    int pictures_count;
    int16_t cards[PACK_CARDS]; /* whose pictures follow the back */
} DeckArt;

void read_directory(PackReader *reader, PackDirectory *directory);

/* Fills all of `deck` but its name. It is safe for the engine, and two players can be dealt. */
void read_deck(PackReader *reader, Deck *deck, DeckArt *art);

#endif
