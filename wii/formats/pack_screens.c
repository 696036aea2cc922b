#include "formats/pack_screens.h"

#include "formats/sections.h"

void read_screen_assets(Reader *reader, ScreenAssets *assets) {
    Reader sprites[SCREEN_SPRITES], sounds[CUE_COUNT];
    int count = find_sections(reader, PACK_TAG_SPRITE, SCREEN_SPRITES, SCREEN_SPRITES, sprites);
    for (int sprite = 0; sprite < count; sprite++) {
        get_texture(&sprites[sprite], &assets->textures[sprite]);
        get_picture(&sprites[sprite], &assets->textures[sprite], &assets->pictures[sprite]);
    }
    count = find_sections(reader, PACK_TAG_SOUND, CUE_COUNT, CUE_COUNT, sounds);
    for (int cue = 0; cue < count; cue++) {
        Reader *part = &sounds[cue];
        Sound *sound = &assets->sounds[cue];
        sound->rate = get_number(part, 4, 8000, 48000);
        sound->size = (uint32_t)get_number(part, 4, PACK_ALIGNMENT, MAX_NUMBER);
        require(part, sound->size % PACK_ALIGNMENT == 0);
        skip_padding(part);
        sound->data = get_bytes(part, sound->size);
    }
}
