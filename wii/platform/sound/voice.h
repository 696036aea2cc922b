/* One sound being played, at some speed, into a mix. */
#ifndef PLATFORM_SOUND_VOICE_H
#define PLATFORM_SOUND_VOICE_H

#include "base/media.h"

typedef struct {
    const uint8_t *samples;
    uint32_t position, step; /* through them, in OWN_SPEED to a sample */
    int gain;                /* in 256ths */
    int wait, left;          /* in samples of the mix; with none left, the voice is free */
} Voice;

/* It fades out after `length`, or before its samples end. */
void start_voice(Voice *voice, const Sound *sound, int speed, int gain, int wait, int length);

/* A mix holds samples at MIX_RATE, times 256. */
void add_voice(int32_t *mix, int count, Voice *voice);

#endif
