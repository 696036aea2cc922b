#include "platform/standalone/fat_names.h"

#include <stddef.h>
#include <string.h>

#include "platform/card/little_endian.h"

enum {
    LONG_NAME = 0x0f,
    LAST_PART = 0x40,
    PART_UNITS = 13,
    STEM_BYTES = 8,
    SHORT_NAME_BYTES = 11,
};

/* Where an entry keeps its part of a long name. */
static const uint8_t places[PART_UNITS] = {1, 3, 5, 7, 9, 14, 16, 18, 20, 22, 24, 28, 30};

static uint16_t capital(uint32_t unit) {
    bool small = (unit >= 'a' && unit <= 'z') || (unit >= 0xe0 && unit <= 0xfe && unit != 0xf7);
    return (uint16_t)(small ? unit - 32 : unit);
}

/* What is not UTF-8 is taken as Latin-1, as older loaders write it. */
static uint32_t next_code(const char **text) {
    const uint8_t *bytes = (const uint8_t *)*text;
    int more = bytes[0] >= 0xf0 ? 3 : bytes[0] >= 0xe0 ? 2 : bytes[0] >= 0xc2 ? 1 : 0;
    uint32_t code = more > 0 ? bytes[0] & (0x3f >> more) : bytes[0];
    for (int i = 1; i <= more; i++) {
        if ((bytes[i] & 0xc0) != 0x80) {
            *text += 1;
            return bytes[0];
        }
        code = code << 6 | (bytes[i] & 0x3f);
    }
    *text += 1 + more;
    return code;
}

const char *start_name_search(NameSearch *search, const char *path) {
    search->length = search->part = 0;
    while (*path != '\0' && *path != '/') {
        uint32_t code = next_code(&path);
        if (search->length + (code > 0xffff) >= FAT_NAME_UNITS)
            return NULL;
        if (code > 0xffff) {
            search->name[search->length++] = (uint16_t)(0xd800 + ((code - 0x10000) >> 10));
            code = 0xdc00 + (code & 0x3ff);
        }
        search->name[search->length++] = capital(code);
    }
    return path;
}

static bool part_matches(const NameSearch *search, const uint8_t *entry, int part) {
    for (int i = 0; i < PART_UNITS; i++) {
        int at = (part - 1) * PART_UNITS + i;
        uint16_t unit = capital(get16(entry + places[i]));
        if (at >= search->length)
            return unit == 0;
        if (unit != search->name[at])
            return false;
    }
    return true;
}

static void follow_long_name(NameSearch *search, const uint8_t *entry) {
    int part = entry[0] & ~LAST_PART;
    bool expected = entry[0] & LAST_PART
                        ? part == (search->length + PART_UNITS - 1) / PART_UNITS
                        : part == search->part - 1 && entry[13] == search->checksum;
    search->part = expected && part > 0 && part_matches(search, entry, part) ? part : 0;
    search->checksum = entry[13];
}

static uint8_t short_name_checksum(const uint8_t *entry) {
    uint8_t sum = 0;
    for (int i = 0; i < SHORT_NAME_BYTES; i++)
        sum = (uint8_t)((sum << 7 | sum >> 1) + entry[i]);
    return sum;
}

/* A short name is in the code page of whoever wrote it, so two accented letters count as equal. */
static bool short_name_matches(const NameSearch *search, const uint8_t *entry) {
    int stem = STEM_BYTES, end = SHORT_NAME_BYTES, at = 0;
    while (stem > 0 && entry[stem - 1] == ' ')
        stem--;
    while (end > STEM_BYTES && entry[end - 1] == ' ')
        end--;
    if (search->length != stem + (end > STEM_BYTES ? 1 + end - STEM_BYTES : 0))
        return false;
    for (int i = 0; i < end; i++) {
        if (i == STEM_BYTES && search->name[at++] != '.')
            return false;
        if (i >= stem && i < STEM_BYTES)
            continue;
        uint16_t unit = search->name[at++];
        if (entry[i] < 0x80 ? unit != capital(entry[i]) : unit < 0x80)
            return false;
    }
    return true;
}

bool name_matches(NameSearch *search, const uint8_t *entry) {
    if (entry[0] != FAT_DELETED && (entry[11] & 0x3f) == LONG_NAME) {
        follow_long_name(search, entry);
        return false;
    }
    bool by_long_name = search->part == 1 && search->checksum == short_name_checksum(entry);
    search->part = 0;
    return entry[0] != FAT_DELETED && (by_long_name || short_name_matches(search, entry));
}

bool starts_with_dot(const uint8_t *entry) {
    return (entry[11] & 0x3f) == LONG_NAME && (entry[0] & ~LAST_PART) == 1 &&
           get16(entry + places[0]) == '.';
}

static int plain_length(const char *text, int most) {
    int length = 0;
    for (; length < most; length++) {
        uint16_t unit = capital((uint8_t)text[length]);
        if ((unit < 'A' || unit > 'Z') && (unit < '0' || unit > '9'))
            break;
    }
    return length;
}

bool spell_name(uint8_t *entries, const char *name, int length, int number, NameSearch *search) {
    int stem = plain_length(name, length), extension = stem < length ? length - stem - 1 : 0;
    if (stem == 0 || length > PART_UNITS || extension > SHORT_NAME_BYTES - STEM_BYTES)
        return false;
    if (stem < length && (name[stem] != '.' || extension == 0 ||
                          plain_length(name + stem + 1, extension) < extension))
        return false;

    char alias[SHORT_NAME_BYTES + 2] = {0};
    int at = 0;
    for (int kept = STEM_BYTES - (number < 10 ? 2 : 3); at < stem && at < kept; at++)
        alias[at] = name[at];
    alias[at++] = '~';
    if (number >= 10)
        alias[at++] = (char)('0' + number / 10);
    alias[at++] = (char)('0' + number % 10);
    memcpy(alias + at, name + stem, (size_t)(length - stem));
    start_name_search(search, alias);

    uint8_t *short_name = entries + FAT_ENTRY_BYTES;
    memset(short_name, ' ', SHORT_NAME_BYTES);
    for (int i = 0; i < at; i++)
        short_name[i] = (uint8_t)search->name[i];
    for (int i = 0; i < extension; i++)
        short_name[STEM_BYTES + i] = (uint8_t)search->name[at + 1 + i];

    entries[0] = LAST_PART | 1;
    entries[11] = LONG_NAME;
    entries[13] = short_name_checksum(short_name);
    for (int i = 0; i < PART_UNITS; i++)
        put16(entries + places[i], i < length ? (uint8_t)name[i] : i == length ? 0 : 0xffff);
    return true;
}
