#include "formats/pack_screens.h"

void read_screen_assets(PackReader *reader, ScreenAssets *assets) {
    pack_number(reader, SCREEN_SPRITES, SCREEN_SPRITES);
    for (int sprite = 0; sprite < SCREEN_SPRITES; sprite++) {
        pack_texture(reader, &assets->textures[sprite]);
        pack_picture(reader, &assets->textures[sprite], &assets->pictures[sprite]);
    }
    pack_number(reader, CUE_COUNT, CUE_COUNT);
    for (int cue = 0; cue < CUE_COUNT; cue++) {
        Sound *sound = &assets->sounds[cue];
        sound->rate = pack_number(reader, 8000, 48000);
        sound->size = (uint32_t)pack_number(reader, PACK_ALIGNMENT, MAX_PACK_NUMBER);
        pack_require(reader, sound->size % PACK_ALIGNMENT == 0);
        pack_align(reader);
        sound->data = pack_bytes(reader, sound->size);
    }
}
