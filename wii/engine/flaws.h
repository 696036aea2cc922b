/* Why a face or a deck is impossible. Whatever reads a deck asks this before the rules see it.
 * Kinds and the counts of arrays must already be in range, and texts terminated. */
#ifndef ENGINE_FLAWS_H
#define ENGINE_FLAWS_H

#include "engine/cards.h"

Flaw face_flaw(const Face *face);
/* Why a face that is possible in itself cannot be in this deck. */
Flaw place_flaw(const Deck *deck, const Face *face);
/* The first flaw of a deck or of a face in it. Whether it has cards enough is for can_deal. */
Flaw deck_flaw(const Deck *deck);

#endif
