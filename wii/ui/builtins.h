/* What the Python screens take from the language itself. */
#ifndef UI_BUILTINS_H
#define UI_BUILTINS_H

#include <string.h>

#include "engine/bot_memory.h" /* lesser and greater */

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))

static inline int magnitude(int value) {
    return value < 0 ? -value : value;
}

/* Takes one item, of `size` bytes, out of a list. */
static inline void remove_at(void *items, int *count, int place, size_t size) {
    char *gap = (char *)items + (size_t)place * size;
    *count -= 1;
    memmove(gap, gap + size, (size_t)(*count - place) * size);
}

#endif
