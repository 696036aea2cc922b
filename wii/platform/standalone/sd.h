/* The SD slot, through IOS. Data is whole sectors at an address aligned to 32. */
#ifndef STANDALONE_SD_H
#define STANDALONE_SD_H

#include <stdbool.h>
#include <stdint.h>

#include "generated/ids.h"

/* Readies whichever card is in the slot now: OK, NO_CARD or FAILED. */
FileStatus sd_open(void);
void sd_close(void);

bool sd_is_locked(void);
bool sd_read(uint32_t sector, uint32_t count, void *data);
bool sd_write(uint32_t sector, uint32_t count, void *data);

#endif
