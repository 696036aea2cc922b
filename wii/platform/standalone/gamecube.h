/* The four GameCube controller ports. */
#ifndef STANDALONE_GAMECUBE_H
#define STANDALONE_GAMECUBE_H

#include "platform/controllers/holder.h"

void gamecube_start(void);

/* Once a frame. */
void gamecube_read(GamecubeState states[MAX_PADS]);

/* A bit for each port whose motor is to run. */
void gamecube_rumble(int running);

#endif
