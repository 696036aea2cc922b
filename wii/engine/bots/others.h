/* The part of a plan's row that tells how it leaves the other players. */
#ifndef ENGINE_BOTS_OTHERS_H
#define ENGINE_BOTS_OTHERS_H

#include "engine/bots/outlook.h"

void describe_others(int *row, const SeatView *view, const Reckoning *reckoning,
                     const Outlook *outlook);

#endif
