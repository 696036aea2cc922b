/* Small sums on integers, and on arrays that have a count. */
#ifndef BASE_NUMBERS_H
#define BASE_NUMBERS_H

#include <stdint.h>
#include <string.h>

#include "generated/ids.h"

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))

static inline int lesser(int a, int b) {
    return a < b ? a : b;
}

static inline int greater(int a, int b) {
    return a > b ? a : b;
}

static inline int clamp(int value, int low, int high) {
    return greater(low, lesser(value, high));
}

/* One step forwards or back round `count` values. */
static inline int cycle(int value, int step, int count) {
    return (value + step + count) % count;
}

static inline int magnitude(int value) {
    return value < 0 ? -value : value;
}

/* The last `digits` hexadecimal digits, with no terminator. */
static inline void put_hex(char *out, uint32_t value, int digits) {
    for (; digits-- > 0; value >>= 4)
        out[digits] = "0123456789abcdef"[value & 15];
}

/* The first place at which a list has a value, or NONE. */
static inline int index_of(const int *items, int count, int value) {
    for (int place = 0; place < count; place++)
        if (items[place] == value)
            return place;
    return NONE;
}

/* Takes one item, of `size` bytes, out of a list. */
static inline void remove_at(void *items, int *count, int place, size_t size) {
    char *gap = (char *)items + (size_t)place * size;
    *count -= 1;
    memmove(gap, gap + size, (size_t)(*count - place) * size);
}

#endif
