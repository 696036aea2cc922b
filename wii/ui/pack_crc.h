/* CRC-32, as in zlib. */
#ifndef UI_PACK_CRC_H
#define UI_PACK_CRC_H

#include <stdint.h>

uint32_t checksum(const uint8_t *data, uint32_t size);

#endif
