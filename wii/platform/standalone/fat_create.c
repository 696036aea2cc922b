#include "platform/standalone/fat_create.h"

#include <string.h>

#include "platform/card/little_endian.h"
#include "platform/standalone/fat_write.h"

enum {
    PAIR_BYTES = 2 * FAT_ENTRY_BYTES, /* a long name and its entry */
    NEW_YEAR_2000 = 20 << 9 | 1 << 5 | 1,
};

typedef struct {
    uint32_t sector, offset;
    bool at_end; /* what follows is no entry, whatever it holds */
} Place;

static NameSearch search;

static uint32_t clusters_for(const Volume *volume, uint32_t size) {
    uint32_t cluster_bytes = volume->cluster_sectors * SECTOR_BYTES;
    return (size + cluster_bytes - 1) / cluster_bytes;
}

static FileStatus add_clusters(Volume *volume, uint32_t near, uint32_t tail, uint32_t count,
                               uint32_t *first) {
    FileStatus status = fat_find_room(volume, near, count);
    return status == FILE_STATUS_OK ? fat_claim(volume, tail, count, first) : status;
}

static void set_first(uint8_t *entry, uint32_t cluster) {
    put16(entry + 20, cluster >> 16);
    put16(entry + 26, cluster);
}

static void describe(uint8_t *entry, uint8_t attributes, uint32_t first) {
    entry[11] = attributes;
    put16(entry + 24, NEW_YEAR_2000);
    set_first(entry, first);
}

/* Readies the folder's sector number `index`, which lies past its last entry, to take entries. */
static FileStatus start_listing(Volume *volume, FatFile *folder, uint32_t index, Place *place) {
    *place = (Place){0};
    FileStatus status = fat_locate_listing(volume, folder, index, &place->sector);
    if (status == FILE_STATUS_OK)
        return fat_store(volume, place->sector, 1, NULL);
    if (status != FILE_STATUS_MISSING)
        return status;
    if (folder->first == 0)
        return FILE_STATUS_FULL;
    uint32_t cluster = 0;
    status = add_clusters(volume, folder->cluster, folder->cluster, 1, &cluster);
    place->sector = fat_cluster_sector(volume, cluster);
    return status;
}

/* Two free entries side by side in one sector, so that one write adds both. */
static FileStatus find_place(Volume *volume, FatFile *folder, Place *place) {
    for (uint32_t index = 0; index < FAT_FOLDER_SECTORS - 1; index++) {
        uint32_t sector;
        FileStatus status = fat_locate_listing(volume, folder, index, &sector);
        if (status == FILE_STATUS_MISSING)
            return start_listing(volume, folder, index, place);
        const uint8_t *bytes =
            status == FILE_STATUS_OK ? fat_load(&volume->other_sector, sector) : NULL;
        if (bytes == NULL)
            return FILE_STATUS_FAILED;
        for (uint32_t at = 0; at < SECTOR_BYTES; at += FAT_ENTRY_BYTES) {
            uint32_t left = SECTOR_BYTES - at;
            *place = (Place){sector, at, .at_end = bytes[at] == 0};
            if (place->at_end && left > PAIR_BYTES)
                return FILE_STATUS_OK;
            if (place->at_end) { /* no room for the pair and the end mark after it */
                static const uint8_t unused[PAIR_BYTES] = {FAT_DELETED,
                                                           [FAT_ENTRY_BYTES] = FAT_DELETED};
                status = start_listing(volume, folder, index + 1, place);
                return status == FILE_STATUS_OK ? fat_patch(volume, sector, at, unused, left)
                                                : status;
            }
            if (left >= PAIR_BYTES && bytes[at] == FAT_DELETED &&
                bytes[at + FAT_ENTRY_BYTES] == FAT_DELETED)
                return FILE_STATUS_OK;
        }
    }
    return FILE_STATUS_FULL;
}

static FileStatus choose_name(Volume *volume, const FatFile *folder, const char *name, int length,
                              uint8_t *pair) {
    for (int number = 1; number <= FAT_MOST_ALIASES; number++) {
        FatFile other = *folder;
        if (!spell_name(pair, name, length, number, &search))
            return FILE_STATUS_MISSING;
        FileStatus status = fat_descend(volume, &other, &search);
        if (status != FILE_STATUS_OK)
            return status == FILE_STATUS_MISSING ? FILE_STATUS_OK : status;
    }
    return FILE_STATUS_FULL;
}

