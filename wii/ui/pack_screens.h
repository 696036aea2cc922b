/* The screens' own pictures and sounds, which always come from the built-in pack. */
#ifndef UI_PACK_SCREENS_H
#define UI_PACK_SCREENS_H

#include "ui/pack_format.h"

enum {
    SCREEN_SPRITES = SPRITE_SYMBOL + COLOR_SYMBOLS
};

/* Mono, 16-bit big-endian. The data is aligned to 32 bytes and padded to them with silence. */
typedef struct {
    int rate;
    const uint8_t *data;
    uint32_t size; /* in bytes */
} Sound;

typedef struct {
    Texture textures[SCREEN_SPRITES];
    Picture pictures[SCREEN_SPRITES];
    Sound sounds[CUE_COUNT];
} ScreenAssets;

void read_screen_assets(PackReader *reader, ScreenAssets *assets);

#endif
