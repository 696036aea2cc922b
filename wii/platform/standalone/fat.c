#include "platform/standalone/fat.h"

#include <stddef.h>

#include "platform/card/little_endian.h"
#include "platform/standalone/sd.h"

enum {
    FEWEST_CLUSTERS = 4085, /* any fewer is FAT12 */
    MOST_FAT16_CLUSTERS = 65524,
    MOST_FAT32_CLUSTERS = 0x0ffffff5,
};

/* What follow() gives in place of a cluster. */
enum {
    BROKEN = 0,
    CHAIN_END = 1,
};

const uint8_t *fat_load(FatSector *sector, uint32_t number) {
    if (!sector->valid || sector->number != number) {
        sector->number = number;
        sector->valid = sd_read(number, 1, sector->bytes);
    }
    return sector->valid ? sector->bytes : NULL;
}

static bool measure(Volume *volume, const uint8_t *boot, uint32_t start) {
    uint32_t cluster_sectors = boot[13], reserved = get16(boot + 14), tables = boot[16];
    uint32_t total = get16(boot + 19) != 0 ? get16(boot + 19) : get32(boot + 32);
    volume->fat32 = get16(boot + 22) == 0;
    uint32_t table_sectors = volume->fat32 ? get32(boot + 36) : get16(boot + 22);
    volume->root_sectors = (get16(boot + 17) * FAT_ENTRY_BYTES + SECTOR_BYTES - 1) / SECTOR_BYTES;
    uint64_t overhead = reserved + (uint64_t)tables * table_sectors + volume->root_sectors;
    if (cluster_sectors == 0 || (cluster_sectors & (cluster_sectors - 1)) != 0 || reserved == 0 ||
        tables == 0 || overhead >= total || total > UINT32_MAX - start)
        return false;

    uint32_t clusters = (total - (uint32_t)overhead) / cluster_sectors;
    uint64_t listed = (uint64_t)table_sectors * (SECTOR_BYTES / (volume->fat32 ? 4 : 2));
    if (listed < (uint64_t)clusters + FAT_FIRST_CLUSTER ||
        (volume->fat32 ? clusters > MOST_FAT32_CLUSTERS
                       : clusters < FEWEST_CLUSTERS || clusters > MOST_FAT16_CLUSTERS))
        return false;

    /* FAT32 may keep just one of its tables up to date. */
    bool mirrored = !volume->fat32 || !(boot[40] & 0x80);
    uint32_t active = mirrored ? 0 : boot[40] & 15, summary = volume->fat32 ? get16(boot + 48) : 0;
    volume->table = start + reserved + active * table_sectors;
    volume->tables = mirrored ? tables : 1;
    volume->table_sectors = table_sectors;
    volume->summary = summary > 0 && summary < reserved ? start + summary : 0;
    volume->data = start + (uint32_t)overhead;
    volume->root = volume->fat32 ? get32(boot + 44) : volume->data - volume->root_sectors;
    volume->cluster_sectors = cluster_sectors;
    volume->clusters = clusters;
    return active < tables;
}

FileStatus fat_mount(Volume *volume, uint32_t start) {
    volume->table_sector.valid = volume->other_sector.valid = false;
    const uint8_t *boot = fat_load(&volume->other_sector, start);
    if (boot == NULL)
        return FILE_STATUS_FAILED;
    bool usable = get16(boot + 11) == SECTOR_BYTES && measure(volume, boot, start);
    return usable ? FILE_STATUS_OK : FILE_STATUS_NOT_FAT;
}

static bool is_cluster(const Volume *volume, uint32_t cluster) {
    return cluster - FAT_FIRST_CLUSTER < volume->clusters;
}

uint32_t fat_link_offset(const Volume *volume, uint32_t cluster) {
    return cluster * (volume->fat32 ? 4 : 2);
}

uint32_t fat_link(const Volume *volume, const uint8_t *sector, uint32_t cluster) {
    const uint8_t *link = sector + fat_link_offset(volume, cluster) % SECTOR_BYTES;
    return volume->fat32 ? get32(link) & 0x0fffffff : get16(link);
}

static uint32_t follow(Volume *volume, uint32_t cluster) {
    uint32_t number = volume->table + fat_link_offset(volume, cluster) / SECTOR_BYTES;
    const uint8_t *table = fat_load(&volume->table_sector, number);
    if (table == NULL)
        return BROKEN;
    uint32_t next = fat_link(volume, table, cluster);
    if (next >= (volume->fat32 ? 0x0ffffff8u : 0xfff8u))
        return CHAIN_END;
    return is_cluster(volume, next) ? next : BROKEN;
}

