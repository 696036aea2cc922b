/* The game's folder on an SD card or a USB drive. One thread at a time may call these. */
#ifndef PLATFORM_OGC_CARD_H
#define PLATFORM_OGC_CARD_H

#include "platform/platform.h"

/* `program` is the path that the loader gave for boot.dol, or NULL. */
void card_start(const char *program);
void card_stop(void);

FileStatus card_file_size(FileId file, uint32_t *size);
FileStatus card_read(FileId file, uint32_t offset, void *data, uint32_t size);
FileStatus card_write_save(uint32_t offset, const void *data, uint32_t size);

#endif
