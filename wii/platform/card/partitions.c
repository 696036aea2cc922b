#include "platform/card/partitions.h"

#include <stdbool.h>
#include <string.h>

#include "platform/card/little_endian.h"

enum {
    MBR_TABLE = 446,
    MBR_ENTRIES = 4,
    MBR_ENTRY_BYTES = 16,
    MBR_BOOTABLE = 0x80,
    MBR_PROTECTS_GPT = 0xee,
    MBR_EFI_SYSTEM = 0xef,
    GPT_MOST_ENTRIES = 128,
    GPT_ENTRY_BYTES = 128,
};

/* macOS puts one of these, in FAT32, ahead of the volume that its user sees. */
static const uint8_t gpt_efi_system[16] = {0x28, 0x73, 0x2a, 0xc1, 0x1f, 0xf8, 0xd2, 0x11,
                                           0xba, 0x4b, 0x00, 0xa0, 0xc9, 0x3e, 0xc9, 0x3b};

static bool is_signed(const uint8_t *sector) {
    return get16(sector + 510) == 0xaa55;
}

static bool is_power_of_two(uint32_t number) {
    return number != 0 && (number & (number - 1)) == 0;
}

static bool is_fat(const uint8_t *boot) {
    uint32_t sector_bytes = get16(boot + 11), reserved = get16(boot + 14), tables = boot[16];
    return is_power_of_two(sector_bytes) && sector_bytes >= SECTOR_BYTES &&
           is_power_of_two(boot[13]) && reserved > 0 && (tables == 1 || tables == 2);
}

static FileStatus examine(ReadSector *read, uint32_t start, Partition *found) {
    const uint8_t *boot = read(start);
    if (boot == NULL)
        return FILE_STATUS_FAILED;
    if (!is_signed(boot))
        return FILE_STATUS_NOT_FAT;
    if (memcmp(boot + 3, "EXFAT   ", 8) == 0) {
        found->format = "exFAT";
    } else if (memcmp(boot + 3, "NTFS    ", 8) == 0) {
        found->format = "NTFS";
    } else if (is_fat(boot)) {
        bool fat32 = get16(boot + 22) == 0;
        found->format = fat32 ? "FAT32" : memcmp(boot + 54, "FAT12", 5) == 0 ? "FAT12" : "FAT16";
        found->start = start;
        found->serial = get32(boot + (fat32 ? 67 : 39));
        return FILE_STATUS_OK;
    }
    return FILE_STATUS_NOT_FAT;
}

static FileStatus search_gpt(ReadSector *read, Partition *found) {
    const uint8_t *header = read(1);
    if (header == NULL)
        return FILE_STATUS_FAILED;
    if (memcmp(header, "EFI PART", 8) != 0 || get32(header + 84) != GPT_ENTRY_BYTES)
        return FILE_STATUS_NOT_FAT;
    found->table = "GPT";
    uint32_t first = get32(header + 72), entries = get32(header + 80);
    FileStatus status = FILE_STATUS_NOT_FAT;
    for (uint32_t i = 0; i < entries && i < GPT_MOST_ENTRIES && status == FILE_STATUS_NOT_FAT;
         i++) {
        const uint8_t *entry = read(first + i * GPT_ENTRY_BYTES / SECTOR_BYTES);
        if (entry == NULL)
            return FILE_STATUS_FAILED;
        entry += i * GPT_ENTRY_BYTES % SECTOR_BYTES;
        bool used = get32(entry) != 0, reachable = get32(entry + 36) == 0;
        if (used && reachable && memcmp(entry, gpt_efi_system, sizeof gpt_efi_system) != 0)
            status = examine(read, get32(entry + 32), found);
    }
    return status;
}

FileStatus find_partition(ReadSector *read, Partition *found) {
    *found = (Partition){.table = "", .format = ""};
    FileStatus status = examine(read, 0, found);
    for (int i = 0; i < MBR_ENTRIES && status == FILE_STATUS_NOT_FAT; i++) {
        const uint8_t *first = read(0);
        if (first == NULL)
            return FILE_STATUS_FAILED;
        const uint8_t *entry = first + MBR_TABLE + MBR_ENTRY_BYTES * i;
        uint8_t kind = entry[4];
        bool is_entry = is_signed(first) && (entry[0] & ~MBR_BOOTABLE) == 0; /* or else boot code */
        if (!is_entry || kind == 0 || kind == MBR_EFI_SYSTEM)
            continue;
        found->table = "MBR";
        status = kind == MBR_PROTECTS_GPT ? search_gpt(read, found)
                                          : examine(read, get32(entry + 8), found);
    }
    return status;
}
