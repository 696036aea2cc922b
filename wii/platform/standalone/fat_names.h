/* Compares a name with a folder's entries, by long name or short, whatever the letter case. */
#ifndef STANDALONE_FAT_NAMES_H
#define STANDALONE_FAT_NAMES_H

#include <stdbool.h>
#include <stdint.h>

enum {
    FAT_ENTRY_BYTES = 32,
    FAT_NAME_UNITS = 255,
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

#endif
