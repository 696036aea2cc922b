/* Checksums by which a save knows a deck. Saves hold them, so no deck's may ever change. */
#ifndef FORMATS_KEYS_H
#define FORMATS_KEYS_H

#include "engine/cards.h"

/* Stands for a deck's name and own rules, so that new rules in barajas.xml take effect. */
int deck_key(const Deck *deck);

/* Stands for a deck's cards. New art or new rules leave it as it is. */
int cards_key(const Deck *deck);

#endif
