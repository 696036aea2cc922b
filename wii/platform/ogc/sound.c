/* Feeds the audio interface from the mixer. */
#include <gccore.h>

#include "platform/ogc/ogc.h"
#include "platform/sound/mixer.h"

/* Called from an interrupt, as the hardware starts on the buffer before. */
static void queue_buffer(void) {
    uint32_t *buffer = mixer_next();
    DCFlushRange(buffer, MIXER_BYTES);
    AUDIO_InitDMA(MEM_VIRTUAL_TO_PHYSICAL(buffer), MIXER_BYTES);
}

void sound_start(void) {
    AUDIO_Init(NULL);
    AUDIO_StopDMA();
    AUDIO_SetDSPSampleRate(AI_SAMPLERATE_48KHZ);
    queue_buffer();
    AUDIO_RegisterDMACallback(queue_buffer);
    AUDIO_StartDMA();
}

void sound_stop(void) {
    AUDIO_RegisterDMACallback(NULL);
    AUDIO_StopDMA();
}

void sound_play(const Frame *frame, const Media *media) {
    u32 level = IRQ_Disable();
    mixer_play(frame, media);
    IRQ_Restore(level);
}
