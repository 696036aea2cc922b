/* Finds files on a FAT16 or FAT32 card, and where their sectors are. It never writes, and it
 * trusts nothing that it reads. Portable: all it needs is sd_read. */
#ifndef STANDALONE_FAT_H
#define STANDALONE_FAT_H

#include <stdbool.h>
#include <stdint.h>

#include "generated/ids.h"

typedef struct {
    _Alignas(32) uint8_t bytes[SECTOR_BYTES];
    uint32_t number;
    bool valid;
} FatSector;

typedef struct {
    bool fat32;
    uint32_t start, serial;     /* the boot sector, and the number that tells volumes apart */
    uint32_t table, root, data; /* first sectors; on FAT32 `root` is a cluster */
    uint32_t root_sectors, cluster_sectors, clusters;
    FatSector table_sector, other_sector;
} Volume;

typedef struct {
    uint32_t first, size;
    bool folder, read_only;
    uint32_t cluster, cluster_index; /* the last place reached in its chain */
} FatFile;

/* Takes the whole card if it is one volume, or else its first FAT partition. */
bool fat_mount(Volume *volume);

/* Whether the card in the slot still answers, and is still the one that was mounted. */
bool fat_is_present(Volume *volume);

/* `path` is UTF-8 with slashes, from the root. OK, MISSING or FAILED. */
FileStatus fat_open(Volume *volume, const char *path, FatFile *file);

/* Where the file's sector number `index` is. Returns how many, up to `wanted`, lie in a row from
 * there, or 0 on a fault. */
uint32_t fat_locate(Volume *volume, FatFile *file, uint32_t index, uint32_t wanted,
                    uint32_t *sector);

#endif
