/* The platform's files, in memory and with the faults of a real card. */
#ifndef PLATFORM_HEADLESS_MEMORY_CARD_H
#define PLATFORM_HEADLESS_MEMORY_CARD_H

#include "platform/platform.h"

/* Copies `data`; NULL removes the file. */
void set_card_file(FileId file, const uint8_t *data, uint32_t size);

void set_card_faults(FileStatus reading, FileStatus writing);

/* The CRC-32 of the save file. */
uint32_t card_save_checksum(void);

#endif
