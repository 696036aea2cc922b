/* The save file: equal slots, each with its own checksum, so that one bad write spoils one slot. */
#ifndef SESSION_SLOTS_H
#define SESSION_SLOTS_H

#include "base/bytes.h"

typedef struct {
    uint32_t size;
    int sequence;  /* of the slot that was read last; the highest is the newest */
    Buffer record; /* what was read, or is to be written */
} SaveFile;

FileStatus open_save_file(SaveFile *file);

/* If it is sound, this fills `sequence` and `record`. */
Slot read_slot(SaveFile *file, int slot);

FileStatus write_slot(SaveFile *file, int slot, int sequence);
FileStatus erase_slot(SaveFile *file, int slot);

#endif
