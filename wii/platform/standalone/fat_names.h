/* Compares a name with a folder's entries, by long name or short, whatever the letter case, and
 * spells the entries for a new one. */
#ifndef STANDALONE_FAT_NAMES_H
#define STANDALONE_FAT_NAMES_H

#include <stdbool.h>
#include <stdint.h>

enum {
    FAT_ENTRY_BYTES = 32,
    FAT_NAME_UNITS = 255,
    FAT_DELETED = 0xe5, /* in an entry's first byte */
    FAT_MOST_ALIASES = 99,
};

/* An entry's attributes. */
enum {
    FAT_READ_ONLY = 0x01,
    FAT_LABEL = 0x08,
    FAT_FOLDER = 0x10,
    FAT_ARCHIVE = 0x20,
};

typedef struct {
    uint16_t name[FAT_NAME_UNITS]; /* UTF-16, in capitals */
    int length;
    int part; /* of a long name, whose parts come last first: the one that last matched, or 0 */
    uint8_t checksum;
} NameSearch;

/* Takes the name up to the next slash. Returns the rest of the path, or NULL if it is too long. */
const char *start_name_search(NameSearch *search, const char *path);

/* Give it a folder's entries in order. True at the one that describes the wanted file. */
bool name_matches(NameSearch *search, const uint8_t *entry);

/* Whether it is the start of a long name, that of the next entry, and hides it with a dot. */
bool starts_with_dot(const uint8_t *entry);

/* Fills two zeroed entries: the long name, then the name of the entry proper, which is the short
 * alias that ends in ~`number`. `search` is set to look for that alias.
 * False unless the name is up to 13 ASCII letters and digits, with a dot before any extension. */
bool spell_name(uint8_t *entries, const char *name, int length, int number, NameSearch *search);

#endif