static FileStatus start_folder(Volume *volume, const FatFile *parent, uint32_t *first) {
    FileStatus status = add_clusters(volume, parent->first, 0, 1, first);
    if (status != FILE_STATUS_OK)
        return status;
    uint8_t dots[PAIR_BYTES] = {0};
    memcpy(dots, ".          ", 11);
    memcpy(dots + FAT_ENTRY_BYTES, "..         ", 11);
    describe(dots, FAT_FOLDER, *first);
    bool in_root = parent->first == fat_root(volume).first;
    describe(dots + FAT_ENTRY_BYTES, FAT_FOLDER, in_root ? 0 : parent->first);
    return fat_patch(volume, fat_cluster_sector(volume, *first), 0, dots, sizeof dots);
}

/* Adds an empty folder or file to the folder `file`, and replaces `file` with it. */
static FileStatus add_entry(Volume *volume, FatFile *file, const char *name, int length,
                            bool folder) {
    uint8_t entries[PAIR_BYTES + FAT_ENTRY_BYTES] = {0};
    Place place = {0};
    uint32_t first = 0;
    FileStatus status = choose_name(volume, file, name, length, entries);
    if (status == FILE_STATUS_OK)
        status = find_place(volume, file, &place);
    if (status == FILE_STATUS_OK && folder)
        status = start_folder(volume, file, &first);
    if (status != FILE_STATUS_OK)
        return status;
    describe(entries + FAT_ENTRY_BYTES, folder ? FAT_FOLDER : FAT_ARCHIVE, first);
    *file = (FatFile){.first = first,
                      .folder = folder,
                      .entry_sector = place.sector,
                      .entry_offset = place.offset + FAT_ENTRY_BYTES};
    return fat_patch(volume, place.sector, place.offset, entries,
                     place.at_end ? sizeof entries : PAIR_BYTES);
}

/* Zeros what lies past the end of the file in its last cluster, and leaves `file` at that one. */
static FileStatus clear_tail(Volume *volume, FatFile *file) {
    uint32_t sector, last = (file->size - 1) / SECTOR_BYTES;
    if (fat_locate(volume, file, last, 1, &sector) == 0 || !fat_is_taken(volume, file->cluster))
        return FILE_STATUS_FAILED;
    uint32_t used = file->size - last * SECTOR_BYTES;
    uint32_t after = volume->cluster_sectors - 1 - last % volume->cluster_sectors;
    FileStatus status = fat_store(volume, sector + 1, after, NULL);
    if (status == FILE_STATUS_OK && used < SECTOR_BYTES)
        status = fat_patch(volume, sector, used, NULL, SECTOR_BYTES - used);
    return status;
}

/* Only the clusters that the size vouches for are taken to be the file's, however long its chain.
 */
static FileStatus lengthen(Volume *volume, FatFile *file, uint32_t size, uint32_t near) {
    uint32_t more = clusters_for(volume, size) - clusters_for(volume, file->size), added = 0;
    FileStatus status = fat_find_room(volume, near, more);
    if (status == FILE_STATUS_OK && file->size > 0)
        status = clear_tail(volume, file);
    if (status == FILE_STATUS_OK && more > 0)
        status = fat_claim(volume, file->size > 0 ? file->cluster : 0, more, &added);
    if (status != FILE_STATUS_OK)
        return status;
    const uint8_t *listing = fat_load(&volume->other_sector, file->entry_sector);
    if (listing == NULL)
        return FILE_STATUS_FAILED;
    uint8_t entry[FAT_ENTRY_BYTES];
    memcpy(entry, listing + file->entry_offset, sizeof entry);
    if (file->size == 0)
        set_first(entry, file->first = added);
    put32(entry + 28, file->size = size);
    return fat_patch(volume, file->entry_sector, file->entry_offset, entry, sizeof entry);
}

FileStatus fat_create(Volume *volume, const char *path, uint32_t size, FatFile *file) {
    FatFile found = fat_root(volume);
    uint32_t near = 0;
    while (*path != '\0') {
        if (*path == '/') {
            path++;
            continue;
        }
        const char *name = path;
        path = start_name_search(&search, name);
        if (path == NULL || !found.folder)
            return FILE_STATUS_MISSING;
        near = found.first;
        if (near != 0 && !fat_is_taken(volume, near))
            return FILE_STATUS_FAILED; /* a table that has this folder as free is not to be trusted
                                        */
        FileStatus status = fat_descend(volume, &found, &search);
        if (status == FILE_STATUS_MISSING) {
            status = fat_find_room(volume, near, clusters_for(volume, size) + 2);
            if (status == FILE_STATUS_OK)
                status = add_entry(volume, &found, name, (int)(path - name), *path != '\0');
        }
        if (status != FILE_STATUS_OK)
            return status;
    }
    if (found.folder)
        return FILE_STATUS_MISSING;
    FileStatus status = found.size < size ? lengthen(volume, &found, size, near) : FILE_STATUS_OK;
    if (status == FILE_STATUS_OK)
        *file = found;
    return status;
}
