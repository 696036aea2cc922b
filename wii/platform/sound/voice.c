#include "platform/sound/voice.h"

#include "base/numbers.h"

enum {
    FRACTION = 12 /* bits of a position below a whole sample */
};
_Static_assert(1 << FRACTION == OWN_SPEED, "a step of OWN_SPEED is one sample");

void start_voice(Voice *voice, const Sound *sound, int speed, int gain, int wait, int length) {
    int step = greater((int)((uint32_t)sound->rate * (uint32_t)speed / MIX_RATE), 1);
    voice->samples = sound->data;
    voice->position = 0;
    voice->step = (uint32_t)step;
    voice->gain = gain;
    voice->wait = wait;
    voice->left = lesser(length + RELEASE_SAMPLES, ((int)sound->size / 2 - 1) * OWN_SPEED / step);
}

static inline int sample_at(const uint8_t *at) {
    return (int16_t)(at[0] << 8 | at[1]);
}

static inline int level_at(const uint8_t *samples, uint32_t position) {
    const uint8_t *pair = samples + (position >> FRACTION) * 2;
    int first = sample_at(pair), between = (int)(position % OWN_SPEED);
    return first + ((sample_at(pair + 2) - first) * between >> FRACTION);
}

void add_voice(int32_t *mix, int count, Voice *voice) {
    const uint8_t *samples = voice->samples;
    uint32_t position = voice->position, step = voice->step;
    int start = lesser(voice->wait, count), gain = voice->gain, left = voice->left;
    int end = lesser(start + left, count), steady = lesser(start + left - RELEASE_SAMPLES, end);
    int i = start;
    for (; i < steady; i++, position += step)
        mix[i] += level_at(samples, position) * gain;
    for (; i < end; i++, position += step)
        mix[i] += level_at(samples, position) * (gain * (start + left - i) / RELEASE_SAMPLES);
    voice->wait -= start;
    voice->left -= end - start;
    voice->position = position;
}
