/* Finds files on a FAT16 or FAT32 volume, and where their sectors are. It never writes, and it
 * trusts nothing that it reads. Portable: all it needs is sd_read. */
#ifndef STANDALONE_FAT_H
#define STANDALONE_FAT_H

#include <stdbool.h>
#include <stdint.h>

#include "generated/ids.h"
#include "platform/standalone/fat_names.h"

enum {
    FAT_FIRST_CLUSTER = 2,
    FAT_FOLDER_SECTORS = 65536 * FAT_ENTRY_BYTES / SECTOR_BYTES, /* at most */
};

typedef struct {
    _Alignas(32) uint8_t bytes[SECTOR_BYTES];
    uint32_t number;
    bool valid;
} FatSector;

typedef struct {
    bool fat32;
    uint32_t table, root, data; /* first sectors; on FAT32 `root` is a cluster */
    uint32_t tables;            /* how many are kept up to date, from `table` on */
    uint32_t summary;           /* FAT32's sector with the count of free clusters, or 0 */
    uint32_t table_sectors, root_sectors, cluster_sectors, clusters;
    FatSector table_sector, other_sector;
} Volume;

typedef struct {
    uint32_t first, size; /* a folder whose `first` is 0 is FAT16's root, which has no chain */
    bool folder, read_only;
    uint32_t entry_sector, entry_offset; /* where its folder lists it */
    uint32_t cluster, cluster_index;     /* the last place reached in its chain */
} FatFile;

/* `start` is the boot sector. OK, NOT_FAT or FAILED. */
FileStatus fat_mount(Volume *volume, uint32_t start);

/* `path` is UTF-8 with slashes, from the root. OK, MISSING or FAILED. */
FileStatus fat_open(Volume *volume, const char *path, FatFile *file);

/* The same, for a file or a folder. */
FileStatus fat_find(Volume *volume, const char *path, FatFile *file);

/* Where the file's sector number `index` is. Returns how many, up to `wanted`, lie in a row from
 * there, or 0 on a fault. */
uint32_t fat_locate(Volume *volume, FatFile *file, uint32_t index, uint32_t wanted,
                    uint32_t *sector);

/* The rest is for the code that writes. */

/* The sector's bytes, read unless they are there already, or NULL. */
const uint8_t *fat_load(FatSector *sector, uint32_t number);

uint32_t fat_cluster_sector(const Volume *volume, uint32_t cluster);

/* Where the cluster's link is in a table, in bytes, and the link itself, given that sector. */
uint32_t fat_link_offset(const Volume *volume, uint32_t cluster);
uint32_t fat_link(const Volume *volume, const uint8_t *sector, uint32_t cluster);

/* Whether the table has the cluster in some chain. */
bool fat_is_taken(Volume *volume, uint32_t cluster);

FatFile fat_root(const Volume *volume);

/* Where the folder's sector number `index` is. MISSING if it has fewer. */
FileStatus fat_locate_listing(Volume *volume, FatFile *folder, uint32_t index, uint32_t *sector);

/* Replaces `file`, a folder, with the entry of that folder which has the wanted name. */
FileStatus fat_descend(Volume *volume, FatFile *file, NameSearch *search);

#endif
