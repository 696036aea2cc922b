#include "platform/sound/band.h"

#include "base/numbers.h"

static int pair_at(const uint8_t *at) {
    return at[0] << 8 | at[1];
}

/* The place of the first note that starts at this tick or later. */
static int first_note(const Tune *tune, int tick) {
    int low = 0, high = tune->notes_count;
    while (low < high) {
        int middle = (low + high) / 2;
        if (pair_at(tune->notes + middle * NOTE_BYTES) < tick)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

/* A note that finds every voice busy is left out. */
static void start_notes(Band *band, const Tune *tune) {
    int next = first_note(tune, band->tick);
    for (int i = 0; i < BAND_VOICES && next < tune->notes_count; i++) {
        const uint8_t *note = tune->notes + next * NOTE_BYTES;
        if (band->voices[i].left > 0 || pair_at(note) != band->tick)
            continue;
        int wait = note[2] * tune->tick_samples / 256, length = note[7] * tune->tick_samples / 16;
        start_voice(&band->voices[i], &band->media->instruments[note[NOTE_INSTRUMENT]],
                    pair_at(note + 4), note[6], wait, length);
        next++;
    }
}

/* The tune changes on a beat. After a silence, the phrase starts again. */
static void play_tick(Band *band, int music) {
    if (music == NONE) {
        band->tick -= band->tick % PHRASE_TICKS;
        band->until_tick = RELEASE_SAMPLES;
        return;
    }
    if (!band->tune || band->tick % BEAT_TICKS == 0) {
        const Tune *tune = &band->media->tunes[music];
        if (!band->tune || band->tune->piece != tune->piece)
            band->tick = 0;
        band->tune = tune;
    }
    start_notes(band, band->tune);
    band->tick = (band->tick + 1) % band->tune->ticks;
    band->until_tick = band->tune->tick_samples;
}

void play_band(Band *band, int music, int32_t *mix, int count) {
    for (int done = 0; done < count;) {
        if (band->until_tick == 0)
            play_tick(band, music);
        int part = lesser(count - done, band->until_tick);
        for (int i = 0; i < BAND_VOICES; i++)
            add_voice(mix + done, part, &band->voices[i]);
        band->until_tick -= part;
        done += part;
    }
}
