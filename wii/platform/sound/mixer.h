/* Effects and music, mixed for the audio interface with no help from the sound processor.
 * Two short buffers take turns. The hardware interrupts as it starts one; the other is then mixed.
 */
#ifndef PLATFORM_SOUND_MIXER_H
#define PLATFORM_SOUND_MIXER_H

#include "ports/frame.h"
#include "ports/media.h"

enum {
    MIXER_SAMPLES = 512,
    MIXER_BYTES = 4 * MIXER_SAMPLES
};

/* Starts the frame's cues and takes its music. Call it with interrupts off. */
void mixer_play(const Frame *frame, const Media *media);

/* The next buffer, in stereo and aligned to 32 bytes, which the caller flushes. */
uint32_t *mixer_next(void);

#endif
