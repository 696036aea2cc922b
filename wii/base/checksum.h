/* CRC-32, as in zlib. */
#ifndef BASE_CHECKSUM_H
#define BASE_CHECKSUM_H

#include <stdint.h>

uint32_t checksum(const uint8_t *data, uint32_t size);

#endif
