#include "platform/standalone/sound.h"

#include "platform/sound/mixer.h"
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

static void queue_buffer(void) {
    uint32_t *buffer = mixer_next();
    cache_flush(buffer, MIXER_BYTES);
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
    DMA_CONTROL = DMA_ON | MIXER_BYTES / 32;
    INTERRUPT_MASK = FROM_DSP;
    cpu_allow_interrupts(true);
}

void sound_play(const Frame *frame, const Media *media) {
    cpu_allow_interrupts(false);
    mixer_play(frame, media);
    cpu_allow_interrupts(true);
}

void sound_stop(void) {
    cpu_allow_interrupts(false);
    INTERRUPT_MASK = 0;
    DMA_CONTROL = 0;
    DSP_CONTROL = (DSP_CONTROL & ~(OTHER_INTERRUPTS | DMA_INTERRUPTS)) | DMA_STARTED;
}
