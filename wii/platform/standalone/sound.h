/* Feeds the audio interface from the mixer. */
#ifndef STANDALONE_SOUND_H
#define STANDALONE_SOUND_H

#include "ports/frame.h"
#include "ports/media.h"

void sound_start(void);
void sound_play(const Frame *frame, const Media *media);
void sound_stop(void);

#endif
