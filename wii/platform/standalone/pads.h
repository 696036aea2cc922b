/* The four GameCube controller ports. */
#ifndef STANDALONE_PADS_H
#define STANDALONE_PADS_H

#include "platform/platform.h"

void pads_start(void);
void pads_read(Pad pads[MAX_PADS]);

/* Call once a frame, with a bit for each pad that should start a tick. */
void pads_rumble(int ticking);

void pads_stop(void);

#endif