bool fat_is_taken(Volume *volume, uint32_t cluster) {
    return is_cluster(volume, cluster) && follow(volume, cluster) != BROKEN;
}

/* Moves along the file's chain. MISSING means that the chain ends sooner. */
static FileStatus seek(Volume *volume, FatFile *file, uint32_t cluster_index) {
    if (!is_cluster(volume, file->first) || cluster_index >= volume->clusters)
        return FILE_STATUS_FAILED;
    if (cluster_index < file->cluster_index || file->cluster_index == 0) {
        file->cluster = file->first;
        file->cluster_index = 0;
    }
    for (; file->cluster_index < cluster_index; file->cluster_index++) {
        uint32_t next = follow(volume, file->cluster);
        if (next < FAT_FIRST_CLUSTER)
            return next == CHAIN_END ? FILE_STATUS_MISSING : FILE_STATUS_FAILED;
        file->cluster = next;
    }
    return FILE_STATUS_OK;
}

uint32_t fat_cluster_sector(const Volume *volume, uint32_t cluster) {
    return volume->data + (cluster - FAT_FIRST_CLUSTER) * volume->cluster_sectors;
}

static uint32_t sector_in_cluster(const Volume *volume, const FatFile *file, uint32_t index) {
    return fat_cluster_sector(volume, file->cluster) + index % volume->cluster_sectors;
}

uint32_t fat_locate(Volume *volume, FatFile *file, uint32_t index, uint32_t wanted,
                    uint32_t *sector) {
    if (seek(volume, file, index / volume->cluster_sectors) != FILE_STATUS_OK)
        return 0;
    *sector = sector_in_cluster(volume, file, index);
    uint32_t count = volume->cluster_sectors - index % volume->cluster_sectors;
    while (count < wanted && follow(volume, file->cluster) == file->cluster + 1) {
        file->cluster++;
        file->cluster_index++;
        count += volume->cluster_sectors;
    }
    return count < wanted ? count : wanted;
}

FatFile fat_root(const Volume *volume) {
    return (FatFile){.first = volume->fat32 ? volume->root : 0, .folder = true};
}

FileStatus fat_locate_listing(Volume *volume, FatFile *folder, uint32_t index, uint32_t *sector) {
    if (!volume->fat32 && folder->first == 0) {
        *sector = volume->root + index;
        return index < volume->root_sectors ? FILE_STATUS_OK : FILE_STATUS_MISSING;
    }
    FileStatus status = seek(volume, folder, index / volume->cluster_sectors);
    *sector = sector_in_cluster(volume, folder, index);
    return status;
}

FileStatus fat_descend(Volume *volume, FatFile *file, NameSearch *search) {
    for (uint32_t index = 0; index < FAT_FOLDER_SECTORS; index++) {
        uint32_t sector;
        FileStatus status = fat_locate_listing(volume, file, index, &sector);
        if (status != FILE_STATUS_OK)
            return status;
        const uint8_t *entry = fat_load(&volume->other_sector, sector);
        if (entry == NULL)
            return FILE_STATUS_FAILED;
        for (int i = 0; i < SECTOR_BYTES / FAT_ENTRY_BYTES; i++, entry += FAT_ENTRY_BYTES) {
            if (entry[0] == 0)
                return FILE_STATUS_MISSING;
            if (name_matches(search, entry) && !(entry[11] & FAT_LABEL)) {
                uint32_t high = volume->fat32 ? get16(entry + 20) : 0;
                *file = (FatFile){.first = high << 16 | get16(entry + 26),
                                  .size = get32(entry + 28),
                                  .folder = entry[11] & FAT_FOLDER,
                                  .read_only = entry[11] & FAT_READ_ONLY,
                                  .entry_sector = sector,
                                  .entry_offset = (uint32_t)i * FAT_ENTRY_BYTES};
                return FILE_STATUS_OK;
            }
        }
    }
    return FILE_STATUS_MISSING;
}

FileStatus fat_find(Volume *volume, const char *path, FatFile *file) {
    static NameSearch search;
    *file = fat_root(volume);
    while (*path != '\0') {
        if (*path == '/') {
            path++;
            continue;
        }
        path = start_name_search(&search, path);
        if (path == NULL || !file->folder)
            return FILE_STATUS_MISSING;
        FileStatus status = fat_descend(volume, file, &search);
        if (status != FILE_STATUS_OK)
            return status;
    }
    return FILE_STATUS_OK;
}

FileStatus fat_open(Volume *volume, const char *path, FatFile *file) {
    FileStatus status = fat_find(volume, path, file);
    return status == FILE_STATUS_OK && file->folder ? FILE_STATUS_MISSING : status;
}
