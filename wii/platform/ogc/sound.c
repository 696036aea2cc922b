/* Sound cues, mixed on the DSP by ASND. */
#include <asndlib.h>
#include <gccore.h>

#undef MAX_VOLUME /* ASND has one too */

#include "platform/ogc/ogc.h"
#include "ports/media.h"

enum {
    VOICES = 8,
    LOUDEST = 255,
};

void sound_start(void) {
    ASND_Init();
    ASND_Pause(0);
}

/* Not ASND_End: it waits for the DSP's answer, for ever in an emulator that lacks the mixer. */
void sound_stop(void) {
    ASND_Pause(1);
    AUDIO_StopDMA();
}

/* A silent voice, or else each in turn. */
static int choose_voice(void) {
    static int voice;
    for (int tries = 0; tries <= VOICES; tries++) {
        voice = (voice + 1) % VOICES;
        if (ASND_StatusVoice(voice) == SND_UNUSED) {
            break;
        }
    }
    return voice;
}

void sound_play(const Frame *frame, const Media *media) {
    int volume = frame->volume * LOUDEST / MAX_VOLUME;
    for (int index = 0; index < frame->cues_count && volume > 0; index++) {
        const Sound *sound = find_sound(media, frame->cues[index]);
        s32 padded = (s32)(sound->size + 31) & ~31;
        ASND_SetVoice(choose_voice(), VOICE_MONO_16BIT, sound->rate, 0, (void *)sound->data, padded,
                      volume, volume, NULL);
    }
}
