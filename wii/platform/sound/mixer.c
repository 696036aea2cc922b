#include "platform/sound/mixer.h"

#include "base/numbers.h"
#include "platform/sound/band.h"

enum {
    VOICES = 8,
    LONGEST_EFFECT = 10 * MIX_RATE,
};

static Voice voices[VOICES];
static Band band;
static int music, music_volume;

/* A free voice, or else the one nearest its end. */
static Voice *choose_voice(void) {
    Voice *chosen = voices;
    for (Voice *voice = voices; voice < voices + VOICES; voice++)
        if (voice->left < chosen->left)
            chosen = voice;
    return chosen;
}

static void play_cue(const Media *media, int cue, int volume) {
    static uint16_t played[CUE_COUNT];
    Sound take = *find_sound(media, cue);
    take.size /= (uint32_t)take.takes;
    take.data += take.size * (uint32_t)nth_take(played[cue]++, take.takes);
    start_voice(choose_voice(), &take, OWN_SPEED, volume * 256 / MAX_VOLUME, 0, LONGEST_EFFECT);
}

void mixer_play(const Frame *frame, const Media *media) {
    for (int i = 0; i < frame->cues_count && frame->volume > 0; i++)
        play_cue(media, frame->cues[i], frame->volume);
    band.media = media;
    music = frame->music;
    music_volume = frame->music_volume;
}

uint32_t *mixer_next(void) {
    static _Alignas(32) uint32_t buffers[2][MIXER_SAMPLES];
    static int32_t mix[MIXER_SAMPLES];
    static int next;
    uint32_t *buffer = buffers[next ^= 1];
    if (music_volume > 0)
        play_band(&band, music, mix, MIXER_SAMPLES);
    int gain = music_volume * 256 / MAX_VOLUME;
    for (int i = 0; i < MIXER_SAMPLES; i++)
        mix[i] = (mix[i] >> 8) * gain;
    for (int i = 0; i < VOICES; i++)
        add_voice(mix, MIXER_SAMPLES, &voices[i]);
    for (int i = 0; i < MIXER_SAMPLES; i++) {
        uint32_t sample = (uint16_t)clamp(mix[i] >> 8, -32768, 32767);
        buffer[i] = sample << 16 | sample;
        mix[i] = 0;
    }
    return buffer;
}
