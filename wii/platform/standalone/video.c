/* The video interface: timing, and which buffer it reads. */
#include "platform/standalone/video.h"

#include <stddef.h>

#include "platform/platform.h"
#include "platform/standalone/cpu.h"
#include "platform/standalone/encoder.h"
#include "platform/standalone/ios.h"
#include "platform/standalone/yuv.h"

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
};

enum {
    ENABLE = 1,
    RESET = 2,
    NOT_INTERLACED = 4,
    RETRACE_ON = 0x1000,
    RETRACE_SEEN = 0x8000,
    ROW_BYTES = 2 * VIDEO_WIDTH,
};

/* Each pair is for the odd field, then the even one. Vertical lengths are in half lines. */
typedef struct {
    uint16_t height, half_lines, equalisation, before[2], after[2];
    uint16_t burst_start[4], burst_end[4];
    uint16_t half_line, color_start, color_end, blank_start, blank_end;
} Timing;

enum {
    INTERLACED_60,
    INTERLACED_50,
    INTERLACED_MPAL,
    PROGRESSIVE_60,
};

// clang-format off
static const Timing timings[] = {
    [INTERLACED_60] = {480, 525, 6, {24, 25}, {3, 2}, {12, 13, 12, 13}, {520, 519, 520, 519},
                       429, 71, 105, 373, 162},
    [INTERLACED_50] = {576, 625, 5, {33, 34}, {1, 0}, {13, 12, 11, 10}, {619, 618, 617, 620},
                       432, 75, 106, 380, 172},
    [INTERLACED_MPAL] = {480, 525, 6, {24, 25}, {3, 2}, {16, 15, 14, 13}, {518, 517, 516, 519},
                         429, 78, 112, 373, 162},
    [PROGRESSIVE_60] = {480, 1050, 12, {48, 48}, {6, 6}, {24, 24, 24, 24}, {1038, 1038, 1038, 1038},
                        429, 71, 105, 373, 162},
};
// clang-format on

static _Alignas(32) uint32_t buffers[2][SOFT_MAX_HEIGHT][VIDEO_WIDTH / 2];
static const Timing *timing;
static int hidden;
static bool updated;

static void set_pair(int offset, uint32_t value) {
    VI16(offset) = value >> 16;
    VI16(offset + 2) = value & 0xffff;
}

static bool is_progressive(void) {
    return timing == &timings[PROGRESSIVE_60];
}

static void point_at(int buffer) {
    uint32_t address = physical(buffers[buffer]);
    set_pair(TOP_FIELD, 1u << 28 | address >> 5);
    set_pair(BOTTOM_FIELD, (address + (is_progressive() ? 0 : ROW_BYTES)) >> 5);
}

static void set_timing(const Timing *t) {
    VI_VERTICAL = (is_progressive() ? t->height : t->height / 2) << 4 | t->equalisation;
    set_pair(HORIZONTAL, t->color_start << 24 | t->color_end << 16 | t->half_line);
    set_pair(HORIZONTAL + 4, t->blank_start << 17 | t->blank_end << 7 | 64);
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
    VI16(SCALING) = 0x100;
    VI_CLOCK = is_progressive();
}

int video_start(const WiiSettings *settings) {
    bool component = VI_CABLE & 1;
    Tv tv = settings->tv != TV_UNKNOWN ? settings->tv : (Tv)((VI_CONTROL >> 8 & 3) % TV_UNKNOWN);
    int mode = tv == TV_MPAL ? INTERLACED_MPAL : INTERLACED_60;
    if (settings->progressive && component)
        mode = PROGRESSIVE_60;
    else if (tv == TV_PAL && !settings->pal60)
        mode = INTERLACED_50;
    timing = &timings[mode];

    yuv_start(buffers[0][0], sizeof buffers / sizeof(uint32_t));
    VI_CONTROL = RESET;
    cpu_sleep(10);
    VI_CONTROL = 0;
    set_timing(timing);
    point_at(1);
    bool pal60 = tv == TV_PAL && mode != INTERLACED_50; /* timed as NTSC, coloured as PAL */
    VI_CONTROL = (pal60 ? TV_NTSC : tv) << 8 | (is_progressive() ? NOT_INTERLACED : 0) | ENABLE;
    encoder_select(tv, pal60, component);

    static const char *const names[] = {"video 480i", "video 576i", "video 480i", "video 480p"};
    platform_log(names[mode]);
    return timing->height;
}

void video_copy(const Canvas *canvas) {
    static TileRow stale[2][SOFT_TILE_ROWS]; /* where each buffer differs from the canvas */
    for (int row = 0; row < canvas->height / SOFT_TILE_HEIGHT; row++) {
        stale[0][row] |= canvas->changed[row];
        stale[1][row] |= canvas->changed[row];
        TileRow tiles = stale[hidden][row];
        stale[hidden][row] = 0;
        for (int column = 0; tiles != 0; column++, tiles >>= 1) {
            if (!(tiles & 1))
                continue;
            int x = column * SOFT_TILE_WIDTH, y = row * SOFT_TILE_HEIGHT;
            uint32_t *out = &buffers[hidden][y][x / 2];
            if (stale[!hidden][row] >> column & 1)
                yuv_convert_tile(out, canvas->pixels + y * VIDEO_WIDTH + x);
            else
                yuv_copy_tile(out, &buffers[!hidden][y][x / 2]);
        }
    }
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
    await_retrace();
    if (updated) {
        point_at(hidden);
        hidden = !hidden;
        updated = false;
    }
}

void video_stop(void) {
    if (timing == NULL)
        return;
    yuv_start(buffers[0][0], sizeof buffers / sizeof(uint32_t));
    await_retrace();
}
