/* A mixer that feeds the audio interface directly, without the sound processor. */
#ifndef STANDALONE_SOUND_H
#define STANDALONE_SOUND_H

#include "ports/media.h"

void sound_start(void);

/* `volume` is from 0 to MAX_VOLUME. With every voice busy, the oldest sound gives way. */
void sound_play(const Sound *sound, int volume);

void sound_stop(void);

#endif
