/* Finds the FAT volume of a card or a drive, for both back ends. It trusts nothing that it reads.
 */
#ifndef CARD_PARTITIONS_H
#define CARD_PARTITIONS_H

#include <stdint.h>

#include "generated/ids.h"

/* A sector's first SECTOR_BYTES bytes, good until the next call, or NULL on a fault. */
typedef const uint8_t *ReadSector(uint32_t number);

typedef struct {
    const char *table;      /* "MBR", "GPT", or "" if there is none */
    const char *format;     /* "FAT32", "FAT16", "FAT12", "exFAT", "NTFS", or "" if not known */
    uint32_t start, serial; /* the boot sector, and the number that tells volumes apart */
} Partition;

/* The whole device if it is one FAT volume, or else its first FAT partition other than an EFI
 * system partition. OK, NOT_FAT or FAILED; after NOT_FAT, `format` names what was there instead. */
FileStatus find_partition(ReadSector *read, Partition *found);

#endif
