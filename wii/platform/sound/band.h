/* Plays a tune's notes on the pack's instruments. The desktop's band gives the very same samples.
 */
#ifndef PLATFORM_SOUND_BAND_H
#define PLATFORM_SOUND_BAND_H

#include "platform/sound/voice.h"
#include "ports/media.h"

typedef struct {
    const Media *media;
    const Tune *tune;
    int tick; /* the next to be played */
    int until_tick;
    Voice voices[BAND_VOICES];
} Band;

/* Adds the next samples of a Music, or of NONE, to the mix. */
void play_band(Band *band, int music, int32_t *mix, int count);

#endif
