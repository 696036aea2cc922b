#include "platform/standalone/fat_write.h"

#include <string.h>

#include "platform/card/little_endian.h"
#include "platform/standalone/sd.h"

enum {
    RUN_SECTORS = 64,
    MOST_CLUSTERS = SAVE_BYTES / SECTOR_BYTES + 2, /* the save's, and two for a new folder */
    FREE = 0,
    CHAIN_END = 0x0fffffff,
    FREE_COUNT = 488, /* in the summary */
};

static _Alignas(32) uint8_t run[RUN_SECTORS * SECTOR_BYTES];
static _Alignas(32) uint8_t edited[SECTOR_BYTES];

/* The cluster that the new ones are to follow, and then those. */
static uint32_t chain[1 + MOST_CLUSTERS];

FileStatus fat_store(Volume *volume, uint32_t sector, uint32_t count, const uint8_t *data) {
    static uint8_t zeros[sizeof run];
    volume->table_sector.valid = volume->other_sector.valid = false;
    for (uint32_t done = 0; done < count; done += RUN_SECTORS) {
        uint32_t some = count - done < RUN_SECTORS ? count - done : RUN_SECTORS;
        const uint8_t *wanted = data != NULL ? data + done * SECTOR_BYTES : zeros;
        memcpy(run, wanted, some * SECTOR_BYTES);
        if (!sd_write(sector + done, some, run) || !sd_read(sector + done, some, run))
            return FILE_STATUS_FAILED;
        if (memcmp(run, wanted, some * SECTOR_BYTES) != 0)
            return FILE_STATUS_READ_ONLY;
    }
    return FILE_STATUS_OK;
}

FileStatus fat_patch(Volume *volume, uint32_t sector, uint32_t offset, const uint8_t *data,
                     uint32_t size) {
    if (!sd_read(sector, 1, edited))
        return FILE_STATUS_FAILED;
    if (data != NULL)
        memcpy(edited + offset, data, size);
    else
        memset(edited + offset, 0, size);
    return fat_store(volume, sector, 1, edited);
}

/* A cluster counts as free only if both tables say so: either might be the damaged one. */
FileStatus fat_find_room(Volume *volume, uint32_t near, uint32_t count) {
    uint32_t found = 0, loaded = UINT32_MAX;
    if (count > MOST_CLUSTERS)
        return FILE_STATUS_FAILED;
    for (uint32_t tried = 0; tried < volume->clusters && found < count; tried++) {
        uint32_t cluster = FAT_FIRST_CLUSTER + (near + tried) % volume->clusters;
        uint32_t sector = fat_link_offset(volume, cluster) / SECTOR_BYTES;
        if (sector - sector % RUN_SECTORS != loaded) {
            loaded = sector - sector % RUN_SECTORS;
            uint32_t left = volume->table_sectors - loaded;
            if (!sd_read(volume->table + loaded, left < RUN_SECTORS ? left : RUN_SECTORS, run))
                return FILE_STATUS_FAILED;
        }
        if (fat_link(volume, run + (sector - loaded) * SECTOR_BYTES, cluster) != FREE)
            continue;
        uint32_t last_table = volume->table + (volume->tables - 1) * volume->table_sectors;
        const uint8_t *copy = fat_load(&volume->other_sector, last_table + sector);
        if (copy == NULL)
            return FILE_STATUS_FAILED;
        if (fat_link(volume, copy, cluster) == FREE)
            chain[++found] = cluster;
    }
    return found == count ? FILE_STATUS_OK : FILE_STATUS_FULL;
}

static FileStatus clear_chain(Volume *volume, uint32_t count) {
    FileStatus status = FILE_STATUS_OK;
    for (uint32_t from = 1, to = 1; to <= count && status == FILE_STATUS_OK; to++) {
        if (to < count && chain[to + 1] == chain[to] + 1)
            continue;
        status = fat_store(volume, fat_cluster_sector(volume, chain[from]),
                           (to + 1 - from) * volume->cluster_sectors, NULL);
        from = to + 1;
    }
    return status;
}

/* From the end backwards, so that no link ever leads to a free cluster. */
static FileStatus link_chain(Volume *volume, uint32_t table, uint32_t count) {
    int lowest = chain[0] != 0 ? 0 : 1;
    FileStatus status = FILE_STATUS_OK;
    for (int i = (int)count; i >= lowest && status == FILE_STATUS_OK;) {
        uint32_t sector = fat_link_offset(volume, chain[i]) / SECTOR_BYTES;
        if (!sd_read(table + sector, 1, edited))
            return FILE_STATUS_FAILED;
        for (; i >= lowest && fat_link_offset(volume, chain[i]) / SECTOR_BYTES == sector; i--) {
            uint8_t *link = edited + fat_link_offset(volume, chain[i]) % SECTOR_BYTES;
            uint32_t next = i < (int)count ? chain[i + 1] : CHAIN_END;
            if (volume->fat32)
                put32(link, (get32(link) & 0xf0000000) | next);
            else
                put16(link, next);
        }
        status = fat_store(volume, table + sector, 1, edited);
    }
    return status;
}

/* The count is only a hint, and may be marked as unknown. */
static FileStatus lower_free_count(Volume *volume, uint32_t count) {
    if (volume->summary == 0)
        return FILE_STATUS_OK;
    if (!sd_read(volume->summary, 1, edited))
        return FILE_STATUS_FAILED;
    uint32_t before = get32(edited + FREE_COUNT);
    if (memcmp(edited, "RRaA", 4) != 0 || before > volume->clusters)
        return FILE_STATUS_OK;
    put32(edited + FREE_COUNT, before >= count ? before - count : UINT32_MAX);
    return fat_store(volume, volume->summary, 1, edited);
}

/* The table that is read goes last: whatever it links, its copy has too. */
FileStatus fat_claim(Volume *volume, uint32_t tail, uint32_t count, uint32_t *first) {
    chain[0] = tail;
    *first = chain[1];
    FileStatus status = clear_chain(volume, count);
    for (uint32_t copy = volume->tables; copy-- > 0 && status == FILE_STATUS_OK;)
        status = link_chain(volume, volume->table + copy * volume->table_sectors, count);
    return status == FILE_STATUS_OK ? lower_free_count(volume, count) : status;
}
