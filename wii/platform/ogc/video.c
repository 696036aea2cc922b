/* The TV: its mode, the two frame buffers and the copy from the GPU into them. */
#include <gccore.h>

#include "platform/ogc/ogc.h"

enum {
    TALLEST_PICTURE = 576,
    /* Of the 720 samples in a line. 640 would leave black bars and squeeze the cards. */
    SHOWN_WIDTH = 672,
    FIFO_BYTES = 256 * 1024,
};

static _Alignas(32) uint8_t buffers[2][NARROW_WIDTH * TALLEST_PICTURE * VI_DISPLAY_PIX_SZ];
static _Alignas(32) uint8_t fifo[FIFO_BYTES];
static int hidden; /* the buffer that the TV is not showing */
static int width;

static void choose_mode(GXRModeObj *mode) {
    /* This is progressive only with both the console's setting and a component cable. */
    VIDEO_GetPreferredMode(mode);
    if (mode->viTVMode == VI_TVMODE_PAL_PROG) {
        /* The console's own progressive mode is 480p, so 576p is untried on the player's TV. */
        *mode = TVEurgb60Hz480Prog;
    }
    mode->viWidth = SHOWN_WIDTH;
    mode->viXOrigin = (VI_MAX_WIDTH_NTSC - SHOWN_WIDTH) / 2;
}

/* The GPU draws 640x480 in every mode; the copy stretches that to PAL's 576 lines. */
static void start_gpu(GXRModeObj *mode) {
    bool interlaced = (mode->viTVMode & 3) == VI_INTERLACE;
    GX_Init(fifo, sizeof fifo);
    GX_SetPixelFmt(GX_PF_RGB8_Z24, GX_ZC_LINEAR);
    GX_SetDither(GX_FALSE);
    GX_SetViewport(0, 0, NARROW_WIDTH, SCREEN_HEIGHT, 0, 1);
    GX_SetScissor(0, 0, NARROW_WIDTH, SCREEN_HEIGHT);
    GX_SetCopyClear((GXColor){0, 0, 0, 255}, GX_MAX_Z24);
    GX_SetDispCopySrc(0, 0, NARROW_WIDTH, SCREEN_HEIGHT);
    u32 lines = GX_SetDispCopyYScale(GX_GetYScaleFactor(SCREEN_HEIGHT, mode->xfbHeight));
    GX_SetDispCopyDst(NARROW_WIDTH, lines);
    GX_SetCopyFilter(GX_FALSE, mode->sample_pattern, interlaced, mode->vfilter);
    GX_SetFieldMode(GX_FALSE, GX_FALSE);
    GX_SetDispCopyGamma(GX_GM_1_0);
}

void video_start(void) {
    static GXRModeObj mode;
    VIDEO_Init();
    choose_mode(&mode);
    width = CONF_GetAspectRatio() == CONF_ASPECT_16_9 ? WIDE_WIDTH : NARROW_WIDTH;

    /* The zeros that start-up wrote must not leave the cache later, on top of the GPU's work. */
    DCFlushRange(buffers, sizeof buffers);
    DCFlushRange(fifo, sizeof fifo);
    VIDEO_Configure(&mode);
    VIDEO_SetNextFramebuffer(buffers[1]);
    VIDEO_SetBlack(true);
    VIDEO_Flush();
    start_gpu(&mode);
}

void video_stop(void) {
    GX_DrawDone();
    VIDEO_SetBlack(true);
    VIDEO_Flush();
    VIDEO_WaitVSync();
}

int video_width(void) {
    return width;
}

void video_finish_frame(void) {
    GX_CopyDisp(buffers[hidden], GX_TRUE);
    GX_Flush();
}

void platform_show(void) {
    /* After this the GPU reads no texture, so the game is free to load another deck. */
    GX_DrawDone();
    VIDEO_SetNextFramebuffer(buffers[hidden]);
    VIDEO_SetBlack(false);
    VIDEO_Flush();
    VIDEO_WaitVSync();
    hidden ^= 1;
}
