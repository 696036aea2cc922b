/* The four players' controllers. */
#ifndef STANDALONE_PADS_H
#define STANDALONE_PADS_H

#include "platform/platform.h"
#include "platform/standalone/settings.h"

void pads_start(const WiiSettings *settings);

/* Fills in the pads, once the rest of `input` is set. */
void pads_read(Input *input);

/* Call once a frame, with a bit for each pad that should start a tick. */
void pads_rumble(int ticking);

void pads_stop(void);

#endif
