/* The software renderer on this computer: soft_driver PACK WIDTH HEIGHT HURRIED.
 * Each frame on stdin is its width, its count of quads and their seven numbers each. For each it
 * writes the canvas as RGB, and to stderr how many tiles it painted. */
#include <stdio.h>
#include <stdlib.h>

#include "platform/soft/soft.h"
#include "session/library.h"

FileStatus platform_file_size(FileId file, uint32_t *size) {
    (void)file, (void)size;
    return FILE_STATUS_NO_CARD;
}

FileStatus platform_read_file(FileId file, uint32_t offset, void *data, uint32_t size) {
    (void)file, (void)offset, (void)data, (void)size;
    return FILE_STATUS_NO_CARD;
}

static bool read_frame(Frame *frame) {
    if (scanf("%d %d", &frame->width, &frame->quads_count) != 2)
        return false;
    for (Quad *q = frame->quads; q < frame->quads + frame->quads_count; q++) {
        if (scanf("%d %d %d %d %d %d %d", &q->sprite, &q->x, &q->y, &q->width, &q->height, &q->rgb,
                  &q->alpha) != 7)
            return false;
    }
    return true;
}

int main(int argc, char **argv) {
    static _Alignas(32) uint8_t pack[4 << 20];
    static uint8_t rgb[SOFT_MAX_WIDTH * SOFT_MAX_HEIGHT * 3];
    static Library library;
    static Canvas canvas;
    static Frame frame;
    FILE *file = argc == 5 ? fopen(argv[1], "rb") : NULL;
    if (file == NULL || !open_library(&library, pack, (uint32_t)fread(pack, 1, sizeof pack, file)))
        return 2;
    int width = atoi(argv[2]), height = atoi(argv[3]);
    start_canvas(&canvas, malloc(sizeof(uint32_t) * width * height), width, height);
    canvas.hurried = atoi(argv[4]) != 0;
    while (read_frame(&frame)) {
        draw_canvas(&canvas, &frame, &library.media);
        for (int i = 0; i < 3 * width * height; i++)
            rgb[i] = (uint8_t)(canvas.pixels[i / 3] >> (16 - 8 * (i % 3)));
        fwrite(rgb, 3, (size_t)width * height, stdout);
        int painted = 0;
        for (int row = 0; row < SOFT_TILE_ROWS; row++)
            painted += __builtin_popcountll(canvas.changed[row]);
        fprintf(stderr, "%d\n", painted);
    }
    return 0;
}
