/* The video interface: timing, and which buffer it reads. */
#include "platform/standalone/video.h"

#include <stddef.h>

#include "platform/picture/fault_screen.h"
#include "platform/platform.h"
#include "platform/standalone/cpu.h"
#include "platform/standalone/encoder.h"
#include "platform/standalone/fifo.h"
#include "platform/standalone/gpu.h"
#include "platform/standalone/ios.h"

#define VI16(offset) REG16(0xcc002000 + (offset))
#define VI_VERTICAL VI16(0x00)
#define VI_CONTROL VI16(0x02)
#define VI_CLOCK VI16(0x6c)
#define VI_CABLE VI16(0x6e)

enum {
    HORIZONTAL = 0x04,
    BLANKING = 0x0c,
    BURST = 0x14,
    TOP_FIELD = 0x1c,
    BOTTOM_FIELD = 0x24,
    RETRACE_0 = 0x30,
    RETRACE_1 = 0x34,
    PICTURE = 0x48,
    SCALING = 0x4a,
    SCALING_FILTER = 0x4c,
    SCALED_WIDTH = 0x70,
};

enum {
    ENABLE = 1,
    RESET = 2,
    NOT_INTERLACED = 4,
    RETRACE_ON = 0x1000,
    RETRACE_SEEN = 0x8000,
    SCALING_ON = 0x1000,
    ROW_BYTES = sizeof(TvLine),
    WIDENING = (TV_SHOWN_WIDTH - GPU_WIDTH) / 2, /* on each side */
};

/* Each pair is for the odd field, then the even one. Vertical lengths are in half lines. */
typedef struct {
    uint16_t height, half_lines, equalisation, before[2], after[2];
    uint16_t burst_start[4], burst_end[4];
    uint16_t half_line, color_start, color_end, blank_start, blank_end;
} Timing;

// clang-format off
static const Timing interlaced_60 =
    {480, 525, 6, {24, 25}, {3, 2}, {12, 13, 12, 13}, {520, 519, 520, 519}, 429, 71, 105, 373, 162};
static const Timing interlaced_50 =
    {576, 625, 5, {33, 34}, {1, 0}, {13, 12, 11, 10}, {619, 618, 617, 620}, 432, 75, 106, 380, 172};
static const Timing interlaced_mpal =
    {480, 525, 6, {24, 25}, {3, 2}, {16, 15, 14, 13}, {518, 517, 516, 519}, 429, 78, 112, 373, 162};
static const Timing progressive_60 =
    {480, 1050, 12, {48, 48}, {6, 6}, {24, 24, 24, 24}, {1038, 1038, 1038, 1038},
     429, 71, 105, 373, 162};
// clang-format on

static const Timing *const timings[] = {
    [VIDEO_MODE_NTSC] = &interlaced_60,  [VIDEO_MODE_PAL50] = &interlaced_50,
    [VIDEO_MODE_PAL60] = &interlaced_60, [VIDEO_MODE_MPAL] = &interlaced_mpal,
    [VIDEO_MODE_480P] = &progressive_60,
};

static _Alignas(32) TvLine buffers[2][TV_MOST_LINES];
static VideoMode mode;
static int hidden;
static bool started, updated;
static uint64_t shown_until; /* while a fault is on the screen */

static void set_pair(int offset, uint32_t value) {
    VI16(offset) = value >> 16;
    VI16(offset + 2) = value & 0xffff;
}

static bool is_progressive(void) {
    return mode == VIDEO_MODE_480P;
}

static void point_at(int buffer) {
    uint32_t address = physical(buffers[buffer]);
    set_pair(TOP_FIELD, 1u << 28 | address >> 5);
    set_pair(BOTTOM_FIELD, (address + (is_progressive() ? 0 : ROW_BYTES)) >> 5);
}

static void set_timing(const Timing *t) {
    VI_VERTICAL = (is_progressive() ? t->height : t->height / 2) << 4 | t->equalisation;
    set_pair(HORIZONTAL, t->color_start << 24 | t->color_end << 16 | t->half_line);
    set_pair(HORIZONTAL + 4,
             (t->blank_start + WIDENING) << 17 | (t->blank_end - WIDENING) << 7 | 64);
    for (int field = 0; field < 2; field++) {
        set_pair(BLANKING + 4 * field, t->after[field] << 16 | t->before[field]);
        uint32_t first = t->burst_end[field] << 5 | t->burst_start[field];
        uint32_t second = t->burst_end[field + 2] << 5 | t->burst_start[field + 2];
        set_pair(BURST + 4 * field, second << 16 | first);
    }
    uint32_t middle = t->half_lines % 2 != 0 ? t->half_line + 1 : 1;
    set_pair(RETRACE_0, (RETRACE_ON | (t->half_lines / 2 + 1)) << 16 | middle);
    set_pair(RETRACE_1, (RETRACE_ON | 1) << 16 | 1);
    VI16(PICTURE) = (ROW_BYTES / 32) << 8 | (is_progressive() ? 1 : 2) * ROW_BYTES / 32;
    VI_CLOCK = is_progressive();
}

