/* The Wii's mixer on the host. Its arguments are a file with a pack's screens block, and then pairs
 * of a Music and a number of buffers. It writes one channel, in this machine's byte order. */
#include <stdio.h>
#include <stdlib.h>

#include "formats/pack_screens.h"
#include "platform/sound/mixer.h"

int main(int argc, char **argv) {
    static _Alignas(32) uint8_t block[4 << 20];
    static ScreenAssets assets;
    static Frame frame = {.music_volume = MAX_VOLUME};
    static Media media = {.instruments = assets.instruments, .tunes = assets.tunes};
    FILE *file = fopen(argv[1], "rb");
    Reader reader = {.data = block, .end = (uint32_t)fread(block, 1, sizeof block, file)};
    fclose(file);
    read_screen_assets(&reader, &assets);
    for (int arg = 2; arg + 1 < argc && !reader.broken; arg += 2) {
        frame.music = atoi(argv[arg]);
        mixer_play(&frame, &media);
        for (int buffers = atoi(argv[arg + 1]); buffers > 0; buffers--) {
            uint16_t channel[MIXER_SAMPLES];
            const uint32_t *buffer = mixer_next();
            for (int i = 0; i < MIXER_SAMPLES; i++)
                channel[i] = (uint16_t)buffer[i];
            fwrite(channel, sizeof channel, 1, stdout);
        }
    }
    return reader.broken;
}
