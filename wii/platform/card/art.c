#include "platform/card/art.h"

#include <stddef.h>

#include "base/checksum.h"
#include "platform/card/little_endian.h"

enum {
    LIST_BYTES = 16 * 1024,
    PIECE_BYTES = 16 * 1024,
    MOST_READ = 768 * 1024, /* in all, so that the menu is not kept waiting */
    HEAD_BYTES = 5,
    FOLDER = 'D',
};

bool is_art_extension(const char *extension) {
    static const char known[][4] = {"png", "jpg", "jpe", "jfi", "gif", "bmp",
                                    "tif", "web", "svg", "ttf", "otf", "ttc"};
    for (size_t i = 0; i < sizeof known / sizeof *known; i++) {
        int same = 0;
        while (same < 3 && (extension[same] | 0x20) == known[i][same]) {
            same++;
        }
        if (same == 3) {
            return true;
        }
    }
    return false;
}

/* The sum of its pieces' checksums. */
static bool weigh_file(const char *name, uint32_t *allowance, uint32_t *weight) {
    static _Alignas(32) uint8_t piece[PIECE_BYTES];
    uint32_t size;
    if (!open_art(name, &size) || size > *allowance) {
        return false;
    }
    *allowance -= size;
    *weight = 0;
    for (uint32_t at = 0; at < size; at += PIECE_BYTES) {
        uint32_t count = size - at < PIECE_BYTES ? size - at : PIECE_BYTES;
        if (!read_art(at, piece, count)) {
            return false;
        }
        *weight += checksum(piece, count);
    }
    return true;
}

bool card_art_changed(void) {
    static _Alignas(32) uint8_t list[LIST_BYTES];
    uint32_t size, allowance = MOST_READ;
    if (!open_art("unosavage.art", &size) || size > LIST_BYTES || !read_art(0, list, size)) {
        return false;
    }
    for (uint32_t start = 0, end; start + HEAD_BYTES < size; start = end + 1) {
        const char *name = (const char *)list + start + HEAD_BYTES;
        for (end = start + HEAD_BYTES; end < size && list[end]; end++) {
        }
        if (end == size || end - start - HEAD_BYTES >= ART_NAME_BYTES) {
            return false;
        }
        uint32_t weight;
        bool weighed = list[start] == FOLDER ? weigh_art_folder(name, &weight)
                                             : weigh_file(name, &allowance, &weight);
        if (weighed && weight != get32(list + start + 1)) {
            return true;
        }
    }
    return false;
}
