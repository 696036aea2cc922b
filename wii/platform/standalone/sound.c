/* Two short buffers take turns. The hardware interrupts as it starts one; the other is then mixed.
 */
#include "platform/standalone/sound.h"

#include "platform/standalone/cpu.h"

#define DSP_CONTROL REG16(0xcc00500a)
#define DMA_ADDRESS_HIGH REG16(0xcc005030)
#define DMA_ADDRESS_LOW REG16(0xcc005032)
#define DMA_CONTROL REG16(0xcc005036)
#define AUDIO_CONTROL REG32(0xcd006c00)
#define INTERRUPT_MASK REG32(0xcc003004)

enum {
    DMA_STARTED = 0x0008,
    DMA_INTERRUPTS = 0x0010,
    OTHER_INTERRUPTS = 0x01e0,
    DMA_ON = 0x8000,
    AT_32_KHZ = 0x40,
    FROM_DSP = 0x40,
};

enum {
    RATE = 48000,
    BUFFER_SAMPLES = 512,
    VOICES = 8,
    FRACTION = 12, /* bits of a position below a whole sample */
    LONGEST = 1 << (31 - FRACTION),
};

typedef struct {
    const int16_t *samples;
    uint32_t position, end, step;
    int gain; /* in 256ths */
} Voice;

static Voice voices[VOICES];
static _Alignas(32) uint32_t buffers[2][BUFFER_SAMPLES];

static void add_voice(int32_t *mix, Voice *voice) {
    uint32_t position = voice->position;
    for (int i = 0; i < BUFFER_SAMPLES && position < voice->end; i++, position += voice->step) {
        const int16_t *pair = voice->samples + (position >> FRACTION);
        int between = (int)(position & ((1 << FRACTION) - 1));
        mix[i] += (pair[0] + ((pair[1] - pair[0]) * between >> FRACTION)) * voice->gain;
    }
    voice->position = position;
}

static void queue_buffer(void) {
    static int32_t mix[BUFFER_SAMPLES];
    static int next;
    uint32_t *buffer = buffers[next ^= 1];
    for (int i = 0; i < VOICES; i++)
        add_voice(mix, &voices[i]);
    for (int i = 0; i < BUFFER_SAMPLES; i++) {
        int level = mix[i] >> 8;
        uint32_t sample = (uint16_t)(level > 32767 ? 32767 : level < -32768 ? -32768 : level);
        buffer[i] = sample << 16 | sample;
        mix[i] = 0;
    }
    cache_flush(buffer, sizeof buffers[0]);
    DMA_ADDRESS_HIGH = physical(buffer) >> 16;
    DMA_ADDRESS_LOW = physical(buffer) & 0xffff;
}

/* Called from start.S, and the only interrupt that is ever unmasked. */
void sound_interrupt(void) {
    DSP_CONTROL = (DSP_CONTROL & ~OTHER_INTERRUPTS) | DMA_STARTED;
    queue_buffer();
}

void sound_start(void) {
    DMA_CONTROL = 0;
    AUDIO_CONTROL &= ~AT_32_KHZ;
    DSP_CONTROL = (DSP_CONTROL & ~OTHER_INTERRUPTS) | DMA_STARTED | DMA_INTERRUPTS;
    queue_buffer();
    DMA_CONTROL = DMA_ON | sizeof buffers[0] / 32;
    INTERRUPT_MASK = FROM_DSP;
    cpu_allow_interrupts(true);
}

void sound_play(const Sound *sound, int volume) {
    uint32_t count = sound->size / 2;
    if (count < 2 || count > LONGEST || volume <= 0)
        return;
    cpu_allow_interrupts(false);
    Voice *chosen = &voices[0];
    for (Voice *voice = voices; voice < voices + VOICES; voice++) {
        if (voice->position >= voice->end) {
            chosen = voice;
            break;
        }
        if (voice->position > chosen->position)
            chosen = voice;
    }
    *chosen = (Voice){.samples = (const int16_t *)sound->data,
                      .end = (count - 1) << FRACTION,
                      .step = ((uint32_t)sound->rate << FRACTION) / RATE,
                      .gain = volume * 256 / MAX_VOLUME};
    cpu_allow_interrupts(true);
}

void sound_stop(void) {
    cpu_allow_interrupts(false);
    INTERRUPT_MASK = 0;
    DMA_CONTROL = 0;
    DSP_CONTROL = (DSP_CONTROL & ~(OTHER_INTERRUPTS | DMA_INTERRUPTS)) | DMA_STARTED;
}
