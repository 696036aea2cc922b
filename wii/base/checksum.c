#include "base/checksum.h"

/* tables[n][b] is the remainder of byte b followed by n zeros, so four bytes take one step. */
static uint32_t tables[4][256];

static void fill_tables(void) {
    for (uint32_t byte = 0; byte < 256; byte++) {
        uint32_t crc = byte;
        for (int n = 0; n < 4; n++) {
            for (int bit = 0; bit < 8; bit++) {
                crc = crc >> 1 ^ (crc & 1 ? 0xEDB88320u : 0);
            }
            tables[n][byte] = crc;
        }
    }
}

uint32_t checksum(const uint8_t *data, uint32_t size) {
    if (!tables[0][1]) {
        fill_tables();
    }
    uint32_t crc = 0xFFFFFFFFu;
    for (; size >= 4; size -= 4, data += 4) {
        crc = tables[3][(crc ^ data[0]) & 255] ^ tables[2][(crc >> 8 ^ data[1]) & 255] ^
              tables[1][(crc >> 16 ^ data[2]) & 255] ^ tables[0][crc >> 24 ^ data[3]];
    }
    for (; size; size--, data++) {
        crc = tables[0][(crc ^ *data) & 255] ^ crc >> 8;
    }
    return ~crc;
}