/* The filter's 25 weights, packed, are those that all of the console's software uses. */
static void set_scaling(void) {
    static const uint32_t filter[] = {0x1ae771f0, 0x0db4a574, 0x00c1188e, 0xc4c0cbe2,
                                      0xfcecdecf, 0x13130f08, 0x01080c0f};
    for (size_t i = 0; i < sizeof filter / sizeof *filter; i++)
        set_pair(SCALING_FILTER + 4 * (int)i, filter[i]);
    VI16(SCALED_WIDTH) = GPU_WIDTH;
    VI16(SCALING) = SCALING_ON | (256 * GPU_WIDTH + TV_SHOWN_WIDTH - 1) / TV_SHOWN_WIDTH;
}

static VideoMode choose_mode(const WiiSettings *settings, Tv tv, bool component) {
    if (settings->progressive && component)
        return VIDEO_MODE_480P;
    if (tv == TV_PAL)
        return settings->pal60 ? VIDEO_MODE_PAL60 : VIDEO_MODE_PAL50;
    return tv == TV_MPAL ? VIDEO_MODE_MPAL : VIDEO_MODE_NTSC;
}

static void blacken(int buffer) {
    tv_blacken(buffers[buffer]);
    cache_flush(buffers[buffer], sizeof buffers[buffer]);
}

void video_start(const WiiSettings *settings) {
    bool component = VI_CABLE & 1;
    Tv tv = settings->tv != TV_UNKNOWN ? settings->tv : (Tv)((VI_CONTROL >> 8 & 3) % TV_UNKNOWN);
    mode = choose_mode(settings, tv, component);

    blacken(0);
    blacken(1);
    VI_CONTROL = RESET;
    cpu_sleep(10);
    VI_CONTROL = 0;
    set_timing(timings[mode]);
    set_scaling();
    point_at(!hidden);
    bool pal60 = tv == TV_PAL && mode != VIDEO_MODE_PAL50; /* timed as NTSC, coloured as PAL */
    VI_CONTROL = (pal60 ? TV_NTSC : tv) << 8 | (is_progressive() ? NOT_INTERLACED : 0) | ENABLE;
    encoder_select(tv, pal60, component);
    started = true;

    gpu_start(timings[mode]->height, !is_progressive());
    gpu_copy(buffers[hidden]); /* never shown: it clears away the loader's last picture */
}

VideoMode video_mode(void) {
    return mode;
}

void video_finish_frame(void) {
    gpu_copy(buffers[hidden]);
    fifo_close();
    updated = true;
}

static bool retraced(void) {
    return (VI16(RETRACE_0) | VI16(RETRACE_1)) & RETRACE_SEEN;
}

/* Dolphin skips ahead through the inner loop, which only reads, so it costs the host no time. */
static void await_retrace(void) {
    VI16(RETRACE_0) &= ~RETRACE_SEEN;
    VI16(RETRACE_1) &= ~RETRACE_SEEN;
    while (!retraced()) {
        ios_poll();
        while (!retraced() && !ios_has_mail()) {
        }
    }
}

void video_show(void) {
    fifo_await(); /* after this the GPU reads no texture, so the game may load another deck */
    await_retrace();
    if (updated) {
        point_at(hidden);
        hidden = !hidden;
        updated = false;
    }
}

void video_show_fault(const char *line) {
    if (!started)
        return;
    fifo_stop();
    paint_fault_screen(buffers[!hidden], line);
    cache_flush(buffers[!hidden], sizeof buffers[0]);
    shown_until = platform_microseconds() + FAULT_SCREEN_MICROSECONDS;
}

void video_stop(void) {
    if (!started)
        return;
    fifo_stop();
    while (platform_microseconds() < shown_until)
        await_retrace();
    blacken(!hidden);
    await_retrace();
}
